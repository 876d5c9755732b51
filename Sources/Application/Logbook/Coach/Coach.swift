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
        /// One that takes over from it later.
        public var nextPlan: CoachedPlan?
    }

    /// A plan with all its rides, and where they lead.
    public struct Season: Sendable {
        public let goal: PlanGoal
        public let entries: [CalendarEntry]
        public let timeOff: [CoachedPlan.TimeOff]
        /// From a few weeks before today until the plan's end.
        public let fitness: [Fitness]
    }

    private static let noPlan = Problem("There is no plan just now.")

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
            timeOff: plan.timeOff,
            fitness: diary.projection(of: diary.calendar, for: plan.goal)
        )
    }

    /// Nothing is stored.
    public func preview(_ goal: PlanGoal, today: Day) throws -> Season {
        let diary = try logbook.read { try $0.diary(of: logbook, today: today) }
        let rides = try diary.planner(for: goal).rides.map { ride in
            PlannedRide(id: .random(), day: ride.day, workoutID: ride.workoutID, source: .trainingPlan, series: nil)
        }
        let entries = CalendarEntry.all(of: rides, activities: [], workout: LibraryEntry.builtIn)
        let staying = diary.calendar.filter { $0.outlastsPlan(from: goal.firstDay) }
        let fitness = diary.projection(of: staying + entries, for: goal)
        return Season(goal: goal, entries: entries, timeOff: [], fitness: fitness)
    }

    @discardableResult
    public func start(_ goal: PlanGoal, today: Day) throws -> TrainingCalendar.StartedPlan {
        try logbook.write { tables in
            let before = try standing(today: today, in: tables)
            let planner = try before.diary.planner(for: goal)
            guard !planner.rides.isEmpty else { throw Problem("Your own rides leave the plan no day to fill.") }

            var plan = CoachedPlan(id: .random(), goal: goal, weekMinutes: planner.weekMinutes)
            plan.timeOff = before.plan?.timeOff.filter { $0.days.overlaps(goal.days) } ?? []
            try tables.coachedPlans.save(plan)
            let rides = planner.rides.map { TrainingPlan.Ride(day: $0.day, workoutID: $0.workoutID) }
            return try tables.lay(rides, from: goal.firstDay, as: plan.id)
        }
    }

    /// It is answered when the plan is next looked at. A plan that follows this one takes it too.
    public func takeTimeOff(_ timeOff: CoachedPlan.TimeOff, today: Day) throws {
        try logbook.write { tables in
            let before = try standing(today: today, in: tables)
            guard before.plan != nil else { throw Self.noPlan }
            for case var plan? in [before.plan, before.nextPlan] {
                plan.take(timeOff)
                try tables.coachedPlans.save(plan)
            }
        }
    }

    public func cancelTimeOff(on day: Day, today: Day) throws {
        try changePlan(today: today) { plan, diary in plan.cancelTimeOff(on: day, by: diary) }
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
            guard var plan = before.plan else { throw Self.noPlan }
            let swaps = change(&plan, before.diary)
            try tables.apply(swaps, to: plan)
        }
    }

    private func standing(today: Day, in tables: PersonalTables) throws -> Standing {
        let diary = try tables.diary(of: logbook, today: today)
        let plans = try tables.coachedPlans.plans(lasting: today)
        let current = CoachedPlan.current(among: plans, by: diary)
        let later = plans.filter { $0.id != current?.id && $0.goal.firstDay > today }
        return Standing(diary: diary, plan: current, nextPlan: CoachedPlan.current(among: later, by: diary))
    }
}
