import Quantities

/// What was asked for is not there: it never was, it has been deleted, or it is someone else's.
public enum NotFound: Error, Equatable {
    case activity(ActivityID)
    /// The history is empty.
    case latestActivity
    case course
    case exercise
    case original
    case pastImport
    case person
    case personNamed(String, known: [String])
    case plannedRide
    case routine
    case set
    case source
    case workout
}
