import Activities
import Quantities
import Sensors

/// Devices, sources, ride and trainer as one pure machine: `(state, event, time) -> effects`.
///
/// It runs its own ticks on a fixed grid, catching up before each event. So the outcome depends on the events and
/// their times alone, and not on when the caller's timer happened to fire. That is why a capture replays exactly.
public struct RideEngine: Sendable {
    public enum Event: Equatable, Sendable {
        case time
        case transport(TransportEvent)
        case command(RideCommand)
        /// The program did not run from this event's time until the one given.
        case stalled(until: Instant)
    }

    public enum Effect: Sendable {
        case request(TransportRequest)
        case recorded(Sample)
        /// The last samples, as they are now known to have been.
        case revised([Sample])
        case ended(Ride)
    }

    public static let tickMilliseconds = 250
    static let ticksInSmoothing = 12
    private static let mostLinks = 32

    public private(set) var ride: Ride?
    public private(set) var now = Instant.zero
    public private(set) var lastTick = Instant.zero
    /// In the order connected.
    public private(set) var links: [(device: DeviceID, link: DeviceLink)] = []
    /// Used between rides; a ride has its own.
    public var idleKit = Kit()
    private(set) var sources = SourceTable()
    private(set) var governor = LoadGovernor()
    private(set) var guide = CadenceGuide()
    private(set) var recentPower: [Double] = []
    private var lostLinks: [(device: DeviceID, link: DeviceLink)] = []

    public init() {}

    public var nextTick: Instant { Instant(milliseconds: lastTick.milliseconds + Self.tickMilliseconds) }
    public var preferredSources: [Metric: SourceID] { sources.preferred }
    public var load: TrainerLoad { governor.load(for: ride, at: now) }

    /// Every trainer has confirmed the present load.
    public var isLoadApplied: Bool { links.allSatisfy { $0.link.control?.controller.hasApplied(load) ?? true } }

    /// Sets up a ride that waits for the first pedal stroke.
    public mutating func open(_ plan: RidePlan) { begin(Ride(plan: plan, origin: lastTick)) }

    /// Brings a ride back, paused. `clock` is how long ago it was set up, in milliseconds.
    public mutating func restore(_ saved: SavedRide, clock: Int) {
        let ticks = max(clock, saved.progress.clockMilliseconds + 1000) / Self.tickMilliseconds
        let origin = Instant(milliseconds: lastTick.milliseconds - ticks * Self.tickMilliseconds)
        begin(Ride(plan: saved.plan, origin: origin, resuming: saved))
    }

    public mutating func startSpinDown(of device: DeviceID) {
        guard ride?.phase != .riding, let index = linkIndex(of: device) else { return }
        links[index].link.startSpinDown(at: now)
    }

    public mutating func handle(_ event: Event, at time: Instant) -> [Effect] {
        var effects: [Effect] = []
        while nextTick <= time { tick(&effects) }
        now = max(now, time)
        switch event {
        case .time: break
        case .transport(let event): handle(event)
        case .command(let command): handle(command, &effects)
        case .stalled(let until):
            now = max(now, until)
            lastTick = Instant(milliseconds: now.milliseconds - now.milliseconds % Self.tickMilliseconds)
            ride?.interrupt()
            if let origin = ride?.origin {
                ride?.progress.clockMilliseconds = lastTick.milliseconds - origin.milliseconds
            }
            forgetReadings()
        }
        if let ride, ride.phase != .riding { governor.noteStop(of: ride, at: now) }
        let (load, equipment) = (load, kit.equipment)
        for index in links.indices {
            if let operation = links[index].link.nextOperation(toward: load, for: equipment, at: now) {
                effects.append(.request(.perform(links[index].device, operation)))
            }
        }
        return effects
    }

    private var kit: Kit { ride?.plan.kit ?? idleKit }

    private func linkIndex(of device: DeviceID) -> Int? { links.firstIndex { $0.device == device } }

    private mutating func begin(_ new: Ride) {
        (ride, governor, guide) = (new, LoadGovernor(), CadenceGuide())
        forgetReadings()
    }

    private mutating func forgetReadings() {
        for index in links.indices { links[index].link.restartDecoding() }
        sources.removeAll()
        (recentPower, lostLinks) = ([], [])
    }

    private mutating func tick(_ effects: inout [Effect]) {
        (lastTick, now) = (nextTick, nextTick)
        for (device, link) in links {
            for (sensor, reading) in link.heldReadings(at: now) {
                let source = SourceID(device: device, sensor: sensor.name)
                if let end = reading.effortEndedAt, sources.source(of: .power, at: now) == source,
                    sources.value(.power, at: now) ?? 0 > 0, let revised = ride?.endEffort(at: end), !revised.isEmpty
                {
                    effects.append(.revised(revised))
                }
                add(reading, from: source, isOnBike: link.isBike, isHeld: true)
            }
        }
        recentPower = sources.value(.power, at: now).map { recentPower.suffix(Self.ticksInSmoothing - 1) + [$0] } ?? []
        let loadBefore = load
        if let sample = ride?.tick(at: now, sources: &sources) {
            effects.append(.recorded(sample))
            learn(from: sample, under: loadBefore)
        }
        guard let ride else { return sources.startSecond() }
        governor.tick(ride, cadence: sources.value(.cadence, at: now), at: now)
        if ride.isOver { handle(.finish, &effects) }
    }

    private mutating func learn(from sample: Sample, under load: TrainerLoad) {
        let power = sample.values[.power].map(Double.init)
        guide.observe(power: power, cadence: sample.values[.cadence].map(Double.init))
        var command: Watts?
        // A load that the trainer has clamped or not taken says nothing about its accuracy.
        if case .power(let watts) = load, let controller = steering?.controller, controller.state == .acknowledged,
            controller.abilities.fitting(load) == load
        {
            command = watts
        }
        governor.observe(command: command, meter: power, hasMeter: sources.isPowerFromSeparateMeter(at: now))
    }

    /// Every connected trainer is steered. This is the one that the rider is on, as far as can be told.
    var steering: (path: ControlProtocol, controller: any TrainerController)? {
        let ridden = sources.source(of: .power, at: now).flatMap { linkIndex(of: $0.device) }.map { links[$0].link }
        return ridden?.isBike == true ? ridden?.control : links.lazy.compactMap(\.link.control).first
    }

    private mutating func handle(_ command: RideCommand, _ effects: inout [Effect]) {
        if case .prefer(let metric, let source) = command { sources.preferred[metric] = source }
        ride?.handle(command, at: lastTick)
        if command == .finish, let finished = ride {
            effects.append(.ended(finished))
            ride = nil
        }
    }

    private mutating func handle(_ event: TransportEvent) {
        switch event {
        case .radio, .seen: break
        case .connected(let device, let characteristics):
            handle(.disconnected(device))
            let link = DeviceLink(characteristics: characteristics, after: lostLinks.last { $0.device == device }?.link)
            if links.count < Self.mostLinks { links.append((device, link)) }
        case .disconnected(let device):
            lostLinks = lostLinks.suffix(Self.mostLinks) + links.filter { $0.device == device }
            links.removeAll { $0.device == device }
            sources.remove(device)
        case .completed(let device, let operation, let succeeded):
            if let index = linkIndex(of: device) {
                links[index].link.completed(operation, succeeded: succeeded, at: now)
            }
        case .packet(let device, let characteristic, let bytes):
            guard let index = linkIndex(of: device),
                let (sensor, reading) = links[index].link.receive(
                    bytes, from: characteristic, for: kit.equipment, at: now)
            else { return }
            let source = SourceID(device: device, sensor: sensor.name)
            add(reading, from: source, isOnBike: links[index].link.isBike, isHeld: false)
        }
    }

    private mutating func add(_ reading: Reading, from source: SourceID, isOnBike: Bool, isHeld: Bool) {
        var reading = reading
        if kit.doublesMeter == true, !isOnBike { reading.values[.power]? *= 2 }
        sources.add(reading, from: source, isOnBike: isOnBike, isHeld: isHeld, at: now)
        // Never for a bike or a meter: they measure power, and their speed can run on without effort.
        guard !isOnBike, source.sensor == SensorProtocol.speedCadence.name, let curve = kit.curve,
            let speed = reading[.speed]
        else { return }
        sources.add(
            Reading(power: Int(rounding: curve.watts(atMetresPerSecond: speed))),
            from: SourceID(device: source.device, sensor: SourceID.estimate), isOnBike: false, isHeld: isHeld, at: now)
    }
}
