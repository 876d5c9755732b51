import ByteCoding
import Quantities
import Sensors

/// An FTMS trainer, a strap and a power meter that speak real packets, so that the real drivers run.
public struct SimulatedBike: Sendable {
    public static let trainer: DeviceID = "sim:trainer"
    public static let strap: DeviceID = "sim:strap"
    public static let meter: DeviceID = "sim:meter"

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

    private static let constants: [GATTID: [UInt8]] = [
        .fitnessMachineFeature: UInt32(1 << 1 | 1 << 14).littleEndianBytes
            + UInt32(1 << 2 | 1 << 3 | 1 << 13).littleEndianBytes,
        .supportedPowerRange: [0, 2000, 1].flatMap { UInt16($0).littleEndianBytes },
        .batteryLevel: [87],
    ]

    public var rider: SimulatedRider
    /// What the trainer reads, as a multiple of the truth.
    public var trainerReadsHighBy = 1.0
    /// The ERG target that the brake is holding.
    public private(set) var target: Int?
    private var gradePercent = 0.0
    private var hasControl = false
    private var isScanning = false
    private var subscriptions: Set<GATTID> = []
    private var unreportedBeats = 0.0
    private var ticks = 0

    public init(rider: SimulatedRider) { self.rider = rider }

    public static func owns(_ device: DeviceID) -> Bool { characteristics[device] != nil }

    public mutating func handle(_ request: TransportRequest) -> [TransportEvent] {
        switch request {
        case .scan(let isOn):
            isScanning = isOn
            return isOn ? Self.advertisements.map(TransportEvent.seen) : []
        case .connect(let device):
            return [
                Self.characteristics[device].map { .connected(device, characteristics: $0) } ?? .disconnected(device)
            ]
        case .disconnect(let device):
            subscriptions.subtract(Self.characteristics[device] ?? [])
            if device == Self.trainer { (hasControl, target) = (false, nil) }
            return [.disconnected(device)]
        case .perform(let device, let operation):
            let isKnown = Self.characteristics[device]?.contains(operation.characteristic) ?? false
            let answer =
                isKnown ? perform(operation).map { TransportEvent.packet(device, operation.characteristic, $0) } : nil
            return [.completed(device, operation, succeeded: isKnown)] + (answer.map { [$0] } ?? [])
        }
    }

    /// Moves on by a quarter of a second.
    public mutating func tick() -> [TransportEvent] {
        ticks += 1
        let announcements = isScanning && ticks.isMultiple(of: 4) ? Self.advertisements.map(TransportEvent.seen) : []
        guard !subscriptions.isEmpty else { return announcements }
        rider.advance(seconds: 0.25, demand: target.map { Double($0) / trainerReadsHighBy }, gradePercent: gradePercent)
        let bikeData = words(0x44, rider.metresPerSecond * 360, rider.cadence * 2, rider.power * trainerReadsHighBy)
        var packets = [(Self.trainer, GATTID.indoorBikeData, bikeData)]
        if ticks.isMultiple(of: 4) {
            unreportedBeats += rider.heartRate / 60
            let beats = (0..<Int(rounding: unreportedBeats.rounded(.down))).flatMap { _ in
                words(1024 * 60 / rider.heartRate)
            }
            unreportedBeats -= unreportedBeats.rounded(.down)
            packets.append((Self.strap, .heartRateMeasurement, [0x16, UInt8(rounding: rider.heartRate)] + beats))
            packets.append((Self.meter, .cyclingPowerMeasurement, words(0, rider.power)))
        }
        return announcements + packets.filter { subscriptions.contains($0.1) }.map(TransportEvent.packet)
    }

    private mutating func perform(_ operation: GATTOperation) -> [UInt8]? {
        switch operation {
        case .subscribe(let characteristic):
            subscriptions.insert(characteristic)
            return nil
        case .read(let characteristic): return Self.constants[characteristic]
        case .write(_, let bytes): return [0x80, bytes.first ?? 0, (try? execute(bytes)) ?? 3]
        }
    }

    /// Returns the FTMS result code.
    private mutating func execute(_ bytes: [UInt8]) throws(Truncated) -> UInt8 {
        var cursor = ByteCursor(bytes)
        let opcode = try cursor.uint8()
        guard opcode == 0x00 || hasControl else { return 5 }
        switch opcode {
        case 0x00: hasControl = true
        case 0x04: (target, gradePercent) = try (nil, Double(cursor.int16()) / 20)
        case 0x05: target = try cursor.int16()
        case 0x07, 0x08: break
        case 0x11:
            try cursor.skip(2)
            (target, gradePercent) = try (nil, Double(cursor.int16()) / 100)
        default: return 2
        }
        return 1
    }

    private func words(_ values: Double...) -> [UInt8] { values.flatMap { UInt16(rounding: $0).littleEndianBytes } }
}
