import Quantities
import Sensors

/// The links to the connected devices, and those lately lost.
struct LinkTable: Sendable {
    private static let mostLinks = 32

    /// In the order connected.
    private(set) var connected: [RideEngine.ConnectedDevice] = []
    /// Kept because some devices count on through a dropout, and their decoders must too.
    private var lost: [RideEngine.ConnectedDevice] = []

    var monitor: PM5Monitor? { connected.lazy.compactMap(\.link.monitor).first }

    mutating func connect(_ device: DeviceID, characteristics: Set<GATTID>) {
        adopt(DeviceLink(characteristics: characteristics), of: device)
    }

    mutating func adopt(_ link: DeviceLink, of device: DeviceID) {
        disconnect(device)
        guard connected.count < Self.mostLinks else { return }
        let earlier = lost.last { $0.device == device }
        connected.append(RideEngine.ConnectedDevice(device: device, link: link.handedOver(after: earlier?.link)))
    }

    mutating func disconnect(_ device: DeviceID) {
        lost = Array(lost.suffix(Self.mostLinks))
        if let index = index(of: device) {
            lost.append(connected.remove(at: index))
        }
    }

    // MARK: Readings

    /// Nil for a packet that holds no reading, or that comes from a device that is not connected.
    mutating func receive(
        _ bytes: [UInt8],
        from characteristic: GATTID,
        of device: DeviceID,
        for equipment: Equipment,
        at now: Instant
    ) -> SourceReport? {
        guard let index = index(of: device) else { return nil }
        guard let decoded = connected[index].link.receive(bytes, from: characteristic, for: equipment, at: now) else {
            return nil
        }
        return SourceReport(
            reading: decoded.reading,
            source: SourceID(device: device, protocolID: decoded.sensor.id),
            isOnBike: connected[index].link.isBike,
            isHeld: false
        )
    }

    /// What the decoders know to be true with no new packet.
    func heldReports(at now: Instant) -> [SourceReport] {
        var reports: [SourceReport] = []
        for entry in connected {
            let link = entry.link
            for held in link.heldReadings(at: now) {
                let source = SourceID(device: entry.device, protocolID: held.sensor.id)
                reports.append(SourceReport(reading: held.reading, source: source, isOnBike: link.isBike, isHeld: true))
            }
        }
        return reports
    }

    mutating func restartDecoding() {
        for index in connected.indices {
            connected[index].link.restartDecoding()
        }
        lost = []
    }

    // MARK: Steering

    /// The next operation for each link that is free and has something to do.
    mutating func nextRequests(
        toward load: TrainerLoad,
        for equipment: Equipment,
        at now: Instant
    ) -> [TransportRequest] {
        var requests: [TransportRequest] = []
        for index in connected.indices {
            if let operation = connected[index].link.nextOperation(toward: load, for: equipment, at: now) {
                requests.append(.perform(connected[index].device, operation))
            }
        }
        return requests
    }

    mutating func completed(_ operation: GATTOperation, on device: DeviceID, succeeded: Bool, at now: Instant) {
        guard let index = index(of: device) else { return }
        connected[index].link.completed(operation, succeeded: succeeded, at: now)
    }

    mutating func change(_ device: DeviceID, _ change: (inout DeviceLink) -> Void) {
        guard let index = index(of: device) else { return }
        change(&connected[index].link)
    }

    func hasApplied(_ load: TrainerLoad) -> Bool {
        let controllers = connected.compactMap(\.link.control?.controller)
        return controllers.allSatisfy { $0.hasApplied(load) }
    }

    /// The bike that gives the power, whether it can be steered or not. Failing that, the first that can be.
    func trainer(whilePowerComesFrom device: DeviceID?) -> DeviceLink? {
        if let device, let index = index(of: device), connected[index].link.isBike {
            return connected[index].link
        }
        return connected.first { $0.link.control != nil }?.link
    }

    private func index(of device: DeviceID) -> Int? {
        connected.firstIndex { $0.device == device }
    }
}
