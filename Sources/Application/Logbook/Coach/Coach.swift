import People
import Physiology
import Planning
import Quantities
import TrainingStore

/// A person's plan, and what to ride without one.
public struct Coach: Sendable {
    /// How things stand today.
    public struct Standing: Sendable {
        public let diary: TrainingDiary
        public let plan: CoachedPlan?
    }

    /// A plan with all its rides, and where they lead.
    public struct Season: Sendable {
        public let goal: PlanGoal
        public let entries: [CalendarEntry]
        /// From a few weeks before today until the plan's end.
        public let fitness: [Fitness]
    }

    let logbook: Logbook

    /// The plan is mended first, if anything has happened that it should answer.
    public func standing(today: Day) throws -> Standing {
        let found = try logbook.read { try standing(today: today, in: $0) }
        guard found.plan?.newCauses(in: found.diary).isEmpty == false else { return found }

        return try logbook.write { tables in
            let before = try standing(today: today, in: tables)
            guard var plan = before.plan else { return before }
            let swaps = plan.mend(by: before.diary)
            try tables.apply(swaps, to: plan)
            return try standing(today: today, in: tables)
        }
    }

    public func season(of plan: CoachedPlan, by diary: TrainingDiary) throws -> Season {
        let entries = try logbook.read { try $0.calendarEntries(from: plan.goal.firstDay) }
        return Season(
            goal: plan.goal,
            entries: entries.filter { $0.ride.series == plan.id },
            fitness: diary.projection(of: diary.calendar, for: plan.goal)
        )
    }

    /// Nothing is stored.
    public func preview(_ goal: PlanGoal, today: Day) throws -> Season {
        let diary = try logbook.read { try $0.diary(of: logbook.person, today: today) }
        let rides = diary.planner(for: goal).rides.map { ride in
            PlannedRide(id: .random(), day: ride.day, workoutID: ride.workoutID, source: .trainingPlan, series: nil)
        }
        let entries = CalendarEntry.all(of: rides, activities: [], workout: LibraryEntry.builtIn)
        let staying = diary.calendar.filter { $0.outlastsPlan(from: goal.firstDay) }
        return Season(goal: goal, entries: entries, fitness: diary.projection(of: staying + entries, for: goal))
    }

    @discardableResult
    public func start(_ goal: PlanGoal, today: Day) throws -> TrainingCalendar.StartedPlan {
        try logbook.write { tables in
            let diary = try tables.diary(of: logbook.person, today: today)
            let planner = diary.planner(for: goal)
            guard !planner.rides.isEmpty else { throw Problem("Your own rides leave the plan no day to fill.") }

            let plan = CoachedPlan(id: .random(), goal: goal, weekMinutes: planner.weekMinutes)
            try tables.coachedPlans.save(plan)
            let rides = planner.rides.map { TrainingPlan.Ride(day: $0.day, workoutID: $0.workoutID) }
            return try tables.lay(rides, from: goal.firstDay, as: plan.id)
        }
    }

    /// It is answered when the plan is next looked at.
    public func takeTimeOff(_ timeOff: CoachedPlan.TimeOff, today: Day) throws {
        try changePlan(today: today) { plan, _ in
            plan.take(timeOff)
            return []
        }
    }

    public func acceptChange(today: Day) throws {
        try changePlan(today: today) { plan, _ in
            plan.change = nil
            return []
        }
    }

    public func undoChange(today: Day) throws {
        try changePlan(today: today) { plan, diary in plan.undoChange(by: diary) }
    }

    private func changePlan(today: Day, _ change: (inout CoachedPlan, TrainingDiary) -> [CoachedPlan.Swap]) throws {
        try logbook.write { tables in
            let before = try standing(today: today, in: tables)
            guard var plan = before.plan else { throw Problem("There is no plan just now.") }
            let swaps = change(&plan, before.diary)
            try tables.apply(swaps, to: plan)
        }
    }

    private func standing(today: Day, in tables: PersonalTables) throws -> Standing {
        try Standing(diary: tables.diary(of: logbook.person, today: today), plan: tables.currentPlan(today: today))
    }
}
