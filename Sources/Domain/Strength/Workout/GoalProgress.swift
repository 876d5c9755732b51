/// How far one workout has come with an assignment.
public struct GoalProgress: Equatable, Sendable {
    public enum Outcome: Equatable, Sendable {
        /// Sets are left to do.
        case underWay
        /// The sets are done, and the best of them lack so many reps or seconds in all.
        case short(by: Int)
        /// The sets are done, but not enough of them with the goal's weight, or without help.
        case lighter
        case met
    }

    public let assignment: Assignment
    public let setsDone: Int
    public let outcome: Outcome

    /// `sets` are those of one workout.
    init(_ assignment: Assignment, sets: [LoggedSet]) {
        let goal = assignment.goal
        let setsBySide = Self.setsBySide(of: assignment, in: sets)
        let heavyBySide = setsBySide.map { $0.filter(goal.isHeavyEnough) }
        self.assignment = assignment
        setsDone = setsBySide.map(\.count).min() ?? 0

        let counted = heavyBySide.flatMap { $0.map(\.amount).sorted(by: >).prefix(goal.sets) }
        let shortfall = counted.map { max(0, goal.amounts.lowerBound - $0) }.reduce(0, +)
        if setsDone < goal.sets {
            outcome = .underWay
        } else if heavyBySide.contains(where: { $0.count < goal.sets }) {
            outcome = .lighter
        } else {
            outcome = shortfall > 0 ? .short(by: shortfall) : .met
        }
    }

    /// Enough sets were done, however short they fell.
    public var isComplete: Bool { outcome != .underWay }

    /// One list, or one for each side. A set that names no side was done on both.
    private static func setsBySide(of assignment: Assignment, in sets: [LoggedSet]) -> [[LoggedSet]] {
        let exercise = assignment.exercise
        let counting = sets.filter { $0.exercise.id == exercise.id && ($0.isWorkSet || assignment.isWarmUp) }
        guard exercise.isPerSide else { return [counting] }
        return exercise.sides.map { side in
            counting.filter { $0.side == nil || $0.side == side }
        }
    }
}
