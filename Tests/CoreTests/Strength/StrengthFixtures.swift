import Quantities
import Strength

/// Gives the strength suites short ways to write days, rungs and sets.
protocol StrengthFixtures {}

extension StrengthFixtures {
    /// The day of every set that names no other.
    var thursday: Day { day("2026-12-31") }

    func day(_ text: String) -> Day {
        guard let day = Day(iso: text) else { preconditionFailure("\(text) is no date") }
        return day
    }

    func step(_ id: String) -> LadderStep {
        guard let step = LadderStep(id: id) else { preconditionFailure("\(id) is no exercise") }
        return step
    }

    func rung(_ id: String, _ level: Level = .beginner) -> Rung {
        Rung(step(id), level)
    }

    func set(
        _ id: String,
        _ amount: Int,
        on date: String = "2026-12-31",
        side: LoggedSet.Side? = nil,
        isWarmUp: Bool = false,
        kilograms: Double = 0
    ) -> LoggedSet {
        var set = LoggedSet(id: SetID(rawValue: "\(date) \(amount)"), day: day(date), exercise: step(id).exercise)
        set.enter(amount: amount, side: side, isWarmUp: isWarmUp)
        set.enter(weight: AddedWeight(kilograms, in: .metric))
        return set
    }

    func workout(_ rungs: Rung...) -> OpenWorkout {
        OpenWorkout(day: thursday, startedAt: 1000, assignments: rungs.map(Assignment.init))
    }

    func plan(_ days: [Weekday: [Ladder]] = [:], at rungs: [Rung] = [], hasBar: Bool = true) -> StrengthPlan {
        var plan = StrengthPlan(routines: days.map { Routine(on: $0, ladders: $1) }, hasBar: hasBar)
        for rung in rungs {
            plan.move(to: rung)
        }
        return plan
    }
}
