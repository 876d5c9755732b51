import Activities
import Quantities
import Workouts

/// An activity as lists show it, without its samples.
public struct ActivityEntry: Equatable, Sendable {
    public let person: Int
    public let header: ActivityHeader
    public let workoutID: String?
    public let summary: Summary
}

extension Store {
    /// Adding the same id again changes nothing, so a save that was cut short can simply be repeated.
    public func add(_ activity: Activity, workout: Workout?, workoutID: String?, for person: Int) throws {
        let (header, summary, samples) = (activity.header, activity.summary, activity.recording.encoded)
        try database.transaction {
            guard try !hasActivity(header.id) else { return }
            try database.run(
                """
                INSERT INTO activity (person, \(Self.headerColumns), workout_id, \(Self.summaryColumns))
                VALUES (\(person), \(Self.values(of: header)), \(workoutID), \(Self.values(of: summary)))
                """)
            try database.run("INSERT INTO recording VALUES (\(header.id), \(json: workout), \(samples))")
        }
    }

    public func hasActivity(_ id: String) throws -> Bool {
        try database.first("SELECT 1 FROM activity WHERE id = \(id)") { $0.int() } != nil
    }

    /// Newest first.
    public func activities(for person: Int, limit: Int = .max, skipping offset: Int = 0) throws -> [ActivityEntry] {
        try entries(where: "person = \(person) ORDER BY start DESC, rowid DESC LIMIT \(limit) OFFSET \(offset)")
    }

    public func activityEntry(_ id: String, for person: Int) throws -> ActivityEntry? {
        try entries(where: "id = \(id) AND person = \(person)").first
    }

    public func activity(of entry: ActivityEntry) throws -> (activity: Activity, workout: Workout?) {
        let stored = try database.first("SELECT samples, workout FROM recording WHERE activity = \(entry.header.id)") {
            try (Recording(encoded: $0.bytes()), $0.json(Workout?.self))
        }
        return (Activity(header: entry.header, recording: stored?.0 ?? Recording()), stored?.1)
    }

    /// Rewrites an activity's owner and header, and the figures that follow from them.
    public func update(_ activity: Activity, person: Int) throws {
        try database.run(
            """
            UPDATE activity SET (person, \(Self.headerColumns), \(Self.summaryColumns))
                = (\(person), \(Self.values(of: activity.header)), \(Self.values(of: activity.summary)))
            WHERE id = \(activity.header.id)
            """)
    }

    /// A deleted activity is only hidden, so that it can be brought back.
    public func setActivity(_ id: String, isDeleted: Bool, for person: Int) throws {
        try database.run("UPDATE activity SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }

    private func entries(where condition: SQL) throws -> [ActivityEntry] {
        try database.all(
            """
            SELECT person, \(Self.headerColumns), workout_id, \(Self.summaryColumns) FROM activity
            WHERE NOT is_deleted AND \(condition)
            """
        ) { ActivityEntry(person: $0.int(), header: $0.header(), workoutID: $0.optionalText(), summary: $0.summary()) }
    }

    private static var headerColumns: SQL {
        "id, title, origin, start, utc_offset, ftp_w, weight_kg, has_estimated_power"
    }

    private static func values(of header: ActivityHeader) -> SQL {
        """
        \(header.id), \(header.title), \(header.origin.rawValue), \(header.start), \(header.utcOffset),
        \(header.ftp?.value), \(header.weightKilograms), \(header.hasEstimatedPower)
        """
    }

    private static var summaryColumns: SQL {
        """
        recorded_s, mean_power_w, max_power_w, np_w, intensity, tss, work_kj, energy_kcal, mean_hr_bpm, max_hr_bpm,
        mean_cadence_rpm, max_cadence_rpm, distance_m, max_speed_m_per_s, best_5_w, best_60_w, best_300_w, best_1200_w
        """
    }

    private static func values(of summary: Summary) -> SQL {
        """
        \(summary.recordedSeconds), \(summary.meanPower), \(summary.maxPower), \(summary.normalizedPower),
        \(summary.intensity), \(summary.stress), \(summary.kilojoules), \(summary.kilocalories),
        \(summary.meanHeartRate), \(summary.maxHeartRate), \(summary.meanCadence), \(summary.maxCadence),
        \(summary.metres), \(summary.maxSpeed), \(summary.bestPower[5]), \(summary.bestPower[60]),
        \(summary.bestPower[300]), \(summary.bestPower[1200])
        """
    }
}

extension Row {
    fileprivate mutating func header() -> ActivityHeader {
        var header = ActivityHeader(
            id: text(), title: text(), origin: Origin(rawValue: text()) ?? .imported, start: int(), utcOffset: int(),
            ftp: optionalInt().map { Watts($0) }, weightKilograms: optionalDouble())
        header.hasEstimatedPower = bool()
        return header
    }

    fileprivate mutating func summary() -> Summary {
        var summary = Summary(recordedSeconds: int())
        (summary.meanPower, summary.maxPower, summary.normalizedPower) = (
            optionalDouble(), optionalInt(), optionalDouble()
        )
        (summary.intensity, summary.stress) = (optionalDouble(), optionalDouble())
        (summary.kilojoules, summary.kilocalories) = (optionalDouble(), optionalDouble())
        (summary.meanHeartRate, summary.maxHeartRate) = (optionalDouble(), optionalInt())
        (summary.meanCadence, summary.maxCadence) = (optionalDouble(), optionalInt())
        (summary.metres, summary.maxSpeed) = (optionalDouble(), optionalDouble())
        for seconds in Summary.bestPowerDurations { summary.bestPower[seconds] = optionalDouble() }
        return summary
    }
}
