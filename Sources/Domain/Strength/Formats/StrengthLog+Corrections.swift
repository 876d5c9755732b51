import Quantities

extension StrengthLog {
    /// What an import does with one of the log's sets.
    public enum Change: Equatable, Sendable {
        /// Unless it is there.
        case add(LoggedSet)
        case correct(LoggedSet, to: LoggedSet)
    }

    /// The sets of one exercise in one workout.
    private struct Place: Hashable {
        let day: Day
        let minute: Int?
        let name: String

        init(_ set: LoggedSet) {
            day = set.day
            minute = set.clock.map { $0 / secondsPerMinute }
            name = set.writtenName.essence
        }
    }

    /// Nil for a log with no sets.
    public var days: ClosedRange<Day>? {
        guard let first = sets.map(\.day).min(), let last = sets.map(\.day).max() else { return nil }
        return first...last
    }

    /// One for each set, in the file's order. `stored` are those of its days, with deleted ones, in the order done.
    ///
    /// Other apps give a set no id, so ours is made from what it holds. A correction there shows as one id gone from an
    /// exercise of a workout, and another come. Its sets are then paired by their order.
    public func changes(to stored: [LoggedSet]) -> [Change] {
        let storedByPlace =
            isOwn ? [:] : Dictionary(grouping: stored.filter { !$0.writtenName.isEmpty }, by: Place.init)

        var changes = sets.map(Change.add)
        for (place, indices) in Dictionary(grouping: sets.indices, by: { Place(sets[$0]) }) {
            let olds = storedByPlace[place] ?? []
            let oldIDs = Set(olds.map(\.id))
            let news = Dictionary(indices.map { (sets[$0].id, sets[$0]) }) { first, _ in first }
            // After an earlier correction, a set no longer holds what its id says.
            let isAnyGone = olds.contains { old in
                guard let new = news[old.id] else { return true }
                return new.reps != old.reps || new.seconds != old.seconds
            }
            guard isAnyGone, !oldIDs.isSuperset(of: news.keys) else { continue }

            for (position, index) in indices.enumerated() {
                changes[index] = Self.change(to: olds[safe: position], by: sets[index], at: position, takenIDs: oldIDs)
            }
        }
        return changes
    }

    private static func change(to old: LoggedSet?, by new: LoggedSet, at position: Int, takenIDs: Set<SetID>) -> Change
    {
        guard let old else {
            var added = new
            if takenIDs.contains(new.id) {
                added.id = SetID(rawValue: "\(new.id)-at-\(position)")
            }
            return .add(added)
        }
        // It is as it first came, so any edit made here stays.
        guard !ImportedSetIDs.haveSameContent(old.id, new.id) else { return .correct(old, to: old) }

        var corrected = old
        corrected.reps = new.reps
        corrected.seconds = new.seconds
        corrected.isWarmUp = new.isWarmUp
        return .correct(old, to: corrected)
    }
}
