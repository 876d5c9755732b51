/// A movement, in steps from the easiest to the hardest. The raw values are stored.
public enum Ladder: String, CaseIterable, Sendable {
    case pushUp = "push-up"
    case pullUp = "pull-up"
    case legRaise = "leg-raise"
    case squat
    case bridge
    case handstand = "handstand-push-up"
    case dip
    case row
    case hinge
    case plank

    /// The heart of the program, which every person sees. The others are there for whoever adds them.
    public static let main: [Ladder] = [.pushUp, .pullUp, .legRaise, .squat, .bridge, .handstand]

    public var stepNumbers: ClosedRange<Int> { 1...Progressions.targets(of: self).count }

    /// The easiest first.
    public var steps: [LadderStep] {
        stepNumbers.map { LadderStep(self, number: $0) }
    }
}

/// One of the three targets that every step has. The raw values are stored.
public enum Level: Int, CaseIterable, Comparable, Sendable {
    case beginner = 1
    case intermediate
    case progression

    public static func < (lhs: Level, rhs: Level) -> Bool { lhs.rawValue < rhs.rawValue }
}
