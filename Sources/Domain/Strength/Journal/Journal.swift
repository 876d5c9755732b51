import Quantities
import TextFormats

/// The sets of one workout. Ours are a day's sets; another app's share a start, or with none a name.
public struct StrengthSession: Sendable {
    public let day: Day
    public let sets: [LoggedSet]

    /// Oldest first.
    public static func grouping(_ sets: [LoggedSet]) -> [StrengthSession] {
        struct Key: Hashable { let day: Day, workout: String?, clock: Int? }
        return Dictionary(grouping: sets) {
            Key(
                day: $0.day, workout: $0.clock == nil ? $0.details.workout?.essence : nil,
                clock: $0.details.workout == nil ? nil : $0.clock)
        }
        .map { StrengthSession(day: $0.key.day, sets: $0.value) }
        .sorted { ($0.day, $0.clock ?? 0, $0.title) < ($1.day, $1.clock ?? 0, $1.title) }
    }

    public var title: String { sets.first?.details.workout.flatMap { $0.isEmpty ? nil : $0 } ?? "Strength" }
    public var clock: Int? { sets.compactMap(\.clock).min() }

    /// As the file says, or else the time between sets, where a break counts for five minutes at most and a set with
    /// no time for two.
    public var seconds: Int {
        if let written = sets.first?.details.workoutSeconds, written > 0 { return written }
        let clocks = Set(sets.compactMap(\.clock)).sorted()
        return zip(clocks, clocks.dropFirst()).reduce(0) { $0 + min(300, $1.1 - $1.0) }
            + (sets.count - max(0, clocks.count - 1)) * 120
    }
}

/// What can be read from all of a person's sets.
public struct Journal: Sendable {
    public let sessions: [StrengthSession]
    private let byExercise: [Exercise: [(day: Day, sets: [LoggedSet])]]

    public init(_ sets: [LoggedSet]) {
        sessions = StrengthSession.grouping(sets)
        var found: [Exercise: [(day: Day, sets: [LoggedSet])]] = [:]
        for session in sessions {
            for case (let exercise?, let sets) in Dictionary(
                grouping: session.sets.filter { !$0.isWarmUp }, by: \.exercise)
            {
                found[exercise, default: []].append((session.day, sets))
            }
        }
        byExercise = found
    }

    /// Work sets, by workout, oldest first.
    public func history(of exercise: Exercise) -> [(day: Day, sets: [LoggedSet])] { byExercise[exercise] ?? [] }

    /// The best single set, on the first day that it was done.
    public func record(of exercise: Exercise) -> LoggedSet? {
        history(of: exercise).flatMap(\.sets).max { $0.amount < $1.amount }
    }

    public func highestLevelMet(of exercise: Exercise) -> Level? {
        Level.allCases.last { level in history(of: exercise).contains { Rung(exercise, level).isMet(by: $0.sets) } }
    }

    /// For each workout, the step plus how near its best set came to that step's top target.
    public func climb(of ladder: Ladder) -> [(day: Day, height: Double, best: LoggedSet)] {
        let points = ladder.exercises.flatMap { exercise in
            history(of: exercise).compactMap { day, sets in
                sets.max { $0.amount < $1.amount }.map { best in
                    (
                        day: day,
                        height: Double(exercise.step)
                            + min(1, Double(best.amount) / Double(exercise.target(at: .progression).amount)), best: best
                    )
                }
            }
        }
        return Dictionary(grouping: points, by: \.day).values.compactMap { $0.max { $0.height < $1.height } }.sorted {
            $0.day < $1.day
        }
    }

    /// Weeks in a row with a workout. The present week breaks nothing until it is over.
    public func streaks(today: Day, weekStart: Weekday) -> (current: Int, longest: Int) {
        let thisWeek = today.startOfWeek(beginningOn: weekStart)
        var (run, longest, last) = (0, 0, Day?.none)
        for week in Set(sessions.map { $0.day.startOfWeek(beginningOn: weekStart) }).sorted() where week <= thisWeek {
            run = last?.distance(to: week) == 7 ? run + 1 : 1
            (longest, last) = (max(longest, run), week)
        }
        return (last.map { $0.distance(to: thisWeek) <= 7 } == true ? run : 0, longest)
    }
}
