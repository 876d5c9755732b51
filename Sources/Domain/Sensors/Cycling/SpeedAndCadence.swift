import ByteCoding
import Quantities

extension GATTID {
    public static let speedCadenceMeasurement: GATTID = "2A5B"
}

extension SensorProtocol {
    public static let speedCadence = SensorProtocol(
        id: "speed_cadence",
        name: "Speed and cadence", advertises: "1816", services: ["1816"], notifies: [.speedCadenceMeasurement],
        isBike: false,
        makeDecoder: { SpeedCadenceDecoder(turns: .init(wheelMetres: $0.wheelMetres, wheelTicksPerSecond: 1024)) })
}

struct SpeedCadenceMeasurement {
    let wheel: Revolutions?
    let crank: Revolutions?

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let flags = try cursor.uint8()
        wheel = flags.hasBit(0) ? try .wheel(&cursor) : nil
        crank = flags.hasBit(1) ? try .crank(&cursor) : nil
    }
}

private struct SpeedCadenceDecoder: SensorDecoder {
    var turns: WheelAndCrank

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let measurement = try? SpeedCadenceMeasurement(bytes) else { return nil }
        return turns.reading(power: nil, wheel: measurement.wheel, crank: measurement.crank, at: now)
    }

    /// Also with no packets at all: many of these sensors fall silent when the bike stands still.
    func held(at now: Instant) -> Reading? { turns.held(at: now) }
}
