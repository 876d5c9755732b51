import Quantities

extension StrengthLog {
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

    /// For each set that was corrected in the other app, by its id here: the stored set that it used to be.
    ///
    /// Those apps give a set no id, so ours is made from what it holds. A correction then shows as one set gone from a
    /// workout, and another come.
    public func formerSelves(among stored: [LoggedSet]) -> [SetID: LoggedSet] {
        guard app != LogColumns.App.paincave.rawValue else { return [:] }

        let ownIDs = Set(sets.map(\.id))
        let storedIDs = Set(stored.map(\.id))
        let vanished = stored.filter { !$0.writtenName.isEmpty && !ownIDs.contains($0.id) }
        let gone = Dictionary(grouping: vanished, by: Place.init)
        let come = Dictionary(grouping: sets.filter { !storedIDs.contains($0.id) }, by: Place.init)

        var formerSelves: [SetID: LoggedSet] = [:]
        for (place, olds) in gone {
            for (new, old) in zip(come[place] ?? [], olds) {
                formerSelves[new.id] = old
            }
        }
        return formerSelves
    }
}
