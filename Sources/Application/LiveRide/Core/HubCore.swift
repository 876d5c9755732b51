import Activities
import People
import Quantities
import Riding
import Sensors
import Simulator
import TrainingStore

/// The hub's state, and the order in which events pass through it. What must be done outside piles up in `outbox`.
struct HubCore: Sendable {
    enum Output: Sendable {
        case request(TransportRequest, TransportID)
        case journal(JournalUpdate)
        case file(SavedRide)
        case discard(ActivityID)
    }

    /// A ramp test ends only when its rider fades.
    private static let simulatedRampWPrimeJoules = 18_000.0

    var engine = RideEngine()
    var outbox: [Output] = []
    private(set) var session: RideSession?
    /// The ride that ended last, if it was kept.
    private(set) var lastRide: RideTicket?
    /// Whose devices and settings are in use.
    private(set) var person: Person
    /// What is left of the capture that is being replayed.
    private var script: ArraySlice<Capture.Entry> = []

    // These are looked after in HubCore+Devices.swift.
    var roster = Roster()
    var router: TransportRouter
    var selection = DeviceSelection()
    var simulator: SimulatedBike?
    var isScanWanted = false
    var watchdog = Watchdog()
    let isAlwaysSimulated: Bool

    init(person: Person, radioCount: Int, isAlwaysSimulated: Bool) {
        self.person = person
        self.isAlwaysSimulated = isAlwaysSimulated
        router = TransportRouter(radioCount: radioCount)
        roster.handle(.radio(router.radioState), at: .zero)
    }

    var isSimulating: Bool { simulator != nil }
    var isReplaying: Bool { session?.ticket.origin == .replay }
    var hasRideBegun: Bool { (engine.ride?.recording.count ?? 0) > 0 }

    var rideSoFar: SavedRide? {
        guard let ride = engine.ride, let session else { return nil }
        return SavedRide(ride, ticket: session.ticket)
    }

    // MARK: Rides

    /// Takes up a person's devices and settings, and wakes a hub that has let go of its devices.
    mutating func use(_ person: Person, devices: [DeviceChoice]) {
        wake()
        let isSomeoneElseRiding = session != nil && person.id != self.person.id
        guard !isSomeoneElseRiding else { return }
        self.person = person
        selection.remembered = devices
        engine.idleKit = person.kit
        if !isReplaying {
            takeUpPreferredSources()
        }
        chooseDevices()
    }

    mutating func open(_ plan: RidePlan, ticket: RideTicket, replaying capture: Capture?) {
        engine.open(plan)
        startSession(ticket, interruptedAt: nil)
        if plan.workout?.test == .ramp {
            simulator?.rider.wPrimeBalance = Self.simulatedRampWPrimeJoules
        }
        script = ArraySlice(capture?.script(from: engine.lastTick) ?? [])
    }

    mutating func restore(_ saved: SavedRide, millisecondsSinceOpened: Int) {
        engine.restore(saved, millisecondsSinceOpened: millisecondsSinceOpened)
        startSession(saved.ticket, interruptedAt: saved.progress.clockMilliseconds)
        session?.isWaitingSinceCrash = true
    }

    /// For a step of the computer's clock.
    mutating func moveRide(byMilliseconds step: Int, hubOffset: (Int) -> Int) {
        session?.ticket.move(byMilliseconds: step, hubOffset: hubOffset)
        if let ride = engine.ride {
            journal(ride, isFinished: false)
        }
    }

    mutating func discard() {
        guard let id = session?.ticket.id else { return }
        // Without its session, the ride ends unfiled.
        session = nil
        lastRide = nil
        script = []
        run(.command(.finish))
        outbox.append(.discard(id))
        chooseDevices()
    }

    // MARK: Events

    /// Runs every tick up to that time, and between them a replay's events.
    mutating func advance(to time: Instant) {
        while true {
            if let next = script.first, next.at < engine.nextTick, next.at <= time {
                script.removeFirst()
                run(next.event, at: next.at)
            } else if engine.nextTick <= time {
                run(.time, at: engine.nextTick)
                tickDevices()
                finishIfAbandoned()
            } else {
                return
            }
        }
    }

    /// Gives the engine one event, and passes on what comes of it.
    mutating func run(_ event: RideEngine.Event, at time: Instant? = nil) {
        let now = max(time ?? engine.now, engine.now)
        session?.capture.add(event, at: now)
        var requests: [TransportRequest] = []
        for effect in engine.handle(event, at: now) {
            switch effect {
            case .request(let request): requests.append(request)
            case .recorded(let sample): session?.add(sample)
            case .revised(let samples): session?.revise(samples)
            case .ended(let ride): end(ride)
            }
        }
        if let ride = engine.ride, isJournalDue(after: event) {
            journal(ride, isFinished: false)
        }
        for request in requests where !isReplaying {
            session?.capture.add(request, at: engine.now)
            send(request)
        }
    }

    /// Otherwise the next person's pedalling would go on with it.
    private mutating func finishIfAbandoned() {
        var isPaused = false
        if case .paused = engine.ride?.phase {
            isPaused = !isReplaying
        }

        watchdog.noteTick(isPaused: isPaused)
        if watchdog.isRideAbandoned {
            run(.command(.finish))
        }
    }

    private mutating func takeUpPreferredSources() {
        for metric in Metric.allCases {
            let source = person.settings.preferredSources?[metric]
            if source != engine.preferredSources[metric] {
                run(.command(.prefer(metric, source: source)))
            }
        }
    }

    private mutating func startSession(_ ticket: RideTicket, interruptedAt milliseconds: Int?) {
        guard let ride = engine.ride else { return }
        session = RideSession(
            ticket: ticket,
            capture: CaptureWriter(engine: engine, ride: ride, interruptedAt: milliseconds),
            samplesJournalled: ride.recording.count,
            now: engine.now
        )
        lastRide = nil
        wake()
        chooseDevices()
    }

    /// A command is written at once. A hub that rests writes nothing, so that the disk can rest too.
    private func isJournalDue(after event: RideEngine.Event) -> Bool {
        guard let session else { return false }
        if case .command = event { return true }
        return session.isJournalDue(at: engine.now) && !roster.isResting
    }

    /// Nothing is written until the first second has been ridden.
    private mutating func journal(_ ride: Ride, isFinished: Bool) {
        let now = engine.now
        guard ride.recording.count > 0, let update = session?.takeUpdate(of: ride, isFinished: isFinished, at: now)
        else {
            return
        }
        outbox.append(.journal(update))
    }

    private mutating func end(_ ride: Ride) {
        guard let ticket = session?.ticket else { return }
        let now = engine.now
        // A ride that ended by itself has no command that says so, and its replay needs one.
        if ride.isOver {
            session?.capture.add(.command(.finish), at: now)
        }
        journal(ride, isFinished: true)
        if ride.recording.count > 0 {
            outbox.append(.file(SavedRide(ride, ticket: ticket)))
            lastRide = ticket
        }
        if isReplaying {
            disconnectReplayedDevices()
        }
        session = nil
        script = []
        watchdog.lastActivity = now
        chooseDevices()
    }

    private mutating func disconnectReplayedDevices() {
        for entry in engine.links {
            _ = engine.handle(.transport(.disconnected(entry.device)), at: engine.now)
        }
    }
}
