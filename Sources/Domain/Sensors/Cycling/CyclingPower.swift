import ByteCoding
import Quantities

extension GATTID {
    public static let cyclingPowerService: GATTID = "1818"
    public static let cyclingPowerMeasurement: GATTID = "2A63"
}

extension SensorProtocol {
    public static let cyclingPower = SensorProtocol(
        id: "cycling_power",
        name: "Cycling power", advertises: .cyclingPowerService, services: [.cyclingPowerService],
        notifies: [.cyclingPowerMeasurement], isBike: false,
        makeDecoder: { CyclingPowerDecoder(turns: .init(wheelMetres: $0.wheelMetres, wheelTicksPerSecond: 2048)) })
}

struct CyclingPowerMeasurement {
    let watts: Int
    private(set) var balancePercent: Double?, accumulatedNewtonMetres: Double?
    private(set) var wheel: Revolutions?, crank: Revolutions?
    private(set) var newtons: (maximum: Int, minimum: Int)?
    private(set) var newtonMetres: (maximum: Double, minimum: Double)?
    private(set) var degrees: (ofMaximum: Int, ofMinimum: Int)?
    private(set) var topDeadSpot: Int?, bottomDeadSpot: Int?, kilojoules: Int?

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let flags = try cursor.uint16()
        watts = try cursor.int16()
        // A packet cut off among the optional fields still has its power.
        try? readOptionalFields(flags, from: &cursor)
    }

    private mutating func readOptionalFields(_ flags: Int, from cursor: inout ByteCursor) throws(Truncated) {
        if flags.hasBit(0) { balancePercent = try Double(cursor.uint8()) / 2 }
        if flags.hasBit(2) { accumulatedNewtonMetres = try Double(cursor.uint16()) / 32 }
        if flags.hasBit(4) { wheel = try .wheel(&cursor) }
        if flags.hasBit(5) { crank = try .crank(&cursor) }
        if flags.hasBit(6) { newtons = try (cursor.int16(), cursor.int16()) }
        if flags.hasBit(7) { newtonMetres = try (Double(cursor.int16()) / 32, Double(cursor.int16()) / 32) }
        if flags.hasBit(8) {
            let angles = try cursor.uint24()
            degrees = (angles & 0xFFF, angles >> 12)
        }
        if flags.hasBit(9) { topDeadSpot = try cursor.uint16() }
        if flags.hasBit(10) { bottomDeadSpot = try cursor.uint16() }
        if flags.hasBit(11) { kilojoules = try cursor.uint16() }
    }
}

private struct CyclingPowerDecoder: SensorDecoder {
    var turns: WheelAndCrank
    var lastPacket = Instant.zero

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let measurement = try? CyclingPowerMeasurement(bytes) else { return nil }
        lastPacket = now
        return turns.reading(power: measurement.watts, wheel: measurement.wheel, crank: measurement.crank, at: now)
    }

    func held(at now: Instant) -> Reading? { now.seconds(since: lastPacket) < 1.25 ? turns.held(at: now) : nil }
}
