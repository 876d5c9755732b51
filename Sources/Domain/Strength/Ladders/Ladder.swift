/// One of the six movements, each with ten steps from the easiest to the hardest. The raw values are stored.
public enum Ladder: String, CaseIterable, Sendable {
    case pushUp = "push-up"
    case pullUp = "pull-up"
    case legRaise = "leg-raise"
    case squat
    case bridge
    case handstand = "handstand-push-up"

    /// The easiest first.
    public var steps: [LadderStep] {
        LadderStep.numbers.map { LadderStep(self, number: $0) }
    }
}

/// One of the three targets that every step has. The raw values are stored.
public enum Level: Int, CaseIterable, Comparable, Sendable {
    case beginner = 1
    case intermediate
    case progression

    public static func < (lhs: Level, rhs: Level) -> Bool { lhs.rawValue < rhs.rawValue }
}
