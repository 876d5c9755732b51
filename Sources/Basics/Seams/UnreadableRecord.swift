import Quantities

/// A stored record that this version cannot make sense of. It is left as it is, and all else works without it.
public enum UnreadableRecord: Hashable, Sendable {
    /// Which setting could not be read. The raw value is what a message calls it.
    public enum Setting: String, Sendable {
        case all = "settings"
        case units, training
        case weekStart = "start of the week"
        case maximumHeartRate = "maximum heart rate"
        case thresholdHeartRate = "threshold heart rate"
        case restingHeartRate = "resting heart rate"
        case wheelSize = "wheel size"
        case difficulty
        case trainerCurve = "trainer curve"
        case preferredSources = "chosen sensors"
        case strengthPlan = "strength routine"
        case openWorkout = "open strength workout"
    }

    case setting(Setting, of: PersonID)
    case workout(WorkoutID)
    case workoutOfActivity(ActivityID)
    case samples(ActivityID)
    case course(CourseID)
    case litStreets(ActivityID)
    case laps(ActivityID)
    case ground(CourseID)
    case setDetails(SetID)
    case rideInJournal(ActivityID)
    /// An upload key or a Shortcut token whose owner is no longer known.
    case keyWithoutOwner

    /// Which record it is, in words that hold nothing personal.
    public var name: Log.Line {
        switch self {
        case .setting(let setting, let person): "The \(ownText: setting.rawValue) of person \(person.rawValue)"
        case .workout(let id): "The workout \(id)"
        case .workoutOfActivity(let id): "The workout kept with the activity \(id)"
        case .samples(let id): "The samples of the activity \(id)"
        case .course(let id): "The route or city \(id)"
        case .laps(let id): "The lap times of the activity \(id)"
        case .ground(let id): "The heights under the route or city \(id)"
        case .litStreets(let id): "The streets lit by the activity \(id)"
        case .setDetails(let id): "The details of the set \(id)"
        case .rideInJournal(let id): "A part of the ride \(id) in live.sqlite"
        case .keyWithoutOwner: "The owner of an intervals.icu key or a Shortcut token"
        }
    }
}
