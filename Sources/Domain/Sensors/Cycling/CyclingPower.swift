import ByteCoding
import Quantities

extension GATTID {
    public static let cyclingPowerService: GATTID = "1818"
    public static let cyclingPowerMeasurement: GATTID = "2A63"
}

extension SensorProtocol {
    /// The standard Cycling Power service: power meters, and most trainers.
    public static let cyclingPower = SensorProtocol(
        id: "cycling_power",
        name: "Cycling power",
        advertises: .cyclingPowerService,
        services: [.cyclingPowerService],
        notifies: [.cyclingPowerMeasurement],
        isBike: false,
        makeDecoder: { CyclingPowerDecoder(equipment: $0) }
    )
}

/// Read as far as the crank's turns. The fields after those (forces, angles, energy) are of no use to a ride.
struct CyclingPowerMeasurement {
    struct Flags: OptionSet {
        static let pedalBalance = Flags(rawValue: 1 << 0)
        static let accumulatedTorque = Flags(rawValue: 1 << 2)
        static let wheel = Flags(rawValue: 1 << 4)
        static let crank = Flags(rawValue: 1 << 5)

        let rawValue: Int
    }

    /// Twice the rate of a speed sensor's clock.
    static let wheelTicksPerSecond = 2048.0
    private static let pedalBalanceSize = 1
    private static let accumulatedTorqueSize = 2

    let watts: Int
    private(set) var wheel: Revolutions?
    private(set) var crank: Revolutions?

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let flags = try Flags(rawValue: cursor.uint16())
        watts = try cursor.int16()
        // A packet cut off among the optional fields still has its power.
        try? readOptionalFields(flags, from: &cursor)
    }

    private mutating func readOptionalFields(_ flags: Flags, from cursor: inout ByteCursor) throws(Truncated) {
        if flags.contains(.pedalBalance) {
            try cursor.skip(Self.pedalBalanceSize)
        }
        if flags.contains(.accumulatedTorque) {
            try cursor.skip(Self.accumulatedTorqueSize)
        }
        if flags.contains(.wheel) {
            wheel = try Revolutions.wheel(from: &cursor)
        }
        if flags.contains(.crank) {
            crank = try Revolutions.crank(from: &cursor)
        }
    }
}

private struct CyclingPowerDecoder: SensorDecoder {
    /// A meter sends at least once a second, even at rest.
    private static let secondsToFallSilent = 1.25

    private var turns: WheelAndCrank
    private var lastPacketAt = Instant.zero

    init(equipment: Equipment) {
        turns = WheelAndCrank(
            wheelMetres: equipment.wheelMetres,
            wheelTicksPerSecond: CyclingPowerMeasurement.wheelTicksPerSecond
        )
    }

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let measurement = try? CyclingPowerMeasurement(bytes) else { return nil }
        lastPacketAt = now
        return turns.reading(power: measurement.watts, wheel: measurement.wheel, crank: measurement.crank, at: now)
    }

    /// Only while packets keep coming. Without them the values are missing, not zero.
    func held(at now: Instant) -> Reading? {
        guard now.seconds(since: lastPacketAt) < Self.secondsToFallSilent else { return nil }
        return turns.held(at: now)
    }
}
