import Quantities
import Strength
import TrainingStore

/// A person's routines, and their place on each ladder.
public struct StrengthRoutine: Sendable {
    let logbook: Logbook

    /// Nil until the person has made one.
    public var plan: StrengthPlan? { logbook.person.settings.strength }

    /// What their sets say, for a plan to start from.
    public func habits() throws -> LoggedHabits {
        try logbook.read { tables in
            let summaries = try tables.summaries()
            let latest = summaries.values.map(\.lastDay).max()
            let recent = try latest.map { try tables.sets.sets(since: $0.advanced(by: 1 - LoggedHabits.daysOfRoutine)) }
            return LoggedHabits(summaries: summaries, recentSets: recent ?? [])
        }
    }

    /// In place of any earlier plan. A workout under way goes on as it is.
    public func start(_ plan: StrengthPlan) throws {
        try changePlan { $0 = plan }
    }

    /// Brings back the plan as it was before the last change that was made here.
    public func undo() throws {
        try logbook.write { try $0.settings.restoreFormerStrengthPlan() }
    }

    public func setOptions(restSeconds: Int, hasBar: Bool) throws {
        try changePlan { plan in
            plan.restSeconds = restSeconds
            plan.hasBar = hasBar
        }
    }

    // MARK: Ladders

    public func move(to rung: Rung) throws {
        try changePlan { $0.move(to: rung) }
    }

    /// A move up is taken back if the sets that earned it are.
    public func move(to rung: Rung, advisedOn day: Day) throws {
        try logbook.write { tables in
            try tables.keepGoals(of: day)
            try tables.changeStrengthPlan { $0.move(to: rung, advisedOn: day) }
        }
    }

    public func undoMove(on ladder: Ladder, advisedOn day: Day) throws {
        try changePlan { $0.undoMove(on: ladder, advisedOn: day) }
    }

    // MARK: Routines

    /// Empty, or with the exercises of another.
    public func addRoutine(named name: String, on weekdays: [Weekday], copying original: RoutineID?) throws -> RoutineID
    {
        let id = RoutineID.random()
        try changePlan { plan in
            let slots = original.flatMap(plan.routine)?.slots ?? []
            try plan.add(Routine(id: id, name: name, weekdays: weekdays, slots: slots))
        }
        return id
    }

    public func deleteRoutine(_ id: RoutineID) throws {
        try changePlan { plan in
            guard plan.routine(id) != nil else { throw NotFound.routine }
            plan.routines.removeAll { $0.id == id }
        }
    }

    public func rename(_ id: RoutineID, to name: String, on weekdays: [Weekday]) throws {
        try changeRoutine(id) { routine, _ in routine = routine.renamed(name, on: weekdays) }
    }

    public func add(_ ladder: Ladder, to id: RoutineID) throws {
        try changeRoutine(id) { routine, _ in try routine.add(.ladder(ladder)) }
    }

    public func add(_ picked: PickedExercise, to id: RoutineID) throws {
        try changeRoutine(id) { routine, tables in try routine.add(.exercise(tables.exercise(picked).id)) }
    }

    /// A ladder that is given a goal of its own becomes the step that the person is on.
    public func change(_ subject: Routine.Subject, in id: RoutineID, to draft: SlotDraft) throws {
        try changeRoutine(id) { routine, tables in
            let plan = try tables.strengthPlanMadeIfNeeded()
            guard let present = try plan.assignment(for: Routine.Slot(subject), library: tables.exercises.library())
            else {
                throw NotFound.exercise
            }
            try routine.replace(subject, with: draft.slot(for: subject, thatAsks: present))
        }
    }

    public func remove(_ subject: Routine.Subject, from id: RoutineID) throws {
        try changeRoutine(id) { routine, _ in routine.remove(subject) }
    }

    public func reorder(_ id: RoutineID, as order: [Routine.Subject]) throws {
        try changeRoutine(id) { routine, _ in routine.reorder(as: order) }
    }

    private func changeRoutine(_ id: RoutineID, _ change: (inout Routine, PersonalTables) throws -> Void) throws {
        try logbook.write { tables in
            try tables.changeStrengthPlan { plan in
                guard let index = plan.routines.firstIndex(where: { $0.id == id }) else { throw NotFound.routine }
                try change(&plan.routines[index], tables)
            }
        }
    }

    private func changePlan(_ change: (inout StrengthPlan) throws -> Void) throws {
        try logbook.write { try $0.changeStrengthPlan(change) }
    }
}

extension PersonalTables {
    /// After one of that day's sets has changed: moves up a ladder, and the turns of routines.
    func takeBackWhatIsUnearned(on day: Day) throws {
        guard var plan = try settings.read().strength else { return }
        if plan.advisedMoves.values.contains(where: { $0.day == day }) {
            try plan.takeBackMoves(on: day, notEarnedBy: sets.sets(since: day))
        }
        if try sets.sets(in: day...day).isEmpty {
            plan.takeBackTurns(on: day)
            try strengthDays.setRoutineName(nil, on: day)
        }
        try settings.update { $0.strength = plan }
    }

    /// Someone who has no plan gets an empty one.
    func strengthPlanMadeIfNeeded() throws -> StrengthPlan {
        if let plan = try settings.read().strength {
            return plan
        }
        try settings.update { $0.strength = .empty }
        return .empty
    }

    /// The plan as it was is kept for an undo.
    fileprivate func changeStrengthPlan(_ change: (inout StrengthPlan) throws -> Void) throws {
        try settings.keepFormerStrengthPlan()
        var plan = try strengthPlanMadeIfNeeded()
        try change(&plan)
        try settings.update { $0.strength = plan }
    }
}
