import Quantities

public struct Routine: Sendable {
    public let name: String
    public let summary: String
    public let days: [Weekday: [Ladder]]

    public static let ready = [
        Routine(
            name: "First steps", summary: "Monday and Friday, four ladders",
            days: [.monday: [.pushUp, .legRaise], .friday: [.pullUp, .squat]]),
        Routine(
            name: "Three pairs", summary: "Monday, Wednesday and Friday, all six",
            days: [.monday: pairs[0], .wednesday: pairs[1], .friday: pairs[2]]),
        Routine(
            name: "One a day", summary: "Six short days, Sunday off",
            days: [
                .monday: [.pullUp], .tuesday: [.bridge], .wednesday: [.handstand], .thursday: [.legRaise],
                .friday: [.squat], .saturday: [.pushUp],
            ]),
    ]

    private static let pairs: [[Ladder]] = [[.pushUp, .legRaise], [.pullUp, .squat], [.handstand, .bridge]]

    /// Spreads the ladders over the chosen days. With fewer than three, the two hardest wait.
    public static func on(_ chosen: [Weekday]) -> Routine {
        let groups = chosen.count == 1 ? [pairs[0] + pairs[1]] : pairs
        let days = Weekday.allCases.filter(chosen.contains).enumerated().map { ($1, groups[$0 % groups.count]) }
        return Routine(name: "My days", summary: "", days: Dictionary(uniqueKeysWithValues: days))
    }
}
