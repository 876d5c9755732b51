import People
import Planning
import Quantities
import TrainingStore

/// What a person plans to ride.
public struct TrainingCalendar: Sendable {
    public struct StartedPlan: Sendable {
        /// Nil if all its rides were there already.
        public let firstRide: PlannedRideID?
        /// What brings back the rides of the plan that it replaced. Nil if there was none.
        public let replaced: RemovalID?
    }

    let logbook: Logbook

    // MARK: Reading

    /// The first week begins with the first of those days.
    public func weeks(in days: ClosedRange<Day>, today: Day) throws -> [CalendarWeek] {
        let person = logbook.person
        let strengthPlan = person.lifts ? person.settings.strength : nil
        return try logbook.read { tables in
            let sessions = try tables.sessions(in: days, of: person)
            let planned = try tables.calendarEntries(in: days)
            return stride(from: days.lowerBound, through: days.upperBound, by: 7).map { start in
                CalendarWeek(
                    from: start,
                    sessions: sessions,
                    planned: planned,
                    strengthPlan: strengthPlan,
                    today: today
                )
            }
        }
    }

    public func thisWeek(today: Day) throws -> CalendarWeek {
        let week = Week(from: today.startOfWeek(beginningOn: logbook.person.weekStart))
        return try weeks(in: week.days, today: today)[0]
    }

    // MARK: Changing

    public func schedule(_ command: ScheduleRide) throws {
        let series = command.weeks > 1 ? SeriesID.random() : nil
        try logbook.write { tables in
            let workout = try tables.requiredLibraryEntry(command.workoutID)
            for week in 0..<command.weeks {
                let day = command.day.advanced(by: 7 * week)
                let ride = PlannedRide(id: .random(), day: day, workoutID: workout.id, source: .rider, series: series)
                try tables.plannedRides.save(ride)
            }
        }
    }

    public func start(_ command: StartPlan) throws -> StartedPlan {
        let rides = try command.plan.rides(on: command.weekdays, from: command.firstDay)
        return try logbook.write { try $0.lay(rides, from: command.firstDay, as: .random()) }
    }

    public func change(_ command: ChangePlannedRide) throws {
        try logbook.write { tables in
            guard var ride = try tables.plannedRides.ride(command.id) else { throw NotFound.plannedRide }
            let before = ride
            ride.day = command.day ?? ride.day
            ride.isTicked = command.isTicked ?? ride.isTicked
            ride.workoutID = try command.workoutID.map(tables.requiredLibraryEntry)?.id ?? ride.workoutID
            try tables.plannedRides.save(ride)
            if ride.day != before.day || ride.workoutID != before.workoutID {
                try tables.leaveToRider(before)
                try tables.leaveToRider(ride)
            }
        }
    }

    /// Returns what `undo` takes to bring them back.
    public func remove(_ command: RemovePlannedRide) throws -> RemovalID {
        try logbook.write { tables in
            guard let ride = try tables.plannedRides.ride(command.id) else { throw NotFound.plannedRide }
            var leaving = [ride]
            if command.includesLaterOnes {
                leaving = try tables.plannedRides.all().filter { $0.isSameOrLater(than: ride) }
            }
            if let earlier = command.bringingBack {
                try tables.plannedRides.undo(earlier)
            }
            return try tables.plannedRides.remove(leaving.map(\.id))
        }
    }

    public func undo(_ removal: RemovalID) throws {
        try logbook.write { try $0.plannedRides.undo(removal) }
    }
}
