import ByteCoding
import Quantities

extension GATTID {
    public static let heartRateService: GATTID = "180D"
    public static let heartRateMeasurement: GATTID = "2A37"
}

extension SensorProtocol {
    /// The standard Heart Rate service: straps, arm bands, and phones that relay a watch.
    public static let heartRate = SensorProtocol(
        id: "heart_rate",
        name: "Heart rate",
        advertises: .heartRateService,
        services: [.heartRateService],
        notifies: [.heartRateMeasurement],
        isBike: false,
        makeDecoder: { _ in HeartRateDecoder() }
    )
}

package struct HeartRateMeasurement {
    package struct Flags: OptionSet, Sendable {
        package static let sixteenBitRate = Flags(rawValue: 1 << 0)
        /// Straps report "no contact" beside good rates, so the two contact flags decide nothing.
        package static let contactDetected = Flags(rawValue: 1 << 1)
        package static let contactSupported = Flags(rawValue: 1 << 2)
        package static let energyExpended = Flags(rawValue: 1 << 3)
        package static let beatIntervals = Flags(rawValue: 1 << 4)

        package let rawValue: Int

        package init(rawValue: Int) {
            self.rawValue = rawValue
        }
    }

    package static let ticksPerSecond = 1024.0
    private static let noReading = 0
    private static let energySize = 2

    let beatsPerMinute: Int?
    private(set) var beatIntervalSeconds: [Double] = []

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let flags = try Flags(rawValue: cursor.uint8())
        let rate = try flags.contains(.sixteenBitRate) ? cursor.uint16() : cursor.uint8()
        beatsPerMinute = rate.unless(Self.noReading)
        if flags.contains(.energyExpended) {
            try cursor.skip(Self.energySize)
        }
        guard flags.contains(.beatIntervals) else { return }
        while let ticks = try? cursor.uint16() {
            beatIntervalSeconds.append(Double(ticks) / Self.ticksPerSecond)
        }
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
