import Quantities
import TextFormats

extension Exercise {
    private static let namesOfLegWork = ["squat", "deadlift", "lunge", "legpress", "hipthrust", "stepup"]

    /// So many sets of such exercises leave the legs too tired for a hard ride on the next day.
    fileprivate static let setsOfHeavyLegs = 3

    /// From the full squat and the first one-legged hinge on, or by its name.
    fileprivate var tiresLegs: Bool {
        guard let step else { return Self.namesOfLegWork.contains(where: ownName.essence.contains) }
        return (step.ladder == .squat && step.number >= 5) || (step.ladder == .hinge && step.number >= 3)
    }
}

extension StrengthSession {
    /// The two sides of a set count as one.
    public var isHeavyOnLegs: Bool {
        sets.count { $0.isWorkSet && $0.exercise.tiresLegs && $0.side != .left } >= Exercise.setsOfHeavyLegs
    }
}

extension [Assignment] {
    fileprivate var isHeavyOnLegs: Bool {
        filter(\.exercise.tiresLegs).map(\.goal.sets).reduce(0, +) >= Exercise.setsOfHeavyLegs
    }
}

extension StrengthPlan {
    /// As they will be if each routine is done on its day.
    public func heavyLegDays(in days: ClosedRange<Day>, library: ExerciseLibrary) -> Set<Day> {
        let heavy = routines.filter { assignments(of: $0, library: library).isHeavyOnLegs }.map(\.id)
        guard !heavy.isEmpty else { return [] }

        var plan = self
        var found: Set<Day> = []
        for day in days {
            guard let due = plan.routine(dueOn: day) else { continue }
            plan.noteDone([due.id], on: day)
            if heavy.contains(due.id) {
                found.insert(day)
            }
        }
        return found
    }
}
