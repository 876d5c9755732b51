import Quantities

/// Each day's best sets of one exercise, oldest first. Over a long history, each point is the best of several days.
public struct ExerciseTrend: Equatable, Sendable {
    private static let mostPoints = 200

    /// The sets with the most reps or seconds. One without help comes before any with it.
    public let longest: [Performance]
    /// Empty if no set has had weight or help.
    public let heaviest: [Performance]

    public init(longest: [Performance], heaviest: [Performance]) {
        self.longest = longest
        self.heaviest = heaviest
    }

    /// `sets` are of one exercise.
    public init(_ sets: [LoggedSet]) {
        let performances = sets.compactMap(Performance.init)
        let periods = Self.periods(of: performances)
        let hasWeight = performances.contains { $0.kilograms != 0 }
        self.init(
            longest: periods.compactMap { $0.max(by: Self.isShorter) },
            heaviest: hasWeight ? periods.compactMap { $0.max(by: Self.isLighter) } : []
        )
    }

    private static func periods(of performances: [Performance]) -> [[Performance]] {
        let days = Dictionary(grouping: performances, by: \.day).sorted { $0.key < $1.key }
        let daysPerPoint = max(1, (days.count + mostPoints - 1) / mostPoints)
        return stride(from: 0, to: days.count, by: daysPerPoint).map { start in
            days[start...].prefix(daysPerPoint).flatMap(\.value)
        }
    }

    private static func isShorter(_ first: Performance, than second: Performance) -> Bool {
        guard first.isHelped == second.isHelped else { return first.isHelped }
        return (first.amount, first.kilograms) < (second.amount, second.kilograms)
    }

    private static func isLighter(_ first: Performance, than second: Performance) -> Bool {
        (first.kilograms, first.amount) < (second.kilograms, second.amount)
    }
}
