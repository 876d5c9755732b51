import ByteCoding
import Quantities

extension GATTID {
    public static let heartRateService: GATTID = "180D"
    public static let heartRateMeasurement: GATTID = "2A37"
}

extension SensorProtocol {
    public static let heartRate = SensorProtocol(
        id: "heart_rate",
        name: "Heart rate", advertises: .heartRateService, services: [.heartRateService],
        notifies: [.heartRateMeasurement], isBike: false, makeDecoder: { _ in HeartRateDecoder() })
}

struct HeartRateMeasurement {
    let beatsPerMinute: Int?
    /// Nil where the sensor cannot tell. Straps report "no contact" beside good rates, so it decides nothing.
    let hasContact: Bool?
    let kilojoules: Int?
    private(set) var beatIntervalSeconds: [Double] = []

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let flags = try cursor.uint8()
        beatsPerMinute = try (flags.hasBit(0) ? cursor.uint16() : cursor.uint8()).unless(0)
        hasContact = flags.hasBit(2) ? flags.hasBit(1) : nil
        kilojoules = flags.hasBit(3) ? try cursor.uint16() : nil
        while flags.hasBit(4), let ticks = try? cursor.uint16() { beatIntervalSeconds.append(Double(ticks) / 1024) }
    }
}

private struct HeartRateDecoder: SensorDecoder {
    func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let measurement = try? HeartRateMeasurement(bytes) else { return nil }
        var reading = Reading(heartRate: measurement.beatsPerMinute)
        reading.beatIntervalSeconds = measurement.beatIntervalSeconds
        return reading
    }
}
