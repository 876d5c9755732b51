import Activities
import Archives
import Physiology
import Quantities
import Riding
import Workouts

/// An activity as lists show it, without its samples.
public struct ActivityEntry: Equatable, Sendable {
    public let person: Int
    public let header: ActivityHeader
    public let workoutID: String?
    public let elapsedSeconds: Int
    public let summary: Summary
}

/// An activity made ready to store. This is the slow part, so it can be done on any core before the writing.
public struct PackedActivity: Sendable {
    public var header: ActivityHeader
    public let elapsedSeconds: Int
    let summary: Summary
    let curve: [UInt8]
    /// The length as four bytes, then the recording's encoded form, deflated.
    let samples: [UInt8]

    public init(_ activity: Activity) {
        let (figures, encoded) = (activity.figures, activity.recording.encoded)
        (header, elapsedSeconds, summary) = (activity.header, activity.recording.elapsedSeconds, figures.summary)
        curve = figures.curve.tenths.flatMap(\.littleEndianBytes)
        samples = UInt32(clamping: encoded.count).littleEndianBytes + Deflate.compress(encoded)
    }

    public func unpacked() throws -> Activity { try Activity(header: header, recording: Self.recording(in: samples)) }

    static func recording(in samples: [UInt8]) throws -> Recording {
        let size = samples.prefix(4).reversed().reduce(0) { $0 << 8 | Int($1) }
        guard size < 200_000_000, let encoded = Deflate.expand(Array(samples.dropFirst(4)), to: size) else {
            throw Problem("The ride's samples are damaged. Restore a backup.")
        }
        return try Recording(encoded: encoded)
    }
}

extension Store {
    /// Adding the same id again changes nothing, so a save that was cut short can simply be repeated.
    public func add(_ activity: PackedActivity, workout: Workout? = nil, workoutID: String? = nil, for person: Int)
        throws
    {
        try database.transaction {
            guard try !hasActivity(activity.header.id) else { return }
            try database.run(
                """
                INSERT INTO activity (person, workout_id, \(Self.columns), curve)
                VALUES (\(person), \(workoutID), \(Self.values(of: activity)), \(activity.curve))
                """)
            try database.run(
                "INSERT INTO recording VALUES (\(activity.header.id), \(json: workout), \(activity.samples))")
        }
    }

    /// With what it achieved on its course.
    public func add(_ ride: SavedRide) throws {
        let (packed, ticket) = (PackedActivity(ride.activity), ride.ticket)
        try database.transaction {
            try add(packed, workout: ride.plan.workout, workoutID: ticket.workoutID, for: ticket.personID)
            if let course = ticket.courseID, let journey = ride.progress.journey {
                try addResult(of: journey, on: course, activity: ticket.id)
            }
        }
    }

    public func update(_ activity: PackedActivity, person: Int) throws {
        try database.transaction {
            try database.run(
                """
                UPDATE activity SET (person, \(Self.columns), curve) = (\(person), \(Self.values(of: activity)), \(activity.curve))
                WHERE id = \(activity.header.id)
                """)
            try database.run(
                "UPDATE recording SET samples = \(activity.samples) WHERE activity = \(activity.header.id)")
        }
    }

    /// Only what the rider writes about it.
    public func describe(_ header: ActivityHeader) throws {
        try database.run(
            "UPDATE activity SET title = \(header.title), notes = \(header.notes), effort = \(header.effort) WHERE id = \(header.id)"
        )
    }

    public func noteOriginal(_ name: String, of activity: String) throws {
        try database.run("INSERT OR IGNORE INTO original VALUES (\(activity), \(name))")
    }

    public func originals(of activity: String) throws -> [String] {
        try database.all("SELECT name FROM original WHERE activity = \(activity) ORDER BY rowid") { $0.text() }
    }

    public func hasActivity(_ id: String) throws -> Bool {
        try database.first("SELECT 1 FROM activity WHERE id = \(id)") { $0.int() } != nil
    }

    /// Newest first.
    public func activities(for person: Int, starting times: ClosedRange<Int> = .min ... .max, limit: Int = .max) throws
        -> [ActivityEntry]
    {
        try entries(
            where:
                "person = \(person) AND start BETWEEN \(times.lowerBound) AND \(times.upperBound) ORDER BY start DESC, rowid DESC LIMIT \(limit)"
        )
    }

    public func activities(ofWorkout id: String, for person: Int) throws -> [ActivityEntry] {
        try entries(where: "person = \(person) AND workout_id = \(id) ORDER BY start DESC")
    }

    public func activityEntry(_ id: String, for person: Int) throws -> ActivityEntry? {
        try entries(where: "id = \(id) AND person = \(person)").first
    }

    public func activity(of entry: ActivityEntry) throws -> (activity: Activity, workout: Workout?) {
        let stored = try database.first("SELECT samples, workout FROM recording WHERE activity = \(entry.header.id)") {
            try ($0.bytes(), $0.json(Workout?.self))
        }
        return try (Activity(header: entry.header, recording: PackedActivity.recording(in: stored?.0 ?? [])), stored?.1)
    }

    /// Of the activities that count toward records.
    public func powerCurves(for person: Int) throws -> [(start: LocalTime, curve: PowerCurve)] {
        try database.all(
            "SELECT start, utc_offset, curve FROM activity WHERE person = \(person) AND NOT is_deleted AND length(curve) > 0"
        ) { row in
            let (start, bytes) = (LocalTime(unixTime: row.int(), utcOffset: row.int()), row.bytes())
            return (
                start,
                PowerCurve(tenths: (0..<bytes.count / 2).map { UInt16(bytes[2 * $0]) | UInt16(bytes[2 * $0 + 1]) << 8 })
            )
        }
    }

    /// Gives imported rides, and rides that had none, the FTP of their day. Before the first known FTP, that one serves.
    public func applyFTPHistory(for person: Int) throws {
        let history: SQL = "SELECT value FROM measurement WHERE person = \(person) AND kind = 'ftp_w'"
        let chosen: SQL = "person = \(person) AND (origin = 'import' OR ftp_w IS NULL)"
        try database.run(
            """
            UPDATE activity SET (ftp_w, intensity, tss) = (
                SELECT CAST(ftp AS INTEGER), iif(sport = 'cycling' AND max_power_w > 0, np_w / ftp, NULL),
                    iif(sport = 'cycling' AND max_power_w > 0, np_w / ftp * np_w / ftp * power_s / 36, NULL)
                FROM (SELECT coalesce(
                    (\(history) AND day <= (start + utc_offset) / 86400 ORDER BY day DESC), (\(history) ORDER BY day)) AS ftp))
            WHERE \(chosen)
            """)
    }

    /// A deleted activity is only hidden, so that it can be brought back.
    public func setActivity(_ id: String, isDeleted: Bool, for person: Int) throws {
        try database.run("UPDATE activity SET is_deleted = \(isDeleted) WHERE id = \(id) AND person = \(person)")
    }

    private func entries(where condition: SQL) throws -> [ActivityEntry] {
        try database.all(
            "SELECT person, workout_id, \(Self.columns) FROM activity WHERE NOT is_deleted AND \(condition)"
        ) { row in
            let (person, workoutID) = (row.int(), row.optionalText())
            return ActivityEntry(
                person: person, header: row.header(), workoutID: workoutID, elapsedSeconds: row.int(),
                summary: row.summary())
        }
    }

    private static var columns: SQL {
        """
        id, title, origin, start, utc_offset, ftp_w, weight_kg, has_estimated_power, sport, is_offset_known, is_virtual, notes,
        effort, stated_m, stated_kcal, stated_hr_bpm, elapsed_s, recorded_s, power_s, mean_power_w, max_power_w, np_w, intensity, tss, work_kj, energy_kcal,
        mean_hr_bpm, max_hr_bpm, mean_cadence_rpm, max_cadence_rpm, distance_m, max_speed_m_per_s, best_5_w, best_60_w,
        best_300_w, best_1200_w
        """
    }

    private static func values(of activity: PackedActivity) -> SQL {
        let (header, summary) = (activity.header, activity.summary)

        return """
            \(header.id), \(header.title), \(header.origin.rawValue), \(header.start), \(header.utcOffset), \(header.ftp?.value),
            \(header.weightKilograms), \(header.hasEstimatedPower), \(header.sport.rawValue), \(header.isOffsetKnown),
            \(header.isVirtual), \(header.notes), \(header.effort), \(header.stated.metres), \(header.stated.kilocalories), \(header.stated.meanHeartRate), \(activity.elapsedSeconds),
            \(summary.recordedSeconds), \(summary.powerSeconds), \(summary.meanPower), \(summary.maxPower), \(summary.normalizedPower),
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
        (header.hasEstimatedPower, header.sport, header.isOffsetKnown) = (
            bool(), Sport(rawValue: text()) ?? .other, bool()
        )
        (header.isVirtual, header.notes, header.effort) = (bool(), text(), optionalInt())
        (header.stated.metres, header.stated.kilocalories, header.stated.meanHeartRate) = (
            optionalDouble(), optionalDouble(), optionalDouble()
        )
        return header
    }

    fileprivate mutating func summary() -> Summary {
        var summary = Summary(recordedSeconds: int())
        summary.powerSeconds = int()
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
