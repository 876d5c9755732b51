import Quantities
import Sensors

/// An FTMS trainer, a strap and a power meter that speak real packets, so that the real drivers run.
public struct SimulatedBike: Sendable {
    public static let trainer: DeviceID = "sim:trainer"
    public static let strap: DeviceID = "sim:strap"
    public static let meter: DeviceID = "sim:meter"

    /// What a scan finds.
    public static let advertisements = [
        Advertisement(device: trainer, name: "Simulated bike", signal: -48, services: [.fitnessMachineService]),
        Advertisement(device: strap, name: "Simulated strap", signal: -55, services: [.heartRateService]),
        Advertisement(device: meter, name: "Simulated meter", signal: -60, services: [.cyclingPowerService]),
    ]

    private static let characteristics: [DeviceID: Set<GATTID>] = [
        trainer: [.indoorBikeData, .fitnessMachineFeature, .supportedPowerRange, .fitnessMachineControlPoint],
        strap: [.heartRateMeasurement, .batteryLevel],
        meter: [.cyclingPowerMeasurement],
    ]

    private static let readableValues: [GATTID: [UInt8]] = [
        .fitnessMachineFeature: SimulatedPackets.features,
        .supportedPowerRange: SimulatedPackets.powerRange,
        .batteryLevel: SimulatedPackets.batteryLevel,
    ]

    private static let ticksPerSecond = 4

    public var rider: SimulatedRider
    /// What the trainer reads, as a multiple of the truth.
    public var trainerReadsHighBy = 1.0
    private var brake = SimulatedBrake()
    private var isScanning = false
    private var subscriptions: Set<GATTID> = []
    private var unreportedBeats = 0.0
    private var ticks = 0

    public init(rider: SimulatedRider) {
        self.rider = rider
    }

    /// The ERG target in watts that the brake is holding. Nil in any other mode.
    public var target: Int? { brake.targetWatts }

    /// Whether `device` is one of the simulated three.
    public static func owns(_ device: DeviceID) -> Bool {
        characteristics[device] != nil
    }

    // MARK: Requests

    /// Answers as a transport would, but at once.
    public mutating func handle(_ request: TransportRequest) -> [TransportEvent] {
        switch request {
        case .scan(let isOn):
            isScanning = isOn
            return sightings
        case .connect(let device):
            guard let characteristics = Self.characteristics[device] else { return [.disconnected(device)] }
            return [.connected(device, characteristics: characteristics)]
        case .disconnect(let device):
            subscriptions.subtract(Self.characteristics[device] ?? [])
            if device == Self.trainer {
                brake.disconnect()
            }
            return [.disconnected(device)]
        case .perform(let device, let operation):
            return perform(operation, on: device)
        }
    }

    private var sightings: [TransportEvent] {
        isScanning ? Self.advertisements.map(TransportEvent.seen) : []
    }

    private mutating func perform(_ operation: GATTOperation, on device: DeviceID) -> [TransportEvent] {
        let characteristics = Self.characteristics[device] ?? []
        guard characteristics.contains(operation.characteristic) else {
            return [.completed(device, operation, succeeded: false)]
        }
        var events: [TransportEvent] = [.completed(device, operation, succeeded: true)]
        switch operation {
        case .subscribe(let characteristic):
            subscriptions.insert(characteristic)
        case .unsubscribe(let characteristic):
            subscriptions.remove(characteristic)
        case .read(let characteristic):
            if let value = Self.readableValues[characteristic] {
                events.append(.packet(device, characteristic, value))
            }
        case .write(let characteristic, let command):
            events.append(.packet(device, characteristic, brake.respond(to: command)))
        }
        return events
    }

    // MARK: Time

    /// Moves on by a quarter of a second. The trainer reports each time, and the others once a second.
    public mutating func tick() -> [TransportEvent] {
        ticks += 1
        let isWholeSecond = ticks.isMultiple(of: Self.ticksPerSecond)
        var events = isWholeSecond ? sightings : []
        guard !subscriptions.isEmpty else { return events }

        // A trainer that reads high holds its target with less real power.
        let demand = brake.targetWatts.map { Double($0) / trainerReadsHighBy }
        rider.advance(seconds: 1 / Double(Self.ticksPerSecond), demand: demand, gradePercent: brake.gradePercent)

        notify(trainerPacket, on: .indoorBikeData, from: Self.trainer, into: &events)
        if isWholeSecond {
            let beats = takeOneSecondsBeats()
            let strapPacket = SimulatedPackets.heartRate(beatsPerMinute: rider.heartRate, beats: beats)
            notify(strapPacket, on: .heartRateMeasurement, from: Self.strap, into: &events)
            let meterPacket = SimulatedPackets.cyclingPower(watts: rider.power)
            notify(meterPacket, on: .cyclingPowerMeasurement, from: Self.meter, into: &events)
        }
        return events
    }

    private var trainerPacket: [UInt8] {
        IndoorBikeField.packet(
            metresPerSecond: rider.metresPerSecond,
            cadence: rider.cadence,
            watts: rider.power * trainerReadsHighBy
        )
    }

    /// Whole beats only: what is left of one is carried over.
    private mutating func takeOneSecondsBeats() -> Int {
        unreportedBeats += rider.heartRate / 60
        let wholeBeats = unreportedBeats.rounded(.down)
        unreportedBeats -= wholeBeats
        return Int(rounding: wholeBeats)
    }

    private func notify(
        _ packet: [UInt8],
        on characteristic: GATTID,
        from device: DeviceID,
        into events: inout [TransportEvent]
    ) {
        guard subscriptions.contains(characteristic) else { return }
        events.append(.packet(device, characteristic, packet))
    }
}
