import Quantities

/// The addresses that hold an id. Each is built here and nowhere else.
enum Paths {
    static func activity(_ id: ActivityID) -> String { "/history/\(id)" }

    static func course(_ id: CourseID) -> String { "/routes/\(id)" }

    static func ftp(in sport: Sport) -> String { "/trends/ftp?sport=\(sport.rawValue)" }
    static func startingFTP(in sport: Sport) -> String { "/trends/ftp/starting?sport=\(sport.rawValue)" }

    static func plannedRide(_ id: PlannedRideID) -> String { "/calendar/\(id)" }

    static func ride(of rider: PersonID) -> String { "/ride?rider=\(rider)" }

    static func workout(_ id: WorkoutID) -> String { "/workouts/\(id)" }

    /// Nil edits a new workout.
    static func editor(ofWorkout id: WorkoutID?) -> String {
        guard let id else { return "/workouts/new/edit" }
        return workout(id) + "/edit"
    }

    static func editor(copyingWorkout id: WorkoutID) -> String { editor(ofWorkout: nil) + "?from=\(id)" }

    /// Posting here brings back the planned rides that were taken off the calendar.
    static func undoing(_ removal: RemovalID) -> String { "/calendar/\(removal)/restore" }

    static let undoPage = "/settings/imports"
    /// Posting here takes back all that the import added.
    static func undoing(_ id: ImportID) -> String { "\(undoPage)/\(id)/undo" }
    static func redoing(_ id: ImportID) -> String { "\(undoPage)/\(id)/redo" }

    /// Posting here removes a training plan, and brings back the rides that it replaced.
    static func undoingPlan(firstRide id: PlannedRideID, replaced: RemovalID?) -> String {
        plannedRide(id) + "/remove?later=yes&restore=\(replaced?.rawValue ?? "")"
    }
}
