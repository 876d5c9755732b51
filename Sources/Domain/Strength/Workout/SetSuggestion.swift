import Quantities

/// The reps or seconds to offer for the coming sets of a rung.
public struct SetSuggestion: Equatable, Sendable {
    public let rung: Rung
    /// The work sets of the latest workout on an earlier day. Empty if there was none.
    public let lastTime: [Int]

    public init(for rung: Rung, on day: Day, journal: Journal) {
        let latest = journal.history(of: rung.exercise).last { $0.day < day }
        self.rung = rung
        lastTime = latest?.sets.map(\.amount) ?? []
    }

    /// One for each work set in turn: last time's, or at first the target. Any further set repeats the one before it.
    public var amounts: [Int] {
        lastTime.isEmpty ? [rung.target.amount] : lastTime
    }
}
