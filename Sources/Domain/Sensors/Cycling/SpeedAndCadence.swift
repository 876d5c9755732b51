import ByteCoding
import Quantities

extension GATTID {
    public static let speedCadenceService: GATTID = "1816"
    public static let speedCadenceMeasurement: GATTID = "2A5B"
}

extension SensorProtocol {
    /// The standard Cycling Speed and Cadence service: sensors on a wheel or a crank.
    public static let speedCadence = SensorProtocol(
        id: "speed_cadence",
        name: "Speed and cadence",
        advertises: .speedCadenceService,
        services: [.speedCadenceService],
        notifies: [.speedCadenceMeasurement],
        isBike: false,
        makeDecoder: { SpeedCadenceDecoder(equipment: $0) }
    )
}

struct SpeedCadenceMeasurement {
    struct Flags: OptionSet {
        static let wheel = Flags(rawValue: 1 << 0)
        static let crank = Flags(rawValue: 1 << 1)

        let rawValue: Int
    }

    static let wheelTicksPerSecond = 1024.0

    private(set) var wheel: Revolutions?
    private(set) var crank: Revolutions?

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let flags = try Flags(rawValue: cursor.uint8())
        if flags.contains(.wheel) {
            wheel = try Revolutions.wheel(from: &cursor)
        }
        if flags.contains(.crank) {
            crank = try Revolutions.crank(from: &cursor)
        }
    }
}

private struct SpeedCadenceDecoder: SensorDecoder {
    private var turns: WheelAndCrank

    init(equipment: Equipment) {
        turns = WheelAndCrank(
            wheelMetres: equipment.wheelMetres,
            wheelTicksPerSecond: SpeedCadenceMeasurement.wheelTicksPerSecond
        )
    }

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let measurement = try? SpeedCadenceMeasurement(bytes) else { return nil }
        return turns.reading(power: nil, wheel: measurement.wheel, crank: measurement.crank, at: now)
    }

    /// Also with no packets at all: many of these sensors fall silent when the bike stands still.
    func held(at now: Instant) -> Reading? {
        turns.held(at: now)
    }
}
