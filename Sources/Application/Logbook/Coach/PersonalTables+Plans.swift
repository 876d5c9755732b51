import People
import Planning
import Quantities
import Strength
import TrainingStore
import Workouts

/// Steps that several use cases share. Each is part of its caller's transaction.
extension PersonalTables {
    private static let daysOfRoutinesAhead = 371

    func calendarEntries(in days: ClosedRange<Day>) throws -> [CalendarEntry] {
        try CalendarEntry.all(of: plannedRides.rides(in: days), activities: activities(in: days), workout: libraryEntry)
    }

    func calendarEntries(from day: Day) throws -> [CalendarEntry] {
        try calendarEntries(in: day...max(day, ClosedRange<Day>.always.upperBound))
    }

    func diary(of logbook: Logbook, today: Day) throws -> TrainingDiary {
        let person = logbook.person
        let read = today.advanced(by: -TrainingDiary.daysRead)...today
        // It is past the end of today in every time zone.
        let afterToday = today.advanced(by: 2).number * 86_400
        var diary = try TrainingDiary(today: today, sessions: sessions(in: read, of: person))
        diary.calendar = try calendarEntries(from: today.advanced(by: -CoachedPlan.daysOfLoss))
        diary.removedRides = try plannedRides.removed(since: read.lowerBound)
        diary.attempts = try attempts(of: logbook, before: afterToday)
        diary.ftps = person.ftpsForTargets
        if person.lifts, let strength = person.settings.strength {
            let coming = today...today.advanced(by: Self.daysOfRoutinesAhead)
            diary.comingHeavyLegDays = try strength.heavyLegDays(in: coming, library: exercises.library())
        }
        return diary
    }

    /// In place of what is left of any plan that they overlap.
    func lay(_ rides: [TrainingPlan.Ride], from firstDay: Day, as series: SeriesID) throws
        -> TrainingCalendar.StartedPlan
    {
        let change = try PlanChange(starting: rides, calendar: calendarEntries(from: firstDay))
        let removal = try plannedRides.remove(change.removed)
        let added = try change.added.map { try add($0.workoutID, on: $0.day, toPlan: series) }
        return TrainingCalendar.StartedPlan(firstRide: added.first, replaced: change.removed.isEmpty ? nil : removal)
    }

    func apply(_ swaps: [CoachedPlan.Swap], to plan: CoachedPlan) throws {
        let own = try plannedRides.all().filter { $0.series == plan.id }
        for swap in swaps {
            try plannedRides.forget(own.filter { $0.day == swap.day }.map(\.id))
            if let workout = swap.after {
                try add(workout, on: swap.day, toPlan: plan.id)
            }
        }
        try coachedPlans.save(plan)
    }

    /// Its plan leaves alone the day of a ride that the rider has changed.
    func leaveToRider(_ ride: PlannedRide) throws {
        guard var plan = try ride.series.flatMap(coachedPlans.plan) else { return }
        plan.ridersDays.insert(ride.day)
        try coachedPlans.save(plan)
    }

    @discardableResult
    private func add(_ workout: WorkoutID, on day: Day, toPlan series: SeriesID) throws -> PlannedRideID {
        let ride = PlannedRide(id: .random(), day: day, workoutID: workout, source: .trainingPlan, series: series)
        try plannedRides.save(ride)
        return ride.id
    }
}
