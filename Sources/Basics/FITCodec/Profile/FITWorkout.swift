/// The message before a workout's steps.
public enum FITWorkout: UInt8, FITMessageType {
    case sport = 4
    case stepCount = 6
    case name = 8
    case subSport = 11
    case description = 17

    public static let messageNumber: UInt16 = 26
}

/// One step of a workout, or an order to repeat the steps before it.
public enum FITWorkoutStep: UInt8, FITMessageType {
    case durationType = 1
    /// Milliseconds, centimetres or kilocalories, by its type. For a repeat, the index of the step to go back to.
    case durationValue = 2
    case targetType = 3
    /// A zone, or zero where the custom range applies. For a repeat, how many times it is ridden in all.
    case targetValue = 4
    case customTargetLow = 5
    case customTargetHigh = 6
    case intensity = 7
    case notes = 8
    case secondaryTargetType = 19
    case secondaryTargetValue = 20
    case secondaryCustomTargetLow = 21
    case secondaryCustomTargetHigh = 22
    case messageIndex = 254

    public static let messageNumber: UInt16 = 27

    /// A custom power target above this is watts plus this. Up to it, it is a percent of FTP.
    public static let wattsOffset = 1000
    /// A custom heart rate above this is beats a minute plus this. Up to it, it is a percent of the maximum.
    public static let bpmOffset = 100
    /// The bits of `messageIndex` that are the index; the rest are flags.
    public static let indexMask = 0x0FFF
}

extension FITWorkoutStep {
    /// What ends a step.
    public struct DurationType: FITEnumeration {
        public static let time = Self(rawValue: 0)
        public static let distance = Self(rawValue: 1)
        public static let calories = Self(rawValue: 4)
        /// The rider ends it.
        public static let open = Self(rawValue: 5)
        /// A repeat that is ridden a given number of times.
        public static let repeatCount = Self(rawValue: 6)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }

        private static let conditionalRepeats = 7...13

        /// A repeat that goes on until some time, distance, energy, heart rate or power is reached.
        public var isConditionalRepeat: Bool { Self.conditionalRepeats.contains(rawValue) }
    }

    /// What a target measures.
    public struct TargetType: FITEnumeration {
        /// Its range is in millimetres a second.
        public static let speed = Self(rawValue: 0)
        public static let heartRate = Self(rawValue: 1)
        /// No target.
        public static let open = Self(rawValue: 2)
        public static let cadence = Self(rawValue: 3)
        public static let power = Self(rawValue: 4)
        public static let threeSecondPower = Self(rawValue: 7)
        public static let tenSecondPower = Self(rawValue: 8)
        public static let thirtySecondPower = Self(rawValue: 9)
        public static let lapPower = Self(rawValue: 10)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }

    /// The part that a step plays in its workout.
    public struct Intensity: FITEnumeration {
        public static let active = Self(rawValue: 0)
        public static let rest = Self(rawValue: 1)
        public static let warmUp = Self(rawValue: 2)
        public static let coolDown = Self(rawValue: 3)
        public static let recovery = Self(rawValue: 4)
        public static let interval = Self(rawValue: 5)

        public let rawValue: Int

        public init(rawValue: Int) { self.rawValue = rawValue }
    }

    /// The four fields of one target. A step has room for two.
    public struct TargetFields: Sendable {
        public static let primary = TargetFields(
            type: .targetType,
            zone: .targetValue,
            low: .customTargetLow,
            high: .customTargetHigh
        )
        public static let secondary = TargetFields(
            type: .secondaryTargetType,
            zone: .secondaryTargetValue,
            low: .secondaryCustomTargetLow,
            high: .secondaryCustomTargetHigh
        )

        public let type: FITWorkoutStep
        public let zone: FITWorkoutStep
        public let low: FITWorkoutStep
        public let high: FITWorkoutStep
    }
}
