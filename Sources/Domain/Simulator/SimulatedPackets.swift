import ByteCoding
import Quantities
import Sensors

/// The bytes that the simulated devices send.
enum SimulatedPackets {
    static let batteryLevel: [UInt8] = [87]

    static var features: [UInt8] {
        let measurements: FTMSMeasurements = [.cadence, .power]
        let targets: FTMSTargets = [.resistance, .power, .simulation]
        return UInt32(measurements.rawValue).littleEndianBytes + UInt32(targets.rawValue).littleEndianBytes
    }

    static var powerRange: [UInt8] {
        let minimumWatts = uint16(0)
        let maximumWatts = uint16(2000)
        let stepWatts = uint16(1)
        return minimumWatts + maximumWatts + stepWatts
    }

    /// With one interval for each of the `beats` since the last packet.
    static func heartRate(beatsPerMinute: Double, beats: Int) -> [UInt8] {
        let flags: HeartRateMeasurement.Flags = [.contactDetected, .contactSupported, .beatIntervals]
        let intervalTicks = HeartRateMeasurement.ticksPerSecond * 60 / beatsPerMinute
        var bytes = [UInt8(flags.rawValue), UInt8(rounding: beatsPerMinute)]
        for _ in 0..<beats {
            bytes += uint16(intervalTicks)
        }
        return bytes
    }

    static func cyclingPower(watts: Double) -> [UInt8] {
        let noOptionalFields = uint16(0)
        return noOptionalFields + uint16(watts)
    }

    private static func uint16(_ value: Double) -> [UInt8] {
        UInt16(rounding: value).littleEndianBytes
    }
}
