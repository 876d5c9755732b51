import Logbook
import Quantities
import Strength
import TextFormats

/// A person's strength training as it stands now, for a phone to go on from by itself.
struct AwayPack {
    /// In the order of the week. None is empty.
    let routines: [Routine]
    let briefings: StrengthWorkout.Briefings
    /// The briefings know what came before its day, and it has that day's sets.
    let state: RecordingState
    let plan: StrengthPlan
    /// What that day has asked for so far.
    private let goals: [Assignment]
    private let library: ExerciseLibrary

    init(of logbook: Logbook, now: LocalTime) throws {
        let strength = logbook.strength
        let open = try strength.workout.underWay(now: now)
        let day = open?.day ?? now.day
        plan = strength.routine.plan ?? .empty
        routines = plan.routines(inWeekFrom: logbook.person.weekStart).filter { !$0.slots.isEmpty }
        briefings = try strength.workout.briefings(on: day)
        state = try RecordingState(of: logbook, on: day, startedAt: open?.startedAt)
        goals = try strength.workout.agenda(now: now)?.items.map(\.assignment) ?? []
        library = try strength.exercises.library()
    }

    /// Where two are as long undone, the routine that stands first has its turn.
    var json: JSON {
        [
            "state": state.json,
            "goals": goals.map(state.words.json),
            "routines": plan.routines.filter { !$0.slots.isEmpty }.map(json),
        ]
    }

    private func json(of routine: Routine) -> JSON {
        [
            "id": routine.id,
            "name": routine.name,
            "weekdays": routine.weekdays.map(\.rawValue),
            "last_done": routine.lastDone?.iso ?? "",
            "items": plan.assignments(of: routine, library: library).map(state.words.json),
        ]
    }
}
