import Activities
import Logbook
import People
import Planning
import Quantities
import Riding
import Routes

extension Hub {
    /// Takes the place of a ride that has not begun. It only reads the history, and so never waits for it.
    public func start(_ command: StartRide, for logbook: Logbook) throws {
        let person = logbook.person
        let origin = origin(of: command)
        let workout = try command.workout ?? command.workoutID.map { try logbook.library.entry($0).workout }
        let course = try command.courseID.map { id in
            try logbook.places.course(
                id,
                game: command.game,
                simulated: origin == .simulated,
                onAutopilot: workout != nil
            )
        }
        let plan = command.plan(for: person, workout: workout, course: course)
        let ticket = ticket(for: command, person: person, origin: origin)
        let devices = try rememberedDevices(of: logbook)
        try withCore { core, _ in
            guard !core.hasRideBegun else { throw RideError.rideUnderWay }
            core.discard()
            core.use(person, devices: devices)
            core.open(plan, ticket: ticket, replaying: command.replay)
        }
    }

    /// The ride that is waiting for a bike, or else a first one, on the simulated bike.
    public func startSimulated(for logbook: Logbook, utcOffset: Int) throws {
        var command = StartRide()
        command.isSimulated = true
        command.utcOffset = utcOffset
        if let waiting = state.withLock({ $0.core.rideSoFar }) {
            command.workout = waiting.plan.workout
            command.workoutID = waiting.ticket.workoutID
            command.courseID = waiting.ticket.courseID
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
    public func send(_ command: RideCommand) throws {
        try withCore { core, now in
            guard core.engine.ride != nil else { throw RideError.noRide }
            core.wake()
            core.run(.command(command), at: now)
        }
        if command == .finish {
            keeper.waitUntilFiledOrHeldUp()
        }
    }

    public func discardRide() {
        withCore { core, _ in core.discard() }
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

    /// The ride under way, as it would be saved now. Nil until it has begun.
    public var rideSoFar: FinishedRide? {
        let ride = state.withLock { $0.core.hasRideBegun ? $0.core.rideSoFar : nil }
        return ride.map { FinishedRide($0) }
    }

    private func origin(of command: StartRide) -> Origin {
        if command.replay != nil { return .replay }
        let isSimulated = command.isSimulated || isAlwaysSimulated || !pace.suitsRealBike
        return isSimulated ? .simulated : .live
    }

    private func ticket(for command: StartRide, person: Person, origin: Origin) -> RideTicket {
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
        ticket.ftp = command.knownFTP(of: person)
        ticket.ftpSource = command.ftpSource(for: person)
        ticket.weightKilograms = person.weightKilograms
        return ticket
    }
}
