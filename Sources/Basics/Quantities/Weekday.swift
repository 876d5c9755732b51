/// A day of the week. Monday's raw value is 0.
public enum Weekday: Int, CaseIterable, Sendable {
    case monday
    case tuesday
    case wednesday
    case thursday
    case friday
    case saturday
    case sunday

    public var name: String {
        switch self {
        case .monday: "Monday"
        case .tuesday: "Tuesday"
        case .wednesday: "Wednesday"
        case .thursday: "Thursday"
        case .friday: "Friday"
        case .saturday: "Saturday"
        case .sunday: "Sunday"
        }
    }

    /// "Mon".
    public var shortName: String {
        String(name.prefix(3))
    }

    /// The seven days, starting with this one.
    public var week: [Weekday] {
        (0..<7).map(advanced(by:))
    }

    func advanced(by days: Int) -> Weekday {
        let daysForward = days % 7 + 7
        return Self.allCases[(rawValue + daysForward) % 7]
    }
}
