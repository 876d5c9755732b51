/// The addresses that hold an id. Each is built here and nowhere else.
enum Paths {
    static func activity(_ id: String) -> String { "/history/\(id)" }

    static func course(_ id: String) -> String { "/routes/\(id)" }

    static func plannedRide(_ id: String) -> String { "/calendar/\(id)" }

    static func workout(_ id: String) -> String { "/workouts/\(id)" }

    /// Nil edits a new workout.
    static func editor(ofWorkout id: String?) -> String {
        guard let id else { return "/workouts/new/edit" }
        return workout(id) + "/edit"
    }

    static func editor(copyingWorkout id: String) -> String { editor(ofWorkout: nil) + "?from=\(id)" }

    /// Posting here brings back the planned rides that were removed under that mark.
    static func restoringPlannedRides(_ mark: String) -> String { "/calendar/\(mark)/restore" }

    /// Posting here removes a training plan, and brings back the rides that it replaced.
    static func undoingPlan(firstRide id: String, replacedMark mark: String?) -> String {
        plannedRide(id) + "/remove?later=yes&restore=\(mark ?? "")"
    }
}
