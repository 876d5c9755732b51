import Quantities

public struct PlannedRide: Equatable, Sendable {
    public let id: String
    public var day: Day
    public let workoutID: String
    /// Shared by the rides that were planned together.
    public let series: String?
    /// By hand, for a ride that paincave did not see.
    public var isTicked: Bool

    public init(id: String, day: Day, workoutID: String, series: String?, isTicked: Bool = false) {
        self.id = id
        self.day = day
        self.workoutID = workoutID
        self.series = series
        self.isTicked = isTicked
    }
}

/// Several weeks of built-in workouts.
public struct TrainingPlan: Sendable {
    public let name: String
    public let summary: String
    /// In each week the workouts come in order of importance, and the second is the long one.
    let weeks: [[String]]

    public static let all = [
        TrainingPlan(
            name: "Build the Base", summary: "Six weeks of endurance and sweet spot, for a start or a comeback.",
            weeks: [
                ["Ramp Test", "Steady Hour", "Tempo Taster", "Lunch Break Base", "Loose Legs"],
                ["Three Twelves", "Base with Sparks", "Cadence Ladder", "Lunch Break Base", "Easy Half Hour"],
                ["Sweet Spot Steps", "Long Valley", "Big Gear", "Cadence Ladder", "Loose Legs"],
                ["Tempo Taster", "Steady Hour", "Lunch Break Base", "Rolling Rest", "Loose Legs"],
                ["Sweet Fifteens", "Two-Hour Sunday", "Three Twelves", "Cadence Ladder", "Easy Half Hour"],
                ["Ramp Test", "Tempo Marathon", "Town Signs", "Lunch Break Base", "Loose Legs"],
            ]),
        TrainingPlan(
            name: "Raise the Ceiling", summary: "Eight weeks of threshold and VO2 max, for riders who already train.",
            weeks: [
                ["Ramp Test", "Long Valley", "Threshold Fives", "Cadence Ladder", "Easy Half Hour"],
                ["Thirty-Thirties", "Tempo Marathon", "Three Tens", "Steady Hour", "Loose Legs"],
                ["Five Threes", "Long Pass", "Over and Under", "Steady Hour", "Easy Half Hour"],
                ["Town Signs", "Steady Hour", "Tempo Taster", "Rolling Rest", "Loose Legs"],
                ["Forty-Twenties", "Two-Hour Sunday", "Threshold Pyramid", "Base with Sparks", "Easy Half Hour"],
                ["Four Fours", "Long Pass", "Two Twenties", "Steady Hour", "Loose Legs"],
                ["Minute Attacks", "Two-Hour Sunday", "Over and Under", "Cadence Ladder", "Easy Half Hour"],
                ["Twenty-Minute Test", "Steady Hour", "Race-Day Openers", "Rolling Rest", "Loose Legs"],
            ]),
    ]

    /// The key workout comes first in each week, easy days part the hard ones, and the long ride takes the weekend if it can.
    public func rides(on weekdays: [Weekday], from start: Day) throws(Problem) -> [(day: Day, workout: String)] {
        let orders = [2: [0], 3: [0, 2], 4: [0, 3, 2], 5: [0, 3, 2, 4]]
        let days = (0..<7).map(start.advanced).filter { weekdays.contains($0.weekday) }
        guard var order = orders[days.count] else { throw Problem("Pick two to five days of the week.") }
        order.insert(
            1, at: days.indices.dropFirst().last { [.saturday, .sunday].contains(days[$0].weekday) } ?? order.count)
        return weeks.enumerated().flatMap { week, names in
            zip(days, order).map { ($0.advanced(by: week * 7), names[$1]) }
        }
    }
}
