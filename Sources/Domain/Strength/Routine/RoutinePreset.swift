import Quantities

/// A ready-made week to start from.
public struct RoutinePreset: Sendable {
    /// The gentlest first.
    public static let ready = [firstSteps, fullBody, threePairs, oneADay]

    private static let pairs: [[Ladder]] = [[.pushUp, .legRaise], [.pullUp, .squat], [.handstand, .bridge]]

    private static let firstSteps = RoutinePreset(
        id: "first-steps",
        name: "First steps",
        summary: "Monday and Friday, four ladders",
        days: [.monday: pairs[0], .friday: pairs[1]]
    )

    private static let fullBody = RoutinePreset(
        id: "full-body",
        name: "Full body",
        summary: "Monday, Wednesday and Friday, everything each time",
        routines: [
            Routine(
                id: "full-body",
                name: "Full body",
                weekdays: [.monday, .wednesday, .friday],
                slots: [
                    Routine.Slot(.ladder(.pullUp), isPairedWithNext: true),
                    Routine.Slot(.ladder(.squat)),
                    Routine.Slot(.ladder(.pushUp), isPairedWithNext: true),
                    Routine.Slot(.ladder(.hinge)),
                    Routine.Slot(.ladder(.legRaise)),
                ]
            )
        ]
    )

    private static let threePairs = RoutinePreset(
        id: "three-pairs",
        name: "Three pairs",
        summary: "Monday, Wednesday and Friday, two ladders each",
        days: [.monday: pairs[0], .wednesday: pairs[1], .friday: pairs[2]]
    )

    private static let oneADay = RoutinePreset(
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

    public let id: Identifier<RoutinePreset>
    public let name: String
    /// One line about it.
    public let summary: String
    public let routines: [Routine]

    /// Spreads the ladders over the chosen days. With fewer than three, the two hardest wait.
    public static func on(_ chosen: [Weekday]) -> RoutinePreset {
        let groups = chosen.count == 1 ? [pairs[0] + pairs[1]] : pairs
        let trainingDays = Weekday.allCases.filter(chosen.contains)
        var days: [Weekday: [Ladder]] = [:]
        for (index, day) in trainingDays.enumerated() {
            days[day] = groups[index % groups.count]
        }
        return RoutinePreset(id: "own-days", name: "My days", summary: "", days: days)
    }
}

extension RoutinePreset {
    fileprivate init(id: Identifier<RoutinePreset>, name: String, summary: String, days: [Weekday: [Ladder]]) {
        let routines = Weekday.allCases.compactMap { day in days[day].map { Routine(on: day, ladders: $0) } }
        self.init(id: id, name: name, summary: summary, routines: routines)
    }
}

extension Routine {
    /// One day's ladders, with no name.
    public init(on day: Weekday, ladders: [Ladder]) {
        self.init(
            id: RoutineID(rawValue: "day-\(day.rawValue)"), weekdays: [day], slots: ladders.map { Slot(.ladder($0)) })
    }
}
