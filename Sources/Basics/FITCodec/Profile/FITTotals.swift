/// A lap or a session. They have these fields in common, but under different numbers.
public protocol FITTotalsMessageType: FITSportMessageType {
    static var eventAction: Self { get }
    static var startTime: Self { get }
    /// Milliseconds, with pauses.
    static var totalElapsedTime: Self { get }
    /// Milliseconds, without pauses.
    static var totalTimerTime: Self { get }
    /// Centimetres.
    static var totalDistance: Self { get }
    /// Strokes, in rowing and skiing.
    static var totalCycles: Self { get }
    /// Kilocalories.
    static var totalCalories: Self { get }
    /// Millimetres a second.
    static var averageSpeed: Self { get }
    /// Millimetres a second.
    static var maxSpeed: Self { get }
    static var averageHeartRate: Self { get }
    static var maxHeartRate: Self { get }
    static var averageCadence: Self { get }
    static var maxCadence: Self { get }
    static var averagePower: Self { get }
    static var maxPower: Self { get }
    static var timestamp: Self { get }
}

/// The totals of one lap.
public enum FITLap: UInt8, FITTotalsMessageType {
    case eventKind = 0
    case eventAction = 1
    case startTime = 2
    case totalElapsedTime = 7
    case totalTimerTime = 8
    case totalDistance = 9
    case totalCycles = 10
    case totalCalories = 11
    case averageSpeed = 13
    case maxSpeed = 14
    case averageHeartRate = 15
    case maxHeartRate = 16
    case averageCadence = 17
    case maxCadence = 18
    case averagePower = 19
    case maxPower = 20
    /// As a workout step's.
    case intensity = 23
    case trigger = 24
    case sport = 25
    case normalizedPower = 33
    case subSport = 39
    /// Joules.
    case totalWork = 41
    case timestamp = 253
    case messageIndex = 254

    public static let messageNumber: UInt16 = 19

    /// What ended a lap.
    public struct Trigger: FITEnumeration {
        public static let time = Self(rawValue: 1)
        public static let sessionEnd = Self(rawValue: 7)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }
}

/// The totals of one sport in an activity.
public enum FITSession: UInt8, FITTotalsMessageType {
    case eventKind = 0
    case eventAction = 1
    case startTime = 2
    case sport = 5
    case subSport = 6
    case totalElapsedTime = 7
    case totalTimerTime = 8
    case totalDistance = 9
    case totalCycles = 10
    case totalCalories = 11
    case averageSpeed = 14
    case maxSpeed = 15
    case averageHeartRate = 16
    case maxHeartRate = 17
    case averageCadence = 18
    case maxCadence = 19
    case averagePower = 20
    case maxPower = 21
    case firstLapIndex = 25
    case lapCount = 26
    case trigger = 28
    case normalizedPower = 34
    /// Tenths.
    case trainingStressScore = 35
    /// Thousandths.
    case intensityFactor = 36
    case thresholdPower = 45
    /// Joules.
    case totalWork = 48
    case timestamp = 253
    case messageIndex = 254

    public static let messageNumber: UInt16 = 18

    /// What ended a session.
    public struct Trigger: FITEnumeration {
        public static let activityEnd = Self(rawValue: 0)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }
}

/// The message that closes an activity.
public enum FITActivity: UInt8, FITMessageType {
    /// Milliseconds, without pauses.
    case totalTimerTime = 0
    case sessionCount = 1
    case type = 2
    case eventKind = 3
    case eventAction = 4
    /// The timestamp plus the UTC offset.
    case localTimestamp = 5
    case timestamp = 253

    public static let messageNumber: UInt16 = 34

    /// The values of `type`.
    public struct ActivityType: FITEnumeration {
        public static let manual = Self(rawValue: 0)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }
}
