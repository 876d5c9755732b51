import Quantities

/// Which ladders are trained on which days of the week.
public struct Routine: Sendable {
    /// The routines to pick from, the gentlest first.
    public static let ready = [firstSteps, threePairs, oneADay]

    private static let pairs: [[Ladder]] = [[.pushUp, .legRaise], [.pullUp, .squat], [.handstand, .bridge]]

    private static let firstSteps = Routine(
        id: "first-steps",
        name: "First steps",
        summary: "Monday and Friday, four ladders",
        days: [.monday: pairs[0], .friday: pairs[1]]
    )

    private static let threePairs = Routine(
        id: "three-pairs",
        name: "Three pairs",
        summary: "Monday, Wednesday and Friday, all six",
        days: [.monday: pairs[0], .wednesday: pairs[1], .friday: pairs[2]]
    )

    private static let oneADay = Routine(
        id: "one-a-day",
        name: "One a day",
        summary: "Six short days, Sunday off",
        days: [
            .monday: [.pullUp],
            .tuesday: [.bridge],
            .wednesday: [.handstand],
            .thursday: [.legRaise],
            .friday: [.squat],
            .saturday: [.pushUp],
        ]
    )

    public let id: Identifier<Routine>
    public let name: String
    /// One line about it.
    public let summary: String
    /// Rest days are left out.
    public let days: [Weekday: [Ladder]]

    /// Spreads the ladders over the chosen days. With fewer than three, the two hardest wait.
    public static func on(_ chosen: [Weekday]) -> Routine {
        let groups = chosen.count == 1 ? [pairs[0] + pairs[1]] : pairs
        let trainingDays = Weekday.allCases.filter(chosen.contains)
        var days: [Weekday: [Ladder]] = [:]
        for (index, day) in trainingDays.enumerated() {
            days[day] = groups[index % groups.count]
        }
        return Routine(id: "own-days", name: "My days", summary: "", days: days)
    }
}
