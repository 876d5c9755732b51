import Quantities

/// Several weeks of built-in workouts.
public struct TrainingPlan: Sendable {
    /// One of the plan's workouts, on the day that it falls on.
    public struct Ride: Hashable, Sendable {
        public let day: Day
        public let workoutID: WorkoutID

        public init(day: Day, workoutID: WorkoutID) {
            self.day = day
            self.workoutID = workoutID
        }
    }

    /// A workout's part in its week. Each week lists its workouts in this order.
    private enum Role: Int {
        case key, long, secondKey, easy, recovery
    }

    public let name: String
    public let summary: String
    /// The workouts' names.
    private let weeks: [[String]]

    public static let all = [
        TrainingPlan(
            name: "Build the Base",
            summary: "Six weeks of endurance and sweet spot, for a start or a comeback.",
            weeks: [
                ["Ramp Test", "Steady Hour", "Tempo Taster", "Lunch Break Base", "Loose Legs"],
                ["Three Twelves", "Base with Sparks", "Cadence Ladder", "Lunch Break Base", "Easy Half Hour"],
                ["Sweet Spot Steps", "Long Valley", "Big Gear", "Cadence Ladder", "Loose Legs"],
                ["Tempo Taster", "Steady Hour", "Lunch Break Base", "Rolling Rest", "Loose Legs"],
                ["Sweet Fifteens", "Two-Hour Sunday", "Three Twelves", "Cadence Ladder", "Easy Half Hour"],
                ["Ramp Test", "Tempo Marathon", "Town Signs", "Lunch Break Base", "Loose Legs"],
            ]
        ),
        TrainingPlan(
            name: "Raise the Ceiling",
            summary: "Eight weeks of threshold and VO2 max, for riders who already train.",
            weeks: [
                ["Ramp Test", "Long Valley", "Threshold Fives", "Cadence Ladder", "Easy Half Hour"],
                ["Thirty-Thirties", "Tempo Marathon", "Three Tens", "Steady Hour", "Loose Legs"],
                ["Five Threes", "Long Pass", "Over and Under", "Steady Hour", "Easy Half Hour"],
                ["Town Signs", "Steady Hour", "Tempo Taster", "Rolling Rest", "Loose Legs"],
                ["Forty-Twenties", "Two-Hour Sunday", "Threshold Pyramid", "Base with Sparks", "Easy Half Hour"],
                ["Four Fours", "Long Pass", "Two Twenties", "Steady Hour", "Loose Legs"],
                ["Minute Attacks", "Two-Hour Sunday", "Over and Under", "Cadence Ladder", "Easy Half Hour"],
                ["Twenty-Minute Test", "Steady Hour", "Race-Day Openers", "Rolling Rest", "Loose Legs"],
            ]
        ),
    ]

    /// In the order of their days.
    public func rides(on weekdays: [Weekday], from start: Day) throws(Problem) -> [Ride] {
        let firstWeek = (0..<7).map(start.advanced).filter { weekdays.contains($0.weekday) }
        let roles = try Self.roles(for: firstWeek)
        var rides: [Ride] = []
        for (week, names) in weeks.enumerated() {
            for (day, role) in zip(firstWeek, roles) {
                let workoutID = LibraryEntry.id(ofBuiltIn: names[role.rawValue])
                rides.append(Ride(day: day.advanced(by: week * 7), workoutID: workoutID))
            }
        }
        return rides
    }

    /// The key workout comes first, easy days part the hard ones, and the long ride takes the weekend if it can.
    private static func roles(for days: [Day]) throws(Problem) -> [Role] {
        var roles: [Role]
        switch days.count {
        case 2: roles = [.key]
        case 3: roles = [.key, .secondKey]
        case 4: roles = [.key, .easy, .secondKey]
        case 5: roles = [.key, .easy, .secondKey, .recovery]
        default: throw Problem("Pick two to five days of the week.")
        }
        let weekend: [Weekday] = [.saturday, .sunday]
        let lastWeekendDay = days.indices.dropFirst().last { weekend.contains(days[$0].weekday) }
        roles.insert(.long, at: lastWeekendDay ?? roles.count)
        return roles
    }
}
