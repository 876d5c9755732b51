import Quantities

/// The reps or seconds to offer for the coming sets of a rung.
public struct SetSuggestion: Equatable, Sendable {
    public let rung: Rung
    /// The work sets of the latest workout on an earlier day. Empty if there was none.
    public let lastTime: [Int]
    /// The same, with one for each side of a one-sided set that named none.
    private let lastTurns: [Int]

    public init(for rung: Rung, on day: Day, journal: Journal) {
        let latest = journal.history(of: rung.exercise).last { $0.day < day }
        self.rung = rung
        lastTime = latest?.sets.map(\.amount) ?? []
        lastTurns = (latest?.sets ?? []).flatMap { set in
            let isBothSides = rung.exercise.isPerSide && set.side == nil
            return isBothSides ? [set.amount, set.amount] : [set.amount]
        }
    }

    /// One for each work set or side in turn: last time's, or at first the target.
    /// Any further one repeats the one before it.
    public var amounts: [Int] {
        lastTurns.isEmpty ? [rung.target.amount] : lastTurns
    }
}
