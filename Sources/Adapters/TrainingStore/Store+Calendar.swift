import Planning
import Quantities

extension Store {
    public func plannedRides(for person: Int, in days: ClosedRange<Day>) throws -> [PlannedRide] {
        try database.all(
            """
            SELECT id, day, workout_id, series, is_ticked FROM planned_ride
            WHERE person = \(person) AND removed_by IS NULL AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) ORDER BY day, rowid
            """
        ) {
            PlannedRide(
                id: $0.text(), day: $0.day(), workoutID: $0.text(), series: $0.optionalText(), isTicked: $0.bool())
        }
    }

    /// One that the rider has removed stays removed.
    public func save(_ ride: PlannedRide, for person: Int) throws {
        try database.run(
            """
            INSERT INTO planned_ride (id, person, day, workout_id, series, is_ticked)
            VALUES (\(ride.id), \(person), \(ride.day), \(ride.workoutID), \(ride.series), \(ride.isTicked))
            ON CONFLICT DO UPDATE SET (day, workout_id, is_ticked) = (excluded.day, excluded.workout_id, excluded.is_ticked)
            """)
    }

    /// Returns what `restorePlannedRides` takes to bring them back.
    @discardableResult
    public func removePlannedRides(_ ids: [String], for person: Int) throws -> String {
        let mark = randomID()
        try database.transaction {
            for id in ids {
                try database.run("UPDATE planned_ride SET removed_by = \(mark) WHERE person = \(person) AND id = \(id)")
            }
        }
        return mark
    }

    public func restorePlannedRides(_ mark: String, for person: Int) throws {
        try database.run("UPDATE planned_ride SET removed_by = NULL WHERE person = \(person) AND removed_by = \(mark)")
    }

    public func strengthDays(for person: Int) throws -> [Day: (effort: Int?, heartRate: Double?)] {
        let rows = try database.all("SELECT day, effort, mean_hr_bpm FROM strength_day WHERE person = \(person)") {
            ($0.day(), ($0.optionalInt(), $0.optionalDouble()))
        }
        return Dictionary(rows) { first, _ in first }
    }

    public func setStrengthEffort(_ effort: Int?, on day: Day, for person: Int) throws {
        try database.run(
            "INSERT INTO strength_day VALUES (\(person), \(day), \(effort), NULL) ON CONFLICT DO UPDATE SET effort = excluded.effort"
        )
    }

    public func setStrengthHeartRate(_ bpm: Double, on day: Day, for person: Int) throws {
        try database.run(
            "INSERT INTO strength_day VALUES (\(person), \(day), NULL, \(bpm)) ON CONFLICT DO UPDATE SET mean_hr_bpm = excluded.mean_hr_bpm"
        )
    }
}
