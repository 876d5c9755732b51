import Activities
import Quantities
import Riding
import Sensors
import Simulator
import TrainingStore

/// The hub's state, and the order in which events pass through it. What must be done outside piles up in `outbox`.
struct HubCore: Sendable {
    enum Output: Sendable {
        case radio(TransportRequest)
        case journal(RideJournal.Update)
        case file(SavedRide)
        case discard(id: String)
    }

    struct Session: Sendable {
        let ticket: RideTicket
        var capture: CaptureWriter
        var samplesJournalled: Int
        var newSamples: [Sample] = []
        var journalledAt: Instant

        /// Those that are on disk already are written again.
        mutating func revise(_ last: [Sample]) {
            samplesJournalled -= max(0, last.count - newSamples.count)
            newSamples = newSamples.dropLast(last.count) + last
        }
    }

    private static let secondsIdleToRest = 300.0
    private static let secondsWaitingToRest = 3600.0
    private static let secondsSilentToReconnect = 20.0

    var engine = RideEngine()
    var roster = Roster()
    var outbox: [Output] = []
    private(set) var session: Session?
    private(set) var lastRide: RideTicket?
    private(set) var person: Person
    /// Devices that were asked for by name, or reached through a browser. They are not remembered.
    var guests: [DeviceChoice] = []
    var usesRememberedDevices = true
    private var remembered: [DeviceChoice] = []
    private var simulator: SimulatedBike?
    private let isAlwaysSimulated: Bool
    private var script: ArraySlice<Capture.Entry> = []
    private var lastActivity = Instant.zero
    private var lastPacket: [DeviceID: Instant] = [:]

    init(person: Person, isAlwaysSimulated: Bool) {
        self.person = person
        self.isAlwaysSimulated = isAlwaysSimulated
    }

    var isSimulating: Bool { simulator != nil }
    var isReplaying: Bool { session?.ticket.origin == .replay }

    /// Takes up a person's devices and settings, and wakes a hub that has let go of its devices.
    mutating func attend(_ person: Person, devices: [DeviceChoice]) {
        wake()
        guard session == nil || session?.ticket.personID == person.id else { return }
        (self.person, remembered, engine.idleKit) = (person, devices, person.kit)
        for metric in Metric.allCases where !isReplaying {
            let source = person.settings.preferredSources?[metric]
            if source != engine.preferredSources[metric] { run(.command(.prefer(metric, source: source))) }
        }
        chooseDevices()
    }

    mutating func wake() {
        (lastActivity, roster.isResting) = (engine.now, false)
    }

    mutating func open(_ plan: RidePlan, ticket: RideTicket, replaying capture: Capture?) {
        engine.open(plan)
        startSession(ticket, interruptedAt: nil)
        // A ramp test ends only when its rider fades.
        if plan.workout?.test == .ramp { simulator?.rider.reserve = 18_000 }
        script = capture?.script(from: engine.lastTick)[...] ?? []
    }

    mutating func restore(_ saved: SavedRide, clock: Int) {
        engine.restore(saved, clock: clock)
        startSession(saved.ticket, interruptedAt: saved.progress.clockMilliseconds)
    }

    mutating func discard() {
        guard let id = session?.ticket.id else { return }
        (session, lastRide, script) = (nil, nil, [])
        run(.command(.finish))
        outbox.append(.discard(id: id))
        chooseDevices()
    }

    mutating func advance(to time: Instant) {
        while true {
            if let next = script.first, next.at < engine.nextTick, next.at <= time {
                script.removeFirst()
                run(next.event, at: next.at)
            } else if engine.nextTick <= time {
                tick()
            } else {
                return
            }
        }
    }

    mutating func receive(_ event: TransportEvent, at time: Instant) {
        if case .packet(let device, _, _) = event {
            lastPacket[device] = time
        } else {
            roster.handle(event, at: time)
        }
        // A real bike never feeds a simulated or replayed ride, nor the other way round.
        let isForeign =
            if case .packet(let device, _, _) = event { SimulatedBike.owns(device) != isSimulating } else { false }
        if !isForeign, !isReplaying { run(.transport(event), at: time) }
        switch event {
        case .connected(let device, _), .disconnected(let device):
            lastPacket[device] = nil
            tendDevices()
        case .radio, .seen, .packet, .completed: break
        }
    }

    mutating func run(_ event: RideEngine.Event, at time: Instant? = nil) {
        let time = max(time ?? engine.now, engine.now)
        session?.capture.add(event, at: time)
        var requests: [TransportRequest] = []
        for effect in engine.handle(event, at: time) {
            switch effect {
            case .request(let request): requests.append(request)
            case .recorded(let sample): session?.newSamples.append(sample)
            case .revised(let samples): session?.revise(samples)
            case .ended(let ride): end(ride)
            }
        }
        if let ride = engine.ride, let session {
            let isCommand = if case .command = event { true } else { false }
            let isDue = !session.newSamples.isEmpty || engine.now.seconds(since: session.journalledAt) > 1
            if isCommand || (isDue && !roster.isResting) { journal(ride, isFinished: false) }
        }
        for request in requests where !isReplaying {
            session?.capture.add(request, at: engine.now)
            send(request)
        }
    }

    mutating func chooseDevices() {
        let simulates = session.map { $0.ticket.origin == .simulated } ?? isAlwaysSimulated
        let real = usesRememberedDevices ? remembered + guests.filter { !remembered.contains($0) } : guests
        let simulated = SimulatedBike.advertisements.prefix(2).map {
            DeviceChoice(device: $0.device, name: $0.name ?? "")
        }
        roster.choose(isReplaying ? [] : simulates ? simulated : real)
        if simulates, simulator == nil {
            simulator = SimulatedBike(rider: SimulatedRider(ftp: person.ftp ?? Person.assumedFTP))
            for advertisement in SimulatedBike.advertisements { roster.handle(.seen(advertisement), at: engine.now) }
        }
        if let ftp = engine.ride?.plan.ftp { simulator?.rider.ftp = Double(ftp.value) }
        if engine.ride?.plan.workout?.test != .ramp { simulator?.rider.reserve = nil }
        tendDevices()
        if !simulates { simulator = nil }
    }

    mutating func tendDevices() { for request in roster.requests(at: engine.now) { send(request) } }

    private mutating func startSession(_ ticket: RideTicket, interruptedAt milliseconds: Int?) {
        guard let ride = engine.ride else { return }
        session = Session(
            ticket: ticket, capture: CaptureWriter(engine: engine, ride: ride, interruptedAt: milliseconds),
            samplesJournalled: ride.recording.count, journalledAt: engine.now)
        lastRide = nil
        wake()
        chooseDevices()
    }

    private mutating func tick() {
        run(.time, at: engine.nextTick)
        for event in simulator?.tick() ?? [] { receive(event, at: engine.now) }
        guard engine.lastTick.milliseconds.isMultiple(of: 500) else { return }
        let isPedalling = !isSimulating && engine.candidates(for: .cadence).contains { $0.value > 0 }
        if engine.ride?.phase == .riding || isPedalling { lastActivity = engine.now }
        let patience = engine.ride == nil ? Self.secondsIdleToRest : Self.secondsWaitingToRest
        if engine.now.seconds(since: lastActivity) >= patience { roster.isResting = true }
        for (device, link) in engine.links {
            // A bike that has gone quiet on a live link has often hung, and answers again on a new one.
            let silence = lastPacket[device].map(engine.now.seconds) ?? 0
            let hasHung = link.isBike && engine.ride?.phase == .riding && silence >= Self.secondsSilentToReconnect
            if link.isBroken || hasHung { for request in roster.recycle(device, at: engine.now) { send(request) } }
        }
        tendDevices()
    }

    private mutating func send(_ request: TransportRequest) {
        let isForSimulator = request.device.map(SimulatedBike.owns) ?? false
        if !isForSimulator { outbox.append(.radio(request)) }
        guard isForSimulator || request.device == nil else { return }
        for event in simulator?.handle(request) ?? [] { receive(event, at: engine.now) }
    }

    /// Nothing is written until the first second has been ridden.
    private mutating func journal(_ ride: Ride, isFinished: Bool) {
        guard ride.recording.count > 0, var session else { return }
        self.session = nil
        outbox.append(
            .journal(
                RideJournal.Update(
                    ticket: session.ticket, plan: ride.plan, progress: ride.progress,
                    firstSample: session.samplesJournalled, samples: session.newSamples,
                    capture: session.capture.takeText(), isFinished: isFinished)))
        (session.samplesJournalled, session.newSamples, session.journalledAt) = (ride.recording.count, [], engine.now)
        self.session = session
    }

    private mutating func end(_ ride: Ride) {
        guard let ticket = session?.ticket else { return }
        if ride.isOver { session?.capture.add(.command(.finish), at: engine.now) }
        journal(ride, isFinished: true)
        if ride.recording.count > 0 {
            outbox.append(
                .file(SavedRide(ticket: ticket, plan: ride.plan, progress: ride.progress, recording: ride.recording)))
            lastRide = ticket
        }
        if isReplaying {
            for (device, _) in engine.links { _ = engine.handle(.transport(.disconnected(device)), at: engine.now) }
        }
        (session, script, lastActivity) = (nil, [], engine.now)
        chooseDevices()
    }
}
