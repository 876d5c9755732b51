import Logbook
import Quantities
import Strength

/// The addresses that the strength pages link and post to.
enum StrengthPath {
    static let home = "/strength"
    static let setup = "/strength/setup"
    static let week = "/strength/week"
    static let routines = "/strength/routines"
    static let options = "/strength/options"
    static let rung = "/strength/rung"
    static let workout = "/strength/workout"
    static let journal = "/strength/journal"
    static let pastWorkout = "/strength/past-workout"
    static let exercises = "/strength/exercises"
    static let names = "/strength/names"
    static let progress = "/strength/progress"
    static let setsCSV = "/strength/sets.csv"

    static func routine(_ id: RoutineID) -> String { "\(routines)/\(id.rawValue.urlEncoded)" }

    static func routineOrHome(_ id: RoutineID?) -> String { id.map(routine) ?? home }

    /// Posting here takes back the last change to the plan.
    static func undo(backTo routine: RoutineID?) -> String {
        guard let routine else { return "/strength/undo" }
        return "/strength/undo?routine=\(routine.rawValue.urlEncoded)"
    }

    static func journal(on day: Day) -> String { "\(journal)/\(day.iso)" }

    static func pastWorkout(on day: Day) -> String { "\(pastWorkout)?day=\(day.iso)" }

    static func exercise(_ id: ExerciseID) -> String { "\(exercises)/\(id.rawValue.urlEncoded)" }

    static func match(of name: StrengthExercises.ImportedName) -> String { "\(names)/\(name.id)" }

    static func ladder(_ ladder: Ladder) -> String { "/strength/ladders/\(ladder.rawValue)" }

    static func ladder(_ ladder: Ladder, from routine: RoutineID) -> String {
        "\(self.ladder(ladder))?routine=\(routine.rawValue.urlEncoded)"
    }

    /// Its ladder's page, opened at that step.
    static func step(_ step: LadderStep) -> String { "\(ladder(step.ladder))?step=\(step.number)" }

    static func icon(of step: LadderStep) -> String { "/strength/exercises/\(step.id)/icon.svg" }

    static func figure(of step: LadderStep) -> String { "/strength/exercises/\(step.id)/figure.glb" }

    static func figureForRoom(of step: LadderStep) -> String { "/strength/exercises/\(step.id)/figure.usdz" }
}
