@_spi(Storage) import Logbook
import OnlineServices
import People
import Planning
import Quantities
import TrainingStore
import Workouts

/// Makes a person's calendar follow their plan at intervals.icu.
struct PlanFetcher {
    struct Outcome {
        let rideCount: Int
        /// The days whose workouts could not be read.
        let unreadableDays: [Day]
    }

    private static let daysAhead = 27
    private static let series: SeriesID = "intervals.icu"

    let logbook: Logbook
    let account: IntervalsICU

    func fetch(today: Day) throws -> Outcome {
        let days = today...today.advanced(by: Self.daysAhead)
        let events = try account.plannedRides(in: days)
        return try logbook.write { tables in
            var unreadableDays: [Day] = []
            for event in events {
                do {
                    let file = try WorkoutFile.read(event.zwo, fileName: event.name + ".zwo")
                    try schedule(file.workout, for: event, in: tables)
                } catch is Problem {
                    unreadableDays.append(event.day)
                }
            }
            try removeWithdrawnRides(in: days, keeping: Set(events.map(Self.id)), from: tables.plannedRides)
            return Outcome(rideCount: events.count, unreadableDays: unreadableDays)
        }
    }

    /// A ride that the service moves gets a new id. So a move or a removal by the rider stands until then.
    private static func id(of event: IntervalsICU.Event) -> PlannedRideID {
        PlannedRideID(rawValue: "icu-\(event.id)-\(event.day.iso)")
    }

    private func schedule(_ workout: Workout, for event: IntervalsICU.Event, in tables: PersonalTables) throws {
        let id = Self.id(of: event)
        let known = try tables.plannedRides.ride(id)
        let ride = try PlannedRide(
            id: id,
            day: known?.day ?? event.day,
            workoutID: tables.add(workout, ftps: logbook.person.ftpsForTargets).id,
            source: .intervals(day: event.day),
            series: Self.series,
            isTicked: known?.isTicked ?? false
        )
        try tables.plannedRides.save(ride)
    }

    private func removeWithdrawnRides(
        in days: ClosedRange<Day>,
        keeping current: Set<PlannedRideID>,
        from calendar: PlannedRideTable
    ) throws {
        let withdrawn = try calendar.all().filter { ride in
            guard case .intervals(let serviceDay) = ride.source else { return false }
            return days.contains(serviceDay) && !current.contains(ride.id)
        }
        // The service may put a ride back on the same day, and it then has the same id.
        try calendar.forget(withdrawn.map(\.id))
    }
}
