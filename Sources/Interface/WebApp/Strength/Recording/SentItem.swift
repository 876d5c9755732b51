import Foundation
import Logbook
import Quantities
import Strength

/// An exercise of a workout that a phone has started by itself, as `SetWords.json(of:)` gave it to that phone.
struct SentItem: Decodable {
    private enum CodingKeys: String, CodingKey {
        case exercise, level, sets, least, most, weight
        case restSeconds = "rest_s"
        case isPairedWithNext = "is_paired"
    }

    private let exercise: String
    private let level: Int?
    private let sets: Int
    private let least: Int
    private let most: Int
    private let weight: Double?
    private let restSeconds: Int?
    private let isPairedWithNext: Bool

    static func list(in json: String) throws(Problem) -> [SentItem] {
        guard let items = try? JSONDecoder().decode([SentItem].self, from: Data(json.utf8)) else {
            throw Problem("The workout's exercises cannot be read.")
        }
        return Array(items.prefix(OpenWorkout.mostExercises))
    }

    func assignment(among exercises: StrengthExercises, units: UnitSystem) throws -> Assignment {
        let known = try exercises.exercise(ExerciseID(rawValue: exercise))
        var assignment = Assignment(known, goal: goal(units: units))
        if let step = known.step, let level = level.flatMap(Level.init) {
            assignment = Assignment(Rung(step, level))
        }
        assignment.restSeconds = restSeconds?.clamped(to: StrengthPlan.restLimits)
        assignment.isPairedWithNext = isPairedWithNext
        return assignment
    }

    private func goal(units: UnitSystem) -> Goal {
        let limits = LoggedSet.amountLimits(isTimed: true)
        return Goal(
            sets: sets.clamped(to: Goal.setLimits),
            amounts: (least...max(least, most)).clamped(to: limits),
            kilograms: weight.map { AddedWeight($0.clamped(to: AddedWeight.limits), in: units).kilograms }
        )
    }
}
