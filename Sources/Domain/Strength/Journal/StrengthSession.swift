import Quantities
import TextFormats

/// The sets of one workout. Ours are a day's sets; another app's share a start, or with none a name.
public struct StrengthSession: Sendable {
    /// What the sets of one session have in common.
    private struct Key: Hashable {
        let day: Day
        var workoutName: String?
        var start: Int?

        init(_ set: LoggedSet) {
            day = set.day
            guard let workout = set.details.workout else { return }
            if let clock = set.clock {
                start = clock
            } else {
                workoutName = workout.essence
            }
        }
    }

    private static let longestBreakSeconds = 5 * secondsPerMinute
    private static let secondsPerUntimedSet = 2 * secondsPerMinute
    /// A set is logged when it is over, so the workout began about this long before the first.
    private static let leadInSeconds = secondsPerMinute

    public let day: Day
    public let sets: [LoggedSet]

    /// Oldest first.
    public static func grouping(_ sets: [LoggedSet]) -> [StrengthSession] {
        let groups = Dictionary(grouping: sets, by: Key.init)
        let sessions = groups.map { key, sets in StrengthSession(day: key.day, sets: sets) }
        return sessions.sorted { $0.comesBefore($1) }
    }

    /// The name that another app gave it.
    public var name: String? {
        guard let name = sets.first?.details.workout, !name.isEmpty else { return nil }
        return name
    }

    public var title: String { name ?? "Strength" }

    /// Each once, since some apps repeat an exercise's note in all its sets.
    public var notes: [String] {
        var seen: Set<String> = []
        return sets.compactMap(\.details.note).filter { seen.insert($0).inserted }
    }

    /// The earliest set's time, in seconds after midnight. Nil if no set has one.
    public var clock: Int? { sets.compactMap(\.clock).min() }

    /// As the file says, or else the time between sets, where a break counts for five minutes at most and a set with
    /// no time for two.
    public var seconds: Int {
        if let writtenSeconds, writtenSeconds > 0 {
            return writtenSeconds
        }
        let clocks = Set(sets.compactMap(\.clock)).sorted()
        let breaks = zip(clocks, clocks.dropFirst()).map { earlier, later in
            min(Self.longestBreakSeconds, later - earlier)
        }
        let untimedSets = sets.count - breaks.count
        return breaks.reduce(0, +) + untimedSets * Self.secondsPerUntimedSet
    }

    /// When it took place, in Unix time: as long as the file says, or else from a minute before the first set was
    /// logged to the last. Nil if no set has a time.
    ///
    /// - Parameter fallbackUTCOffset: For a set that has no offset of its own. It is given the set's clock time, read
    ///   as if that were UTC.
    public func timeSpan(fallbackUTCOffset: (_ localTime: Int) -> Int) -> ClosedRange<Int>? {
        let moments = sets.compactMap { set -> Int? in
            guard let clock = set.clock else { return nil }
            let localTime = day.number * secondsPerDay + clock
            let utcOffset = set.utcOffset ?? fallbackUTCOffset(localTime)
            return localTime - utcOffset
        }
        guard let first = moments.min(), let last = moments.max() else { return nil }
        if let writtenSeconds, writtenSeconds >= 0 {
            return first...(first + writtenSeconds)
        }
        return (first - Self.leadInSeconds)...last
    }

    private var writtenSeconds: Int? { sets.first?.details.workoutSeconds }

    private func comesBefore(_ other: StrengthSession) -> Bool {
        (day, clock ?? 0, title) < (other.day, other.clock ?? 0, other.title)
    }
}
