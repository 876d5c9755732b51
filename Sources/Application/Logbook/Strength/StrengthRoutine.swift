import Quantities
import Strength
import TrainingStore

/// A person's strength week, and their place on each ladder.
public struct StrengthRoutine: Sendable {
    let logbook: Logbook

    /// Nil until the person has made one.
    public var plan: StrengthPlan? { logbook.person.settings.strength }

    /// In place of any earlier plan. A workout under way goes on as it is.
    public func start(_ plan: StrengthPlan) throws {
        try logbook.write { tables in
            try tables.settings.update { $0.strength = plan }
        }
    }

    /// Returns the ladders that the day had before.
    @discardableResult
    public func setLadders(_ ladders: [Ladder], on day: Weekday) throws -> [Ladder] {
        let before = try change { $0[day] = ladders }
        return before[day]
    }

    /// Returns the rung that the person was on before.
    @discardableResult
    public func move(to rung: Rung) throws -> Rung {
        let before = try change { $0.move(to: rung) }
        return before.rung(rung.step.ladder)
    }

    /// A move up is taken back if the sets that earned it are.
    public func move(to rung: Rung, advisedOn day: Day) throws {
        try change { $0.move(to: rung, advisedOn: day) }
    }

    public func setOptions(restSeconds: Int, hasBar: Bool) throws {
        try change { plan in
            plan.restSeconds = restSeconds
            plan.hasBar = hasBar
        }
    }

    /// Returns the plan as it was before.
    @discardableResult
    private func change(_ change: (inout StrengthPlan) -> Void) throws -> StrengthPlan {
        try logbook.write { tables in
            let before = try tables.strengthPlanMadeIfNeeded()
            var after = before
            change(&after)
            try tables.settings.update { $0.strength = after }
            return before
        }
    }
}

extension PersonalTables {
    func takeBackUnearnedMoves(on day: Day) throws {
        guard var plan = try settings.read().strength, plan.advisedMoves.values.contains(where: { $0.day == day })
        else { return }
        try plan.takeBackMoves(on: day, notEarnedBy: sets.sets(since: day))
        try settings.update { $0.strength = plan }
    }

    /// Someone who has no plan gets an empty one.
    func strengthPlanMadeIfNeeded() throws -> StrengthPlan {
        if let plan = try settings.read().strength {
            return plan
        }
        let empty = StrengthPlan(routine: .on([]), hasBar: true)
        try settings.update { $0.strength = empty }
        return empty
    }
}
