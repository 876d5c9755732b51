import Quantities
import Strength

/// The columns `open_workout.assignments` and `strength_day.assignments`.
struct AssignmentsRecord: Codable {
    struct Item: Codable {
        private enum CodingKeys: String, CodingKey {
            case exercise, level, goal
            case restSeconds = "rest_s"
            case isPairedWithNext = "paired"
            case isWarmUp = "warm_up"
        }

        let exercise: String
        /// It has either a level or a goal.
        var level: Int?
        var goal: GoalRecord?
        var restSeconds: Int?
        var isPairedWithNext = false
        var isWarmUp = false
    }

    private enum CodingKeys: String, CodingKey {
        case version, items, routines
    }

    var version = RecordVersion()
    let items: [Item]
    var routines: [String] = []

    func assignments(among exercises: ExerciseTable) throws -> [Assignment] {
        try items.map { item in
            var assignment = try Self.bareAssignment(of: item, among: exercises)
            assignment.restSeconds = item.restSeconds
            assignment.isPairedWithNext = item.isPairedWithNext
            assignment.isWarmUp = item.isWarmUp
            return assignment
        }
    }

    private static func bareAssignment(of item: Item, among exercises: ExerciseTable) throws -> Assignment {
        if let level = item.level {
            return try Assignment(RungRecord(exerciseID: item.exercise, level: level).rung())
        }
        guard let goal = item.goal, let exercise = try exercises.exercise(ExerciseID(rawValue: item.exercise)) else {
            throw UnknownValue()
        }
        return try Assignment(exercise, goal: goal.goal())
    }
}

extension AssignmentsRecord {
    init(_ assignments: [Assignment], routines: [RoutineID] = []) {
        let items = assignments.map { assignment in
            Item(
                exercise: assignment.exercise.id.rawValue,
                level: assignment.level?.rawValue,
                goal: assignment.level == nil ? GoalRecord(assignment.goal) : nil,
                restSeconds: assignment.restSeconds,
                isPairedWithNext: assignment.isPairedWithNext,
                isWarmUp: assignment.isWarmUp
            )
        }
        self.init(items: items, routines: routines.map(\.rawValue))
    }
}
