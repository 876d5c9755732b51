/// The readings of one moment.
public enum FITRecord: UInt8, FITMessageType {
    /// Semicircles.
    case latitude = 0
    /// Semicircles.
    case longitude = 1
    /// Fifths of a metre, plus `altitudeOffset`.
    case altitude = 2
    case heartRate = 3
    case cadence = 4
    /// Centimetres since the start.
    case distance = 5
    /// Millimetres a second.
    case speed = 6
    case power = 7
    /// Three bytes, which `FITCompressedMotion` unpacks.
    case compressedSpeedAndDistance = 8
    /// As `speed`, with more range.
    case enhancedSpeed = 73
    /// As `altitude`, with more range.
    case enhancedAltitude = 78
    case timestamp = 253

    public static let messageNumber: UInt16 = 20

    /// Altitudes count from 500 m below the sea.
    public static let altitudeOffset = 2500
}

/// The heartbeats since the last record. The profile calls it `hrv`.
public enum FITHeartRateVariability: UInt8, FITMessageType {
    /// An array of milliseconds.
    case beatIntervals = 0

    public static let messageNumber: UInt16 = 78
}
