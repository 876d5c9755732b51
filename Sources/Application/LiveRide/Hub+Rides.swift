import Activities
import Logbook
import People
import Planning
import Quantities
import Riding
import Routes
import Sensors

extension Hub {
    /// A ride that is ready to be opened.
    private struct Prepared {
        let person: Person
        var plan: RidePlan
        let ticket: RideTicket
    }

    /// Takes the place of the person's ride if that has not begun. It only reads the history, so it never waits.
    public func start(_ command: StartRide, for logbook: Logbook) throws {
        try open([prepare(command, for: logbook)], replaying: command.replay)
    }

    /// The same workout or course for each, at their own watts. It starts for all when all are pedalling, or when one
    /// says so.
    public func startTogether(_ command: StartRide, for logbook: Logbook, with others: [Logbook]) throws {
        var shared = command
        shared.workout = try command.workoutID.map { try logbook.library.entry($0).workout }
        try logbook.places.sharing(command.courseID) {
            try openTogether(shared, for: logbook, with: others)
        }
    }

    private func openTogether(_ shared: StartRide, for logbook: Logbook, with others: [Logbook]) throws {
        let rides = try ([logbook] + others).map { rider in
            var own = shared
            // It is theirs to ride again only if their library has it.
            own.workoutID = try shared.workoutID.flatMap { try rider.library.has($0) ? $0 : nil }
            var ride = try prepare(own, for: rider)
            ride.plan.waitsForOthers = !others.isEmpty
            return ride
        }
        try open(rides, replaying: nil)
    }

    /// The person's ride that is waiting for a bike, or else a first one, on the simulated bike.
    public func startSimulated(for logbook: Logbook, utcOffset: Int) throws {
        var command = StartRide()
        command.isSimulated = true
        command.utcOffset = utcOffset
        if let waiting = rideSoFar(of: .only(logbook.person.id)) {
            command.workout = waiting.plan.workout
            command.workoutID = waiting.ticket.workoutID
            command.courseID = waiting.ticket.courseID
            command.company = waiting.plan.outing.company.map {
                CompanyWish($0.kind, wattsPerKilogram: $0.wattsPerKilogram)
            }
            if case .city(let city) = waiting.plan.course {
                command.game = city.game
            }
        } else {
            command.workoutID = LibraryEntry.firstRideID
        }
        try start(command, for: logbook)
    }

    /// After `finish` the ride is in the journal when this returns, and in the history too unless something else is
    /// holding that. It then follows as soon as it can.
    public func send(_ command: RideCommand, to selector: RideSelector = .usual) throws {
        try withCore { core, _ in try core.send(command, to: selector) }
        if command == .finish {
            keeper.waitUntilFiledOrHeldUp()
        }
    }

    /// Says which machine the rider is on.
    public func pick(_ machine: DeviceID, for selector: RideSelector) throws {
        try withCore { core, _ in try core.pick(machine, for: selector) }
    }

    /// The last one, and an order to the monitor to send more for a while. Nil without a monitor.
    public func forceCurve(of selector: RideSelector) -> ForceCurve? {
        withCore { core, now in
            guard let index = core.index(of: selector) else { return nil }
            core.sessions[index].showForceCurve(at: now)
            return core.sessions[index].engine.monitor?.forceCurve
        }
    }

    public func discardRide(_ selector: RideSelector = .usual) {
        withCore { core, _ in core.discard(selector) }
        keeper.waitUntilJournalled()
    }

    /// Returns when all that has been ridden so far has been tried once, in the journal and in the history.
    public func waitUntilFiled() {
        keeper.waitUntilFiled()
    }

    /// Called each time that a ride has reached the history.
    public func whenFiled(_ action: @escaping @Sendable () -> Void) {
        keeper.onFiled.withLock { $0 = action }
    }

    /// Finished rides that could not be written, so that the rider can still take them away.
    public var unsavedRides: [FinishedRide] { keeper.unfiled }

    /// Those that have begun, as they would be saved now.
    public var ridesUnderWay: [FinishedRide] {
        let rides = state.withLock { $0.core.sessions.compactMap(\.rideSoFar) }
        return rides.filter { $0.recording.count > 0 }.map { FinishedRide($0) }
    }

    /// With its samples so far.
    public func rideSoFar(of selector: RideSelector) -> SavedRide? {
        state.withLock { state in state.core.index(of: selector).flatMap { state.core.sessions[$0].rideSoFar } }
    }

    private func prepare(_ command: StartRide, for logbook: Logbook) throws -> Prepared {
        let origin = origin(of: command)
        let workout = try command.workout ?? command.workoutID.map { try logbook.library.entry($0).workout }
        let start = try command.courseID.map { id in
            try logbook.places.start(
                id,
                game: command.game,
                simulated: origin == .simulated,
                onAutopilot: workout != nil
            )
        }
        let plan = command.plan(for: logbook.person, workout: workout, start: start)
        let ticket = ticket(for: command, person: logbook.person, sport: plan.sport, origin: origin)
        return Prepared(person: logbook.person, plan: plan, ticket: ticket)
    }

    private func open(_ rides: [Prepared], replaying capture: Capture?) throws {
        let devices = try houseDevices()
        try withCore { core, now in
            let sessions = rides.map { ride in
                core.use(ride.person, devices: devices)
                var session = RideSession(ride.plan, ticket: ride.ticket, of: ride.person, replaying: capture, at: now)
                session.group = ride.plan.waitsForOthers ? rides.first?.ticket.id : nil
                return session
            }
            try core.open(sessions)
        }
    }

    private func origin(of command: StartRide) -> Origin {
        if command.replay != nil { return .replay }
        let isSimulated = command.isSimulated || isAlwaysSimulated || !pace.suitsRealBike
        return isSimulated ? .simulated : .live
    }

    private func ticket(for command: StartRide, person: Person, sport: Sport, origin: Origin) -> RideTicket {
        var ticket = RideTicket(
            id: .random(),
            rider: RideTicket.Rider(uid: person.uid, name: person.name),
            origin: origin,
            openedAtUnixMilliseconds: household.clock.unixMilliseconds,
            utcOffset: command.utcOffset ?? household.clock.now.utcOffset
        )
        ticket.openedAtUptime = household.clock.uptime
        ticket.workoutID = command.workoutID
        ticket.courseID = command.courseID
        ticket.setFTP(command.knownFTP(of: person, in: sport))
        ticket.weightKilograms = person.weightKilograms
        return ticket
    }
}
