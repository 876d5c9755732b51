import Quantities

/// One connection to one device: subscribes, decodes, and steers it, with one operation in flight at a time.
public struct DeviceLink: Sendable {
    /// The protocol that steers a device, and its controller for this connection.
    public struct Control: Sendable {
        public let path: ControlProtocol
        public fileprivate(set) var controller: any TrainerController
    }

    /// A reading, and the protocol that gave it.
    public struct SensorReading: Sendable {
        public let sensor: SensorProtocol
        public let reading: Reading
    }

    private struct Decoding: Sendable {
        let sensor: SensorProtocol
        var decoder: any SensorDecoder
    }

    private static let secondsToTimeOut = 8.0
    private static let triesPerSubscription = 3

    /// All that the device has.
    public let characteristics: Set<GATTID>
    /// The protocols that the device speaks, in order of trust.
    public let sensors: [SensorProtocol]
    /// Nil for a device that cannot be steered.
    public private(set) var control: Control?
    /// Nil for any device but a Concept2 monitor.
    public var monitor: PM5Monitor?
    /// Nil until the device has told it.
    public private(set) var batteryPercent: Int?
    /// A subscription that the ride needs keeps failing; only a new connection can help.
    public private(set) var isBroken = false

    private var decodings: [Decoding] = []
    private var waiting: [GATTOperation] = []
    private var inFlight: Sent<GATTOperation>?
    private var failuresInARow = 0

    public init(characteristics: Set<GATTID>) {
        self.characteristics = characteristics
        sensors = SensorProtocol.all.filter { $0.notifies.contains(where: characteristics.contains) }

        // Newer PM5s repeat their data on other services, and none can be steered.
        let isPM5 = sensors.first?.id == SensorProtocol.pm5.id
        let path = ControlProtocol.all.first { characteristics.contains($0.writes) }
        if let path, !isPM5 {
            control = Control(path: path, controller: path.makeController())
        }
        monitor = isPM5 ? PM5Monitor(characteristics: characteristics) : nil
        waiting = openingOperations(listeningTo: isPM5 ? [.pm5] : sensors)
    }

    /// A whole bike or trainer, not a sensor fitted to one.
    public var isBike: Bool { control != nil || sensors.contains(where: \.isBike) }

    /// The same connection for another engine. Pass the link that it `lost` to that device, so that what the device
    /// counted meanwhile is not missed.
    public func handedOver(after lost: DeviceLink?) -> DeviceLink {
        var link = self
        link.decodings = lost?.decodings.filter(\.decoder.outlivesLink) ?? []
        link.monitor?.forgetRide()
        return link
    }

    // MARK: Operations

    /// What the transport should do now, if anything. Report how it went with `completed(_:succeeded:at:)`.
    public mutating func nextOperation(
        toward load: TrainerLoad,
        for equipment: Equipment,
        at now: Instant
    ) -> GATTOperation? {
        if let inFlight {
            guard now.hasWaited(Self.secondsToTimeOut, since: inFlight.time) else { return nil }
            completed(inFlight.command, succeeded: false, at: now)
        }
        let next = waiting.isEmpty ? nextOrder(toward: load, for: equipment, at: now) : waiting.removeFirst()
        guard let next else { return nil }
        inFlight = Sent(next, at: now)
        return next
    }

    /// Frees the link for the next operation. Word of any but the one in flight is ignored.
    public mutating func completed(_ operation: GATTOperation, succeeded: Bool, at now: Instant) {
        guard operation == inFlight?.command else { return }
        inFlight = nil
        if succeeded {
            failuresInARow = 0
            return
        }
        failuresInARow += 1
        switch operation {
        case .write:
            control?.controller.writeFailed(at: now)
            monitor?.writeFailed()
        case .subscribe(let characteristic):
            subscriptionFailed(to: characteristic)
        case .read, .unsubscribe:
            failuresInARow = 0
        }
    }

    /// Begins a calibration, if the device is a trainer that has one.
    public mutating func startSpinDown(at now: Instant) {
        control?.controller.startSpinDown(at: now)
    }

    private func openingOperations(listeningTo sensors: [SensorProtocol]) -> [GATTOperation] {
        var operations: [GATTOperation] = [.read(.pm5MachineType)]
        operations += sensors.flatMap(\.notifies).map(GATTOperation.subscribe)
        operations += control?.controller.preparation ?? []
        if !characteristics.contains(.appleContinuity) {
            operations += [.read(.batteryLevel), .subscribe(.batteryLevel)]
        }
        return operations.filter { characteristics.contains($0.characteristic) }
    }

    private mutating func nextOrder(
        toward load: TrainerLoad,
        for equipment: Equipment,
        at now: Instant
    ) -> GATTOperation? {
        guard let characteristic = control?.path.writes else { return monitor?.nextOperation(at: now) }
        guard let bytes = control?.controller.nextWrite(toward: load, for: equipment, at: now) else { return nil }
        return .write(characteristic, bytes)
    }

    private mutating func subscriptionFailed(to characteristic: GATTID) {
        // Many batteries can be read but do not notify.
        let isWorthRetrying = characteristic != .batteryLevel && failuresInARow < Self.triesPerSubscription
        if isWorthRetrying {
            waiting.insert(.subscribe(characteristic), at: 0)
            return
        }
        failuresInARow = 0
        let mainCharacteristic = sensors.first?.notifies.first
        if characteristic == mainCharacteristic {
            isBroken = true
        }
    }

    // MARK: Packets

    /// Takes any packet from the device. Nil if it measures nothing, or is malformed.
    public mutating func receive(
        _ bytes: [UInt8],
        from characteristic: GATTID,
        for equipment: Equipment,
        at now: Instant
    ) -> SensorReading? {
        control?.controller.received(bytes, from: characteristic, at: now)
        monitor?.receive(bytes, from: characteristic, at: now)
        if characteristic == .batteryLevel {
            batteryPercent = BatteryLevel.percent(in: bytes)
        }
        guard let sensor = SensorProtocol.carried(by: characteristic) else { return nil }
        let index = decodingIndex(for: sensor, equipment: equipment)
        guard let reading = decodings[index].decoder.decode(bytes, from: characteristic, at: now) else { return nil }
        return SensorReading(sensor: sensor, reading: reading)
    }

    /// What is still true between packets. Ask from a timer, since sensors do not report a stop.
    public func heldReadings(at now: Instant) -> [SensorReading] {
        decodings.compactMap { decoding in
            guard let reading = decoding.decoder.held(at: now) else { return nil }
            return SensorReading(sensor: decoding.sensor, reading: reading)
        }
    }

    /// A capture begins with fresh decoders, so that nothing from before it can shape the ride.
    public mutating func restartDecoding() {
        decodings = []
    }

    /// A protocol's decoder is made when its first packet comes.
    private mutating func decodingIndex(for sensor: SensorProtocol, equipment: Equipment) -> Int {
        if let index = decodings.firstIndex(where: { $0.sensor.id == sensor.id }) {
            return index
        }
        decodings.append(Decoding(sensor: sensor, decoder: sensor.makeDecoder(equipment)))
        return decodings.count - 1
    }
}

extension GATTID {
    /// Every iPhone has it. One that is asked for its battery's charge demands pairing, and sends nothing until then.
    fileprivate static let appleContinuity: GATTID = "8667556C-9A37-4C91-84ED-54EE27D90049"
}
