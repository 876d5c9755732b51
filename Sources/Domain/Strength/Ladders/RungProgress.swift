/// How far one workout has come with a rung.
public struct RungProgress: Equatable, Sendable {
    public enum Outcome: Equatable, Sendable {
        /// Sets are left to do.
        case underWay
        /// The sets are done, and the best of them lack so many reps or seconds in all.
        case short(by: Int)
        case met
    }

    public let rung: Rung
    public let setsDone: Int
    public let outcome: Outcome

    /// `sets` are those of one workout.
    init(_ rung: Rung, sets: [LoggedSet]) {
        let amountsBySide = rung.step.amountsBySide(in: sets)
        self.rung = rung
        setsDone = amountsBySide.map(\.count).min() ?? 0

        let counted = amountsBySide.flatMap { $0.sorted(by: >).prefix(rung.target.sets) }
        let shortfall = counted.map { max(0, rung.target.amount - $0) }.reduce(0, +)
        if setsDone < rung.target.sets {
            outcome = .underWay
        } else {
            outcome = shortfall > 0 ? .short(by: shortfall) : .met
        }
    }

    /// Enough work sets were done, however short they fell.
    public var isComplete: Bool { outcome != .underWay }
}

extension LadderStep {
    /// Of its work sets: one list, or one for each side. A set that names no side was done on both.
    fileprivate func amountsBySide(in sets: [LoggedSet]) -> [[Int]] {
        let workSets = sets.filter { $0.isWorkSet(of: self) && $0.kilograms >= 0 }
        guard isPerSide else { return [workSets.map(\.amount)] }
        return sides.map { side in
            workSets.filter { $0.side == nil || $0.side == side }.map(\.amount)
        }
    }
}
