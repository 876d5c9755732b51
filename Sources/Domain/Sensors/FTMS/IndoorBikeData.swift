import ByteCoding
import Quantities

extension GATTID {
    public static let fitnessMachineService: GATTID = "1826"
    public static let indoorBikeData: GATTID = "2AD2"
    public static let fitnessMachineFeature: GATTID = "2ACC"
    public static let supportedPowerRange: GATTID = "2AD8"
    public static let supportedResistanceRange: GATTID = "2AD6"
    public static let fitnessMachineControlPoint: GATTID = "2AD9"
    public static let fitnessMachineStatus: GATTID = "2ADA"
}

extension SensorProtocol {
    public static let ftms = SensorProtocol(
        id: "ftms",
        name: "FTMS", advertises: .fitnessMachineService, services: [.fitnessMachineService],
        notifies: [.indoorBikeData], isBike: true, makeDecoder: { _ in FTMSDecoder() })
}

struct IndoorBikeData {
    /// The size in bytes of the field that each flag bit announces.
    private static let sizes = [2, 2, 2, 2, 3, 2, 2, 2, 5, 1, 1, 2, 2]

    private(set) var metresPerSecond: Double?, averageMetresPerSecond: Double?
    private(set) var cadence: Double?, averageCadence: Double?
    private(set) var metres: Int?, resistance: Int?, power: Int?, averagePower: Int?
    private(set) var kilocalories: Int?, kilocaloriesPerHour: Int?, kilocaloriesPerMinute: Int?
    private(set) var heartRate: Int?, elapsedSeconds: Int?, remainingSeconds: Int?
    /// This is not the last part of a split record.
    let hasMoreData: Bool
    /// The fields that fitted are kept.
    private(set) var isTruncated = false

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        // Bit 0 is set when speed is absent.
        var present = try cursor.uint16() ^ 1
        hasMoreData = !present.hasBit(0)
        let surplus = cursor.remaining - Self.sizes.indices.filter(present.hasBit).reduce(0) { $0 + Self.sizes[$1] }
        // Life Fitness bikes follow a misprint in the specification and leave the cadence bit clear.
        if surplus == 2, !present.hasBit(2), present.hasBit(3) { present |= 1 << 2 }
        do {
            try read(present, from: &cursor, hasNarrowResistance: surplus == -1 && bytes.count != 20)
        } catch {
            isTruncated = true
        }
    }

    private mutating func read(_ present: Int, from cursor: inout ByteCursor, hasNarrowResistance: Bool)
        throws(Truncated)
    {
        if present.hasBit(0) { metresPerSecond = try Double(cursor.uint16()) / 360 }
        if present.hasBit(1) { averageMetresPerSecond = try Double(cursor.uint16()) / 360 }
        if present.hasBit(2) { cadence = try Double(cursor.uint16()) / 2 }
        if present.hasBit(3) { averageCadence = try Double(cursor.uint16()) / 2 }
        if present.hasBit(4) { metres = try cursor.uint24() }
        if present.hasBit(5) { resistance = try hasNarrowResistance ? cursor.uint8() : cursor.int16() }
        if present.hasBit(6) { power = try cursor.int16() }
        if present.hasBit(7) { averagePower = try cursor.int16() }
        if present.hasBit(8) {
            kilocalories = try cursor.uint16().unless(0xFFFF)
            kilocaloriesPerHour = try cursor.uint16().unless(0xFFFF)
            kilocaloriesPerMinute = try cursor.uint8().unless(0xFF)
        }
        if present.hasBit(9) { heartRate = try cursor.uint8().unless(0) }
        if present.hasBit(10) { try cursor.skip(1) }
        if present.hasBit(11) { elapsedSeconds = try cursor.uint16() }
        if present.hasBit(12) { remainingSeconds = try cursor.uint16() }
    }
}

private struct FTMSDecoder: SensorDecoder {
    private var distance = RestartingCounter()

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let data = try? IndoorBikeData(bytes) else { return nil }
        return Reading(
            power: data.power, cadence: data.cadence, speed: data.metresPerSecond, heartRate: data.heartRate,
            metresAdded: data.metres.map { distance.added(by: Double($0)) })
    }
}
