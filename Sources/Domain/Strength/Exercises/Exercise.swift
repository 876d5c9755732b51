import Quantities
import TextFormats

/// Anything that sets are logged for: a ladder's step, or an exercise that a person has made or imported.
public struct Exercise: Hashable, Sendable {
    public static let mostNameCharacters = 80

    private static let stepsByID: [ExerciseID: Exercise] = Dictionary(
        uniqueKeysWithValues: LadderStep.all.map(Exercise.init).map { ($0.id, $0) }
    )

    public let id: ExerciseID
    /// Nil for one that is on no ladder.
    public let step: LadderStep?
    /// Empty for a ladder's step, whose name is in the catalogue.
    public let ownName: String
    /// Measured in seconds, not in reps.
    public let isTimed: Bool
    /// Works one arm or leg at a time, so that each set is done on both sides.
    public let isPerSide: Bool

    public init(_ step: LadderStep) {
        id = ExerciseID(rawValue: step.id)
        self.step = step
        ownName = ""
        isTimed = step.isHold
        isPerSide = step.isPerSide
    }

    /// Nil if no ladder's step has that id.
    public init?(stepID: ExerciseID) {
        guard let found = Self.stepsByID[stepID] else { return nil }
        self = found
    }

    /// Without an id it gets one made from its name, so that it is the same exercise on every computer.
    public init(ownName: String, id: ExerciseID? = nil, isTimed: Bool = false, isPerSide: Bool = false) {
        self.id = id ?? ExerciseID(rawValue: "own-\(String(stableHashOf: Self.key(of: ownName).utf8))")
        step = nil
        self.ownName = ownName
        self.isTimed = isTimed
        self.isPerSide = isPerSide
    }

    /// The same however a name is spaced or capitalised.
    public static func key(of name: String) -> String {
        let essence = name.essence
        return essence.isEmpty ? name : essence
    }

    /// For a set that has waited on a phone while its exercise was changed. A step never changes.
    public func asItWas(isTimed: Bool, isPerSide: Bool) -> Exercise {
        step == nil ? Exercise(ownName: ownName, id: id, isTimed: isTimed, isPerSide: isPerSide) : self
    }

    /// Refuses to be given sets of which none has its measure, which is reps or seconds.
    public func checkMeasures(_ sets: [LoggedSet]) throws(Problem) {
        let hasReps = sets.contains { $0.reps != nil }
        let hasSeconds = sets.contains { $0.seconds != nil }
        guard hasReps != hasSeconds, hasSeconds != isTimed else { return }
        throw Problem("These sets are counted in \(hasSeconds ? "seconds" : "reps"), and need an exercise that is.")
    }

    /// Those on which each set is done, the usual first one first. Empty unless it is one-sided.
    public var sides: [LoggedSet.Side] { isPerSide ? [.right, .left] : [] }
}

extension LadderStep {
    public var exercise: Exercise { Exercise(self) }
}
