import Quantities

/// The raw values are stored.
public enum Ladder: String, CaseIterable, Codable, CodingKeyRepresentable, Sendable {
    case pushUp = "push-up"
    case pullUp = "pull-up"
    case legRaise = "leg-raise"
    case squat, bridge
    case handstand = "handstand-push-up"

    public var exercises: [Exercise] { Exercise.steps.map { Exercise(self, step: $0) } }
}

public enum Level: Int, CaseIterable, Codable, Comparable, Sendable {
    case beginner = 1
    case intermediate, progression

    public static func < (lhs: Level, rhs: Level) -> Bool { lhs.rawValue < rhs.rawValue }
}

/// One step of one ladder.
public struct Exercise: Hashable, Sendable {
    public static let steps = 1...10
    public static let all = Ladder.allCases.flatMap(\.exercises)

    public let ladder: Ladder
    public let step: Int

    public init(_ ladder: Ladder, step: Int) {
        self.ladder = ladder
        self.step = step.clamped(to: Self.steps)
    }

    public init?(id: String) {
        guard let found = Self.byID[id] else { return nil }
        self = found
    }

    /// Such as "push-up-5". It never changes.
    public var id: String { "\(ladder.rawValue)-\(step)" }

    public var isHold: Bool { ladder == .handstand && step <= 3 }
    public var isPerSide: Bool { step >= 7 && ladder != .legRaise && ladder != .bridge }
    public var needsBar: Bool { ladder == .pullUp && step >= 3 || ladder == .legRaise && step >= 6 }
    public var loadsNeck: Bool {
        ladder == .squat && step == 1 || ladder == .bridge && step == 4 || ladder == .handstand && step == 1
    }
    public var risksFall: Bool { ladder == .handstand || ladder == .bridge && step >= 7 }

    public func target(at level: Level) -> (sets: Int, amount: Int) {
        Progressions.targets(of: ladder)[step - 1][level.rawValue - 1]
    }

    private static let byID = Dictionary(uniqueKeysWithValues: all.map { ($0.id, $0) })
}

/// A place on a ladder.
public struct Rung: Hashable, Sendable {
    public let exercise: Exercise
    public let level: Level

    public init(_ exercise: Exercise, _ level: Level = .beginner) {
        self.exercise = exercise
        self.level = level
    }

    public var target: (sets: Int, amount: Int) { exercise.target(at: level) }

    /// Nil at the top.
    public var next: Rung? {
        if let level = Level(rawValue: level.rawValue + 1) { return Rung(exercise, level) }
        return exercise.step == Exercise.steps.upperBound
            ? nil : Rung(Exercise(exercise.ladder, step: exercise.step + 1))
    }

    /// Work sets of this exercise, where a one-sided set counts once both sides are done.
    public func setsDone(in sets: [LoggedSet], reaching amount: Int = 1) -> Int {
        let own = sets.filter { $0.exercise == exercise && !$0.isWarmUp && $0.amount >= amount }
        guard exercise.isPerSide else { return own.count }
        return min(own.count { $0.side != .left }, own.count { $0.side != .right })
    }

    public func isComplete(in sets: [LoggedSet]) -> Bool { setsDone(in: sets) >= target.sets }

    /// In one workout, enough work sets each reached the target.
    public func isMet(by sets: [LoggedSet]) -> Bool { setsDone(in: sets, reaching: target.amount) >= target.sets }
}
