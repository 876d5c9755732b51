import Quantities

/// One connection to one device: subscribes, decodes, and steers it, with one operation in flight at a time.
public struct DeviceLink: Sendable {
    private static let operationSeconds = 8.0
    private static let triesPerSubscription = 3

    public let characteristics: Set<GATTID>
    public let sensors: [SensorProtocol]
    public private(set) var control: (path: ControlProtocol, controller: any TrainerController)?
    public private(set) var batteryPercent: Int?
    /// A subscription that the ride needs keeps failing; only a new connection can help.
    public private(set) var isBroken = false
    private var decoders: [(sensor: SensorProtocol, decoder: any SensorDecoder)]
    private var waiting: [GATTOperation] = []
    private var inFlight: (operation: GATTOperation, since: Instant)?
    private var failures = 0

    public init(characteristics: Set<GATTID>, after lost: DeviceLink? = nil) {
        decoders = lost?.decoders.filter(\.decoder.outlivesLink) ?? []
        self.characteristics = characteristics
        sensors = SensorProtocol.all.filter { $0.notifies.contains(where: characteristics.contains) }
        // Newer PM5s repeat their data on other services, and none can be steered.
        let isPM5 = sensors.first?.name == SensorProtocol.pm5.name
        if !isPM5, let path = ControlProtocol.all.first(where: { characteristics.contains($0.writes) }) {
            control = (path, path.makeController())
        }
        let data = (isPM5 ? [.pm5] : sensors).flatMap(\.notifies).map(GATTOperation.subscribe)
        let all = data + (control?.controller.preparation ?? []) + [.read(.batteryLevel), .subscribe(.batteryLevel)]
        waiting = all.filter { characteristics.contains($0.characteristic) }
    }

    public var isBike: Bool { control != nil || sensors.contains(where: \.isBike) }

    public mutating func nextOperation(toward load: TrainerLoad, for equipment: Equipment, at now: Instant)
        -> GATTOperation?
    {
        if let inFlight {
            guard now.seconds(since: inFlight.since) >= Self.operationSeconds else { return nil }
            completed(inFlight.operation, succeeded: false, at: now)
        }
        var next = waiting.isEmpty ? nil : waiting.removeFirst()
        if next == nil, let characteristic = control?.path.writes {
            next = control?.controller.nextWrite(toward: load, for: equipment, at: now).map {
                .write(characteristic, $0)
            }
        }
        inFlight = next.map { ($0, now) }
        return next
    }

    public mutating func completed(_ operation: GATTOperation, succeeded: Bool, at now: Instant) {
        guard operation == inFlight?.operation else { return }
        inFlight = nil
        failures = succeeded ? 0 : failures + 1
        guard !succeeded else { return }
        switch operation {
        case .write: control?.controller.writeFailed(at: now)
        case .subscribe(let id) where id != .batteryLevel && failures < Self.triesPerSubscription:
            waiting.insert(operation, at: 0)
        case .subscribe(let id):
            isBroken = isBroken || sensors.first?.notifies.first == id
            failures = 0
        case .read: failures = 0
        }
    }

    public mutating func receive(
        _ bytes: [UInt8], from characteristic: GATTID, for equipment: Equipment, at now: Instant
    )
        -> (sensor: SensorProtocol, reading: Reading)?
    {
        control?.controller.received(bytes, from: characteristic, at: now)
        if characteristic == .batteryLevel { batteryPercent = BatteryLevel.percent(in: bytes) }
        guard let sensor = SensorProtocol.carried(by: characteristic) else { return nil }

        let index = decoders.firstIndex { $0.sensor.name == sensor.name } ?? decoders.count
        if index == decoders.count { decoders.append((sensor, sensor.makeDecoder(equipment))) }
        return decoders[index].decoder.decode(bytes, from: characteristic, at: now).map { (sensor, $0) }
    }

    public func heldReadings(at now: Instant) -> [(sensor: SensorProtocol, reading: Reading)] {
        decoders.compactMap { entry in entry.decoder.held(at: now).map { (entry.sensor, $0) } }
    }

    /// A capture begins with fresh decoders, so that nothing from before it can shape the ride.
    public mutating func restartDecoding() { decoders = [] }

    public mutating func startSpinDown(at now: Instant) { control?.controller.startSpinDown(at: now) }
}
