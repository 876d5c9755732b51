import Quantities

/// What one workout asks of an exercise.
public struct Goal: Hashable, Sendable {
    public static let setLimits = 1...30

    public let sets: Int
    /// Reps, or seconds. A set that reaches the lower end has met it.
    public let amounts: ClosedRange<Int>
    /// The least weight that meets it. Nil for any, also with help.
    public let kilograms: Double?

    public init(sets: Int, amounts: ClosedRange<Int>, kilograms: Double? = nil) {
        self.sets = sets
        self.amounts = amounts
        self.kilograms = kilograms
    }

    /// For an exercise that nobody has set one for.
    public static func usual(for exercise: Exercise) -> Goal {
        if let step = exercise.step {
            let target = step.target(at: .intermediate)
            return Goal(sets: target.sets, amounts: target.amount...target.amount)
        }
        return Goal(sets: 3, amounts: exercise.isTimed ? 30...30 : 8...12)
    }

    /// With what a person has typed in place of its own figures. One end alone is a fixed number, and the two ends
    /// may come in either order.
    public func changed(sets: Int?, from: Int?, to: Int?, kilograms: Double?) -> Goal {
        let ends = [from, to].compactMap { $0 }
        return Goal(sets: sets ?? self.sets, amounts: ends.extent ?? amounts, kilograms: kilograms)
    }

    func isHeavyEnough(_ set: LoggedSet) -> Bool {
        guard let kilograms else { return true }
        return AddedWeight.reaches(set.kilograms, kilograms)
    }
}
