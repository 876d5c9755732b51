import Quantities

/// The reps or seconds to offer for the coming sets of a rung.
public struct SetSuggestion: Equatable, Sendable {
    /// The first so many workouts of an exercise show its cautions unasked.
    private static let workoutsWhileNew = 3

    public let rung: Rung
    public let isNewToPerson: Bool
    /// The work sets of the latest workout on an earlier day. Empty if there was none.
    public let lastTime: [Int]
    /// The same, with one for each side of a one-sided set that named none.
    private let lastTurns: [Int]

    public init(for rung: Rung, on day: Day, sets: [LoggedSet]) {
        let earlier = StrengthSession.grouping(sets.filter { $0.isWorkSet(of: rung.step) && $0.day < day })
        let latest = earlier.last
        isNewToPerson = earlier.count < Self.workoutsWhileNew
        self.rung = rung
        lastTime = latest?.sets.map(\.amount) ?? []
        lastTurns = (latest?.sets ?? []).flatMap { set in
            let isBothSides = rung.step.isPerSide && set.side == nil
            return isBothSides ? [set.amount, set.amount] : [set.amount]
        }
    }

    /// One for each work set or side in turn: last time's, or at first the target.
    /// Any further one repeats the one before it.
    public var amounts: [Int] {
        lastTurns.isEmpty ? [rung.target.amount] : lastTurns
    }
}
