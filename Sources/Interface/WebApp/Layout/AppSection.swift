import People

/// The parts of the main navigation.
enum AppSection: CaseIterable {
    case today, workouts, routes, strength, history, settings

    var title: String {
        switch self {
        case .today: "Today"
        case .workouts: "Workouts"
        case .routes: "Routes"
        case .strength: "Strength"
        case .history: "History"
        case .settings: "Settings"
        }
    }

    var path: String {
        switch self {
        case .today: "/"
        case .workouts: "/workouts"
        case .routes: "/routes"
        case .strength: "/strength"
        case .history: "/history"
        case .settings: "/settings"
        }
    }

    var icon: Icon {
        switch self {
        case .today: .sun
        case .workouts: .bars
        case .routes: .mountain
        case .strength: .figure
        case .history: .calendar
        case .settings: .sliders
        }
    }

    /// What a person does not use stays out of their way.
    func isUsed(by person: Person) -> Bool {
        switch self {
        case .workouts, .routes: person.rides
        case .strength: person.lifts
        case .today, .history, .settings: true
        }
    }
}
