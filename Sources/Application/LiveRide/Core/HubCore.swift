import Activities
import People
import Quantities
import Riding
import Seams
import Sensors
import Simulator
import TrainingStore

/// The hub's state, and the order in which events pass through it. What must be done outside piles up in `outbox`.
struct HubCore: Sendable {
    enum Output: Sendable {
        case request(TransportRequest, TransportID)
        /// The chosen devices, of which the network's transport may know some by their address.
        case expect(Set<DeviceID>)
        case broadcast(Outlets.Output)
        case journal(JournalUpdate)
        case file(SavedRide)
        case discard(ActivityID)
        case remember(DeviceSetup.Kind, of: DeviceID)
    }

    var outbox: [Output] = []
    var pool: DevicePool
    var outlets = Outlets()
    /// One for each person at most, in the order in which they were set up.
    var sessions: [RideSession] = []
    /// Whose ride each device feeds, connected or not. One that is not here is the pool's.
    var holders: [DeviceID: PersonID] = [:]
    /// Those who have used the hub since it started.
    private(set) var people: [PersonID: Person] = [:]
    /// Each person's ride that ended last, if it was kept.
    private(set) var lastRides: [PersonID: RideTicket] = [:]
    private(set) var now = Instant.zero
    /// The one that the hub was started for.
    let usualPerson: Person

    init(person: Person, radioCount: Int, isAlwaysSimulated: Bool) {
        usualPerson = person
        pool = DevicePool(radioCount: radioCount)
        if isAlwaysSimulated {
            pool.station.simulate(Simulation(sport: .cycling, athlete: SimulatedRider(ftp: person.ftpForTargets)))
        }
    }

    var nextTick: Instant { pool.station.engine.nextTick }

    /// The place in `sessions` of the ride that is meant.
    func index(of selector: RideSelector) -> Int? {
        let own = index(of: selector.person ?? usualPerson.id)
        guard own == nil, selector.fallsBack, sessions.count == 1 else { return own }
        return 0
    }

    func index(of person: PersonID) -> Int? {
        sessions.indices.first { sessions[$0].person.id == person }
    }

    // MARK: Rides

    /// Takes up the house's devices and a person's settings, and wakes a hub that has let go of its devices.
    mutating func use(_ person: Person, devices: HouseDevices) {
        wake()
        people[person.id] = person
        pool.people.insert(person.id)
        pool.selection.remembered = devices
        pool.station.engine.idleKit = person.kit
        if let index = index(of: person.id) {
            sessions[index].person = person
            sessions[index].takeUpPreferredSources(at: now)
        }
        chooseDevices()
        shareOutDevices()
    }

    mutating func chooseDevices() {
        pool.chooseDevices(at: now)
        outbox.append(.expect(Set(pool.roster.choices.compactMap(\.device))))
    }

    /// Takes the place of the person's own ride if that has not begun, and in a house with one machine of anyone's.
    mutating func open(_ new: [RideSession]) throws(RideError) {
        let riders = Set(new.map(\.person.id))
        guard !sessions.contains(where: { riders.contains($0.person.id) && $0.secondsRidden > 0 }) else {
            throw .rideUnderWay
        }
        var replaced = riders
        if new.contains(where: \.isLive) {
            if let holder = garage.riderInTheWay(among: claimants) {
                throw .machineInUse(by: name(of: holder))
            }
            replaced.formUnion(garage.ridersWhoGiveWay(among: claimants))
        }
        for rider in replaced {
            discard(.only(rider))
        }
        add(new)
    }

    mutating func add(_ new: [RideSession]) {
        for session in new {
            lastRides[session.person.id] = nil
            sessions.append(session)
        }
        wake()
        shareOutDevices()
    }

    mutating func send(_ command: RideCommand, to selector: RideSelector) throws(RideError) {
        guard let index = index(of: selector) else { throw .noRide }
        if command.changesLoad, case .steered = sessions[index].steering.state {
            throw .steeredByApp
        }
        wake()
        if command == .resume, let group = sessions[index].group {
            start(group)
        }
        sessions[index].run(.command(command), at: now)
        collect()
    }

    mutating func discard(_ selector: RideSelector) {
        guard let index = index(of: selector) else { return }
        collect()
        let id = sessions[index].ticket.id
        remove(at: index)
        outbox.append(.discard(id))
    }

    // MARK: Time

    /// Runs every tick up to that time. All engines tick on one grid.
    mutating func advance(to time: Instant) {
        while nextTick <= time {
            now = max(now, nextTick)
            pool.tick(withSimulation: sessions.isEmpty)
            advanceSessions()
            tickDevices()
            startGroupsThatAreReady()
        }
        now = max(now, time)
        advanceSessions()
    }

    /// The program has not run until then. A replay has missed nothing, and catches up.
    mutating func noteStall(until end: Instant) {
        pool.run(.stalled(until: end), at: now)
        for index in sessions.indices where !sessions[index].isReplaying {
            sessions[index].run(.stalled(until: end), at: now)
        }
        now = max(now, end)
    }

    mutating func follow(_ clock: WallClock) {
        for index in sessions.indices {
            sessions[index].follow(clock)
        }
    }

    /// Gathers what the rides and the pool have asked for, and lets go of the rides that have ended.
    mutating func collect() {
        for index in sessions.indices {
            for output in exchange(&sessions[index].outbox, with: []) {
                pass(output, of: sessions[index].person.id)
            }
        }
        while let index = sessions.indices.first(where: { sessions[$0].isOver }) {
            remove(at: index)
        }
        outbox += exchange(&pool.outbox, with: []).map { .request($0.request, $0.transport) }
        outbox += exchange(&outlets.outbox, with: []).map(Output.broadcast)
    }

    private mutating func advanceSessions() {
        for index in sessions.indices {
            sessions[index].advance(to: now)
        }
        collect()
    }

    private mutating func pass(_ output: RideSession.Output, of person: PersonID) {
        switch output {
        case .request(let request):
            pool.send(request)
        case .journal(let update):
            outbox.append(.journal(update))
        case .file(let ride):
            lastRides[person] = ride.ticket
            outbox.append(.file(ride))
        }
    }

    /// Its devices go back to the pool, which lets go of the trainer's load.
    private mutating func remove(at index: Int) {
        let ended = sessions.remove(at: index)
        holders = holders.filter { $0.value != ended.person.id }
        for entry in ended.engine.links where ended.isLive {
            pool.station.adopt(entry.link, of: entry.device, at: now)
            pool.freedAt[entry.device] = now
        }
        pool.run(.time, at: now)
        pool.watchdog.lastActivity = now
    }

    // MARK: Starting together

    private mutating func startGroupsThatAreReady() {
        for group in Set(sessions.indices.compactMap { sessions[$0].group }) where ridersAwaited(in: group).isEmpty {
            start(group)
        }
    }

    /// Those of the group who are not pedalling yet.
    func ridersAwaited(in group: ActivityID) -> [Person] {
        sessions.filter { $0.group == group && !$0.engine.isPedalling }.map(\.person)
    }

    /// Whoever is not pedalling yet begins by themselves when they do.
    private mutating func start(_ group: ActivityID) {
        for index in sessions.indices where sessions[index].group == group {
            sessions[index].group = nil
            sessions[index].run(.command(sessions[index].engine.isPedalling ? .resume : .standBy), at: now)
        }
    }
}
