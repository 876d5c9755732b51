import Quantities

/// What one work set came to.
public struct Performance: Equatable, Sendable {
    public let day: Day
    /// Reps, or seconds for a timed exercise.
    public let amount: Int
    /// Negative for help.
    public let kilograms: Double

    public init(day: Day, amount: Int, kilograms: Double) {
        self.day = day
        self.amount = amount
        self.kilograms = kilograms
    }

    /// Nil for a warm-up, and for a set that lacks what its exercise is measured in.
    public init?(_ set: LoggedSet) {
        guard set.isWorkSet else { return nil }
        self.init(day: set.day, amount: set.amount, kilograms: set.kilograms)
    }

    public var isHelped: Bool { kilograms < 0 }

    func matchesOrBeats(_ other: Performance) -> Bool {
        if other.isHelped, !isHelped { return true }
        return AddedWeight.reaches(kilograms, other.kilograms) && amount >= other.amount
    }
}

/// An exercise's sets that no other has matched in both weight and amount, each on the first day that it was done.
/// Once it has been done without help, a set with help is no record.
public struct Records: Equatable, Sendable {
    /// The lightest first, which is also the one with the most reps or seconds.
    public private(set) var bests: [Performance] = []

    /// `performances` are oldest first.
    public init(_ performances: some Sequence<Performance> = []) {
        for performance in performances where !isMatched(performance) {
            bests.removeAll(where: performance.matchesOrBeats)
            bests.append(performance)
        }
        bests.sort { $0.kilograms < $1.kilograms }
    }

    /// Whether a set with help can still be a record.
    public var doesHelpCount: Bool { bests.allSatisfy(\.isHelped) }

    /// The first workout of an exercise sets no record, since there is none to beat.
    public func isBeaten(by performance: Performance) -> Bool {
        !bests.isEmpty && !isMatched(performance)
    }

    private func isMatched(_ performance: Performance) -> Bool {
        bests.contains { $0.matchesOrBeats(performance) }
    }
}
