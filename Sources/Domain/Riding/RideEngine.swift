import Activities
import Quantities
import Sensors

/// Devices, sources, ride and trainer as one pure machine: `(state, event, time) -> effects`.
///
/// It runs its own ticks on a fixed grid, catching up before each event. So the outcome depends on the events and
/// their times alone, and not on when the caller's timer happened to fire. That is why a capture replays exactly.
public struct RideEngine: Sendable {
    /// What the caller tells the engine.
    public enum Event: Equatable, Sendable {
        /// Nothing has happened, but time has passed.
        case time
        case transport(TransportEvent)
        case command(RideCommand)
        /// The program did not run from this event's time until the one given.
        case stalled(until: Instant)
    }

    /// What the engine asks the caller to send or keep.
    public enum Effect: Sendable {
        case request(TransportRequest)
        case recorded(Sample)
        /// The last samples, as they are now known to have been.
        case revised([Sample])
        case ended(Ride)
    }

    /// A device, and the link that decodes and steers it.
    public struct ConnectedDevice: Sendable {
        public let device: DeviceID
        public internal(set) var link: DeviceLink
    }

    public static let tickMilliseconds = 250

    /// Nil between rides.
    public private(set) var ride: Ride?
    /// The time of the latest event.
    public private(set) var now = Instant.zero
    public private(set) var lastTick = Instant.zero
    /// Used between rides; a ride has its own.
    public var idleKit = Kit()
    private(set) var sources = SourceTable()
    private(set) var governor = LoadGovernor()
    private(set) var cadenceGuide = CadenceGuide()
    private(set) var recentPower = RecentPower()
    var linkTable = LinkTable()

    /// All engines tick on one grid, whenever they were made.
    public init(startingAt start: Instant = .zero) {
        now = start
        lastTick = Instant(milliseconds: Self.roundedDownToTick(start.milliseconds))
    }

    /// In the order connected.
    public var links: [ConnectedDevice] { linkTable.connected }

    /// When to send `Event.time`, unless something else happens first.
    public var nextTick: Instant { Instant(milliseconds: lastTick.milliseconds + Self.tickMilliseconds) }

    /// The sources that the rider has picked. The engine picks for the other metrics.
    public var preferredSources: [Metric: SourceID] { sources.preferred }

    /// What the trainer is asked for.
    public var load: TrainerLoad { governor.load(for: ride, at: now) }

    /// What another app asks of the trainer. Nil while paincave steers. No sample depends on it.
    public var appLoad: TrainerLoad? {
        get { governor.appLoad }
        set { governor.setAppLoad(newValue, at: now) }
    }

    /// Every trainer has confirmed the present load.
    public var isLoadApplied: Bool { linkTable.hasApplied(load) }

    /// A ride is handed one machine, but an old capture may have several.
    var riddenTrainer: DeviceLink? {
        linkTable.trainer(whilePowerComesFrom: sources.source(of: .power, at: now)?.device)
    }

    var isMatchingMeter: Bool { appLoad == nil && sources.isPowerFromSeparateMeter(at: now) }

    private var kit: Kit { ride?.plan.kit ?? idleKit }

    /// Sets up a ride that waits for the first pedal stroke.
    public mutating func open(_ plan: RidePlan) {
        begin(Ride(plan: plan, origin: lastTick))
    }

    /// Brings a ride back, paused.
    public mutating func restore(_ saved: SavedRide, millisecondsSinceOpened: Int) {
        // The wall clock may have been set back meanwhile, and the ride's own must still move forward.
        let leastMillisecondsAway = 1000
        let age = max(millisecondsSinceOpened, saved.progress.clockMilliseconds + leastMillisecondsAway)
        let origin = Instant(milliseconds: lastTick.milliseconds - Self.roundedDownToTick(age))
        begin(Ride(plan: saved.plan, origin: origin, resuming: saved))
    }

    /// Only before the timer has run.
    public mutating func changeSport(to sport: Sport, ftp: Watts, isAssumed: Bool) {
        ride?.changeSport(to: sport, ftp: ftp, isAssumed: isAssumed)
    }

    /// Takes over a device that another engine has connected. Its readings begin as after a `connected` event.
    public mutating func adopt(_ link: DeviceLink, of device: DeviceID) {
        sources.remove(device)
        linkTable.adopt(link, of: device)
    }

    /// Runs the ticks that are due by `time`, and then takes the event in.
    public mutating func handle(_ event: Event, at time: Instant) -> [Effect] {
        var effects: [Effect] = []
        while nextTick <= time {
            tick(&effects)
        }
        now = max(now, time)

        switch event {
        case .time:
            break
        case .transport(let event):
            handle(event)
        case .command(let command):
            handle(command, &effects)
        case .stalled(let end):
            skip(to: end)
        }

        if let ride, ride.phase != .riding {
            governor.noteStop(of: ride, at: now)
        }
        for request in linkTable.nextRequests(toward: load, for: kit.equipment, at: now) {
            effects.append(.request(request))
        }
        return effects
    }

    private static func roundedDownToTick(_ milliseconds: Int) -> Int {
        milliseconds - milliseconds % tickMilliseconds
    }

    private mutating func begin(_ newRide: Ride) {
        ride = newRide
        governor = LoadGovernor()
        cadenceGuide = CadenceGuide()
        forgetReadings()
    }

    private mutating func forgetReadings() {
        linkTable.restartDecoding()
        sources.removeAll()
        recentPower = RecentPower()
    }

    // MARK: Events

    private mutating func handle(_ event: TransportEvent) {
        switch event {
        case .radio, .seen, .discovering, .failed:
            break
        case .connected(let device, let characteristics):
            sources.remove(device)
            linkTable.connect(device, characteristics: characteristics)
        case .disconnected(let device):
            sources.remove(device)
            linkTable.disconnect(device)
        case .completed(let device, let operation, let succeeded):
            linkTable.completed(operation, on: device, succeeded: succeeded, at: now)
        case .packet(let device, let characteristic, let bytes):
            if let report = linkTable.receive(bytes, from: characteristic, of: device, for: kit.equipment, at: now) {
                add(report)
            }
        }
    }

    private mutating func handle(_ command: RideCommand, _ effects: inout [Effect]) {
        switch command {
        case .prefer(let metric, let source):
            sources.preferred[metric] = source
        case .finish:
            finish(&effects)
        default:
            ride?.handle(command, at: lastTick)
        }
    }

    private mutating func finish(_ effects: inout [Effect]) {
        guard let finished = ride else { return }
        effects.append(.ended(finished))
        ride = nil
    }

    /// Passes over the time for which the program did not run, without its ticks.
    private mutating func skip(to end: Instant) {
        now = max(now, end)
        lastTick = Instant(milliseconds: Self.roundedDownToTick(now.milliseconds))
        ride?.interrupt(until: lastTick)
        forgetReadings()
    }

    private mutating func add(_ report: SourceReport) {
        let kit = kit
        sources.add(kit.corrected(report), at: now)
        if let estimate = kit.estimatedPower(from: report) {
            sources.add(estimate, at: now)
        }
    }

    // MARK: Ticks

    private mutating func tick(_ effects: inout [Effect]) {
        lastTick = nextTick
        now = lastTick
        for report in linkTable.heldReports(at: now) {
            takeBackEffort(endedBy: report, &effects)
            add(report)
        }
        recentPower.add(sources.value(.power, at: now))

        let loadBeforeTick = load
        if let sample = ride?.tick(at: now, sources: &sources) {
            effects.append(.recorded(sample))
            learn(from: sample, under: loadBeforeTick)
        }

        guard let ride else {
            sources.startSecond()
            return
        }
        governor.tick(ride, cadence: sources.value(.cadence, at: now), at: now)
        if ride.isOver {
            finish(&effects)
        }
    }

    /// Revises the last samples when the source of their power reports, late, that the rider had stopped.
    private mutating func takeBackEffort(endedBy report: SourceReport, _ effects: inout [Effect]) {
        guard let end = report.reading.effortEndedAt else { return }
        guard sources.source(of: .power, at: now) == report.source else { return }
        guard let watts = sources.value(.power, at: now), watts > 0 else { return }
        if let revised = ride?.endEffort(at: end), !revised.isEmpty {
            effects.append(.revised(revised))
        }
    }

    private mutating func learn(from sample: Sample, under load: TrainerLoad) {
        let power = sample.values[.power].map(Double.init)
        let cadence = sample.values[.cadence].map(Double.init)
        cadenceGuide.observe(power: power, cadence: cadence)

        if isMatchingMeter {
            governor.matchMeter(reading: power, to: powerHeldByTrainer(under: load))
        } else {
            governor.forgetMeter()
        }
    }

    /// Nil for a load that the trainer has clamped or not taken, which says nothing about its accuracy.
    private func powerHeldByTrainer(under load: TrainerLoad) -> Watts? {
        guard case .power(let watts) = load, let controller = riddenTrainer?.control?.controller else { return nil }
        guard controller.state == .acknowledged, controller.abilities.fitting(load) == load else { return nil }
        return watts
    }
}
