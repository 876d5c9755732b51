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
    /// Other apps give a set no id, so ours is made from its reps and time. An export that has nothing new for an
    /// exercise of a workout leaves it alone, so an older one undoes no correction.
    public func changes(to stored: [LoggedSet]) -> [Change] {
        var changes = sets.map(Change.add)
        guard !isOwn else { return changes }

        let storedByPlace = Dictionary(grouping: stored.filter { !$0.writtenName.isEmpty }, by: Place.init)
        for (place, indices) in Dictionary(grouping: sets.indices, by: { Place(sets[$0]) }) {
            guard let olds = storedByPlace[place] else { continue }
            let news = indices.map { sets[$0] }
            guard !Set(olds.map(\.id)).isSuperset(of: news.map(\.id)) else { continue }

            for (index, change) in zip(indices, Revision(from: olds, to: news).changes) {
                changes[index] = change
            }
        }
        return changes
    }
}

/// Works out which stored set each row of a newer export is, within one exercise of one workout.
private struct Revision {
    /// What a set came to.
    private struct Figures: Hashable {
        let reps: Int?
        let seconds: Int?
        let kilograms: Double

        init(_ set: LoggedSet) {
            reps = set.reps
            seconds = set.seconds
            kilograms = set.kilograms
        }
    }

    let olds: [LoggedSet]
    let news: [LoggedSet]

    init(from olds: [LoggedSet], to news: [LoggedSet]) {
        self.olds = olds
        self.news = news
    }

    /// One for each new set. Those that have changed are paired by their order, and the rest are added.
    var changes: [StrengthLog.Change] {
        let unchanged = unchangedPairs
        let paired = Set(unchanged.values)
        var unpaired = olds.indices.filter { !paired.contains($0) }[...]
        var takenIDs = Set(olds.map(\.id))

        return news.enumerated().map { position, new in
            if let same = unchanged[position] {
                return .correct(olds[same], to: olds[same])
            }
            if let former = unpaired.popFirst() {
                return .correct(olds[former], to: Self.corrected(olds[former], by: new))
            }
            var added = new
            while !takenIDs.insert(added.id).inserted {
                added.id = SetID(rawValue: "\(added.id)-at-\(position)")
            }
            return .add(added)
        }
    }

    /// The place of the old set, by that of the new one which it is.
    private var unchangedPairs: [Int: Int] {
        var waiting = Dictionary(grouping: olds.indices.reversed()) { Figures(olds[$0]) }
        var pairs: [Int: Int] = [:]
        for (position, new) in news.enumerated() {
            pairs[position] = waiting[Figures(new)]?.popLast()
        }

        // Such a row is as it first came, so what differs was edited here, and stays.
        let unpaired = waiting.values.joined()
        for position in unpaired where pairs[position] == nil {
            if let new = news[safe: position], ImportedSetIDs.haveSameContent(olds[position].id, new.id) {
                pairs[position] = position
            }
        }
        return pairs
    }

    private static func corrected(_ old: LoggedSet, by new: LoggedSet) -> LoggedSet {
        var corrected = old
        corrected.reps = new.reps
        corrected.seconds = new.seconds
        corrected.isWarmUp = new.isWarmUp
        corrected.details = new.details
        corrected.details.note = old.details.note ?? new.details.note
        return corrected
    }
}
