import Activities
import Planning
import Quantities
import Strength
import Workouts

/// Makes the days, activities and planned rides of a person's training. Day 0 is Monday 28 December 2026.
enum Diary {
    static let unknownHeartRates = HeartRateLimits(resting: nil, maximum: nil)

    static func day(_ offset: Int) -> Day {
        Day(number: 20_815 + offset)
    }

    /// `hour` is on the local clock.
    static func time(day offset: Int, hour: Int = 12, hoursAheadOfUTC: Int = 0) -> LocalTime {
        let hoursSince1970 = day(offset).number * 24 + hour - hoursAheadOfUTC
        return LocalTime(unixTime: hoursSince1970 * 3600, utcOffset: hoursAheadOfUTC * 3600)
    }

    static func header(at start: LocalTime, origin: Origin = .live, ftp: Watts? = nil) -> ActivityHeader {
        ActivityHeader(
            id: "ride",
            title: "Ride",
            origin: origin,
            start: start.unixTime,
            utcOffset: start.utcOffset,
            ftp: ftp,
            weightKilograms: nil
        )
    }

    /// An hour with power throughout.
    static func activity(
        at start: LocalTime,
        origin: Origin = .live,
        sport: Sport = .cycling,
        workout: WorkoutID? = nil,
        stress: Double = 50
    ) -> ActivityEntry {
        var header = header(at: start, origin: origin)
        header.sport = sport
        var summary = Summary(recordedSeconds: 3600)
        summary.powerSeconds = 3600
        summary.maxPower = 300
        summary.stress = stress
        return ActivityEntry(header: header, workoutID: workout, elapsedSeconds: 4000, summary: summary)
    }

    static func session(of activity: ActivityEntry) -> Session {
        Session(.activity(activity), heartRates: unknownHeartRates)
    }

    static func ride(day: Int, hour: Int = 12, origin: Origin = .live, stress: Double = 50) -> Session {
        session(of: activity(at: time(day: day, hour: hour), origin: origin, stress: stress))
    }

    /// An hour long.
    static func strengthWorkout(
        day offset: Int,
        hour: Int? = nil,
        notes: StrengthDayNotes = StrengthDayNotes()
    ) -> Session {
        var set = LoggedSet(id: "set", day: day(offset), exercise: Exercise(ownName: "Dip"))
        set.clock = hour.map { $0 * 3600 }
        set.details.workoutSeconds = 3600
        let workout = StrengthSession.grouping([set])[0]
        return Session(.strength(workout, notes), heartRates: unknownHeartRates)
    }

    static func planned(
        _ id: PlannedRideID = "planned",
        day offset: Int,
        workout: WorkoutID = "tempo",
        source: PlannedRide.Source = .rider,
        series: SeriesID? = nil,
        isTicked: Bool = false
    ) -> PlannedRide {
        PlannedRide(id: id, day: day(offset), workoutID: workout, source: source, series: series, isTicked: isTicked)
    }

    /// The library has every workout but the one with the id "deleted".
    static func calendar(_ planned: [PlannedRide], activities: [ActivityEntry] = []) -> [CalendarEntry] {
        let workout = WorkoutText("- 10m 50%").workout
        return CalendarEntry.all(of: planned, activities: activities) { id in
            id == "deleted" ? nil : LibraryEntry(id: id, workout: workout)
        }
    }
}
