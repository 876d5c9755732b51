import Activities
import People
import Quantities
import Riding
import Seams
import Sensors
import Simulator
import TrainingStore

/// One person's ride, with an engine of its own. It sees no device but those that it has been handed.
struct RideSession: Sendable {
    enum Output: Sendable {
        case request(TransportRequest)
        case journal(JournalUpdate)
        case file(SavedRide)
    }

    /// A ramp test ends only when its rider fades.
    private static let simulatedRampWPrimeJoules = 18_000.0
    private static let secondsPausedToFile = 3 * 3600

    var person: Person
    var ticket: RideTicket
    var station: Station
    /// Shared by rides that were set up to start together.
    var group: ActivityID?
    /// Since when it has had no machine.
    var seekingSince: Instant
    var hasPicked = false
    /// The last that gave it a heart rate.
    var strap: DeviceID?
    /// Those that have fed it at some time, and are missed when they go.
    var devicesUsed: Set<DeviceID> = []
    var monitor = MonitorOrders()
    var steering = AppSteering()
    /// A watch takes its power at this moment.
    var isOnWatch = false
    /// A hub that rests writes nothing, so that the disk can rest too.
    var isResting = false
    var outbox: [Output] = []
    private(set) var isOver = false

    private var journal: JournalCursor
    /// What is left of the capture that is being replayed.
    private var script: ArraySlice<Capture.Entry> = []
    /// It was found after a crash, and no second has been added since.
    private var isWaitingSinceCrash = false
    /// Counted in ticks, so that time for which the hub was off or asleep does not count.
    private var millisecondsPaused = 0

    /// A ride that waits for the first pedal stroke.
    init(_ plan: RidePlan, ticket: RideTicket, of person: Person, replaying capture: Capture?, at now: Instant) {
        self.init(ticket: ticket, person: person, at: now)
        station.engine.open(plan)
        script = ArraySlice(capture?.script(from: engine.lastTick) ?? [])
        beginCapture(interruptedAt: nil)
        prepare()
    }

    /// An interrupted ride, paused at the same place.
    init(_ saved: SavedRide, of person: Person, millisecondsSinceOpened: Int, at now: Instant) {
        self.init(ticket: saved.ticket, person: person, at: now)
        restore(saved, millisecondsSinceOpened: millisecondsSinceOpened)
        prepare()
    }

    private init(ticket: RideTicket, person: Person, at now: Instant) {
        self.person = person
        self.ticket = ticket
        station = Station(engine: RideEngine(startingAt: now))
        journal = JournalCursor(samplesJournalled: 0, now: now)
        seekingSince = now
    }

    var engine: RideEngine { station.engine }
    var phase: Ride.Phase? { station.engine.ride?.phase }
    var secondsRidden: Int { station.engine.ride?.recording.count ?? 0 }
    var isLive: Bool { ticket.origin == .live }
    var isReplaying: Bool { ticket.origin == .replay }

    var rideSoFar: SavedRide? {
        station.engine.ride.map { SavedRide($0, ticket: ticket) }
    }

    // MARK: Events

    /// Runs every tick up to that time, and between them a replay's events.
    mutating func advance(to time: Instant) {
        while !isOver {
            let nextTick = station.engine.nextTick
            if let next = script.first, next.at < nextTick, next.at <= time {
                script.removeFirst()
                run(next.event, at: next.at)
            } else if nextTick <= time {
                station.tick()
                takeEffects(isJournalUrgent: false)
                finishIfAbandoned()
            } else {
                return
            }
        }
    }

    /// A command is written to the journal at once.
    mutating func run(_ event: RideEngine.Event, at time: Instant) {
        station.run(event, at: time)
        if case .command = event {
            takeEffects(isJournalUrgent: true)
        } else {
            takeEffects(isJournalUrgent: false)
        }
    }

    /// Takes up the sources that the person has picked.
    mutating func takeUpPreferredSources(at now: Instant) {
        for metric in Metric.allCases where !isReplaying {
            let source = person.settings.preferredSources?[metric]
            if source != station.engine.preferredSources[metric] {
                run(.command(.prefer(metric, source: source)), at: now)
            }
        }
    }

    /// For a ride that has not begun, and turns out to be on another kind of machine.
    mutating func changeSport(to sport: Sport) {
        guard phase == .ready, let plan = station.engine.ride?.plan, plan.sport != sport else { return }

        if ticket.ftpSource != .given {
            ticket.setFTP(person.chosenFTP(in: sport))
        }
        station.engine.changeSport(to: sport, ftp: ticket.ftp ?? SportFTPs.assumed[sport], isAssumed: ticket.ftp == nil)
    }

    mutating func tendMonitor(on machine: Garage.Device, at now: Instant) {
        monitor.carryOut(on: machine, in: &station.engine, at: now)
    }

    mutating func showForceCurve(at now: Instant) {
        monitor.showForceCurve(at: now)
        if case .erg = station.simulation {
            station.engine.setForceCurveWanted(true, on: SimulatedErg.monitor)
        }
    }

    // MARK: The computer's clock

    /// Keeps the ride's date true when the computer's clock is stepped.
    mutating func follow(_ clock: WallClock) {
        let unixMilliseconds = clock.unixMilliseconds
        if let step = ticket.clockStep(unixMilliseconds: unixMilliseconds, uptime: clock.uptime) {
            ticket.move(byMilliseconds: step, hubOffset: clock.utcOffset)
            takeEffects(isJournalUrgent: true)
            return
        }

        // A ride from before the computer's restart began when it did. It is the wait since then that has grown.
        guard isWaitingSinceCrash, phase == .paused(.interrupted), let saved = rideSoFar else { return }
        let rideClock = saved.progress.clockMilliseconds
        if ticket.hasWaitedLonger(thanMilliseconds: rideClock, unixMilliseconds: unixMilliseconds) {
            restore(saved, millisecondsSinceOpened: unixMilliseconds - ticket.openedAtUnixMilliseconds)
        }
    }

    // MARK: Beginning and ending

    private mutating func restore(_ saved: SavedRide, millisecondsSinceOpened: Int) {
        station.engine.restore(saved, millisecondsSinceOpened: millisecondsSinceOpened)
        journal = JournalCursor(samplesJournalled: saved.recording.count, now: station.engine.now)
        isWaitingSinceCrash = true
        beginCapture(interruptedAt: saved.progress.clockMilliseconds)
    }

    private mutating func beginCapture(interruptedAt milliseconds: Int?) {
        guard let ride = engine.ride else { return }
        station.capture = CaptureWriter(engine: engine, ride: ride, interruptedAt: milliseconds)
    }

    private mutating func prepare() {
        takeUpPreferredSources(at: engine.now)
        guard ticket.origin == .simulated, let plan = engine.ride?.plan else { return }

        var athlete = SimulatedRider(ftp: plan.ftp)
        athlete.wPrimeBalance = plan.workout?.test == .ramp ? Self.simulatedRampWPrimeJoules : nil
        station.simulate(Simulation(sport: plan.sport, athlete: athlete))
    }

    /// Otherwise the next person's pedalling would go on with it.
    private mutating func finishIfAbandoned() {
        guard case .paused = phase, !isReplaying else {
            millisecondsPaused = 0
            return
        }
        millisecondsPaused += RideEngine.tickMilliseconds
        if millisecondsPaused >= Self.secondsPausedToFile * 1000 {
            run(.command(.finish), at: station.engine.now)
        }
    }

    private mutating func takeEffects(isJournalUrgent: Bool) {
        for effect in exchange(&station.effects, with: []) {
            switch effect {
            case .request(let request):
                // A replay's devices are long gone.
                outbox += isReplaying ? [] : [.request(request)]
            case .recorded(let sample):
                journal.add(sample)
                ticket.secondsOnWatch += isOnWatch ? 1 : 0
                isWaitingSinceCrash = false
            case .revised(let samples):
                journal.revise(samples)
            case .ended(let ride):
                end(ride)
            }
        }
        let isDue = isJournalUrgent || (!isResting && journal.isDue(at: station.engine.now))
        if isDue, let ride = station.engine.ride {
            write(ride, isFinished: false)
        }
    }

    /// Nothing is written until the first second has been ridden.
    private mutating func write(_ ride: Ride, isFinished: Bool) {
        guard ride.recording.count > 0 else { return }

        let lines = station.capture?.takeText() ?? ""
        let now = station.engine.now
        let update = journal.takeUpdate(of: ride, ticket: ticket, captureLines: lines, isFinished: isFinished, at: now)
        outbox.append(.journal(update))
    }

    private mutating func end(_ ride: Ride) {
        // A ride that ended by itself has no command that says so, and its replay needs one.
        if ride.isOver {
            let now = station.engine.now
            station.capture?.add(.command(.finish), at: now)
        }
        write(ride, isFinished: true)
        if ride.recording.count > 0 {
            outbox.append(.file(SavedRide(ride, ticket: ticket)))
        }
        isOver = true
    }
}
