import Activities
import Quantities
import Seams
import Workouts

/// The records that activities are worked out from, with their samples and the names of their originals.
/// None is ever removed. Lists are in the order in which they came.
public struct ActivitySourceTable: PersonalTable {
    let tables: PersonalTables

    // MARK: Reading

    /// In any state.
    public func source(_ id: ActivityID) throws -> ActivitySource? {
        try sources(where: "id = \(id)").first
    }

    /// In any state.
    public func all() throws -> [ActivitySource] {
        try sources(where: "TRUE")
    }

    /// Those that were recording for much of the same time.
    public func overlapping(_ other: ActivitySource, state: ActivitySource.State) throws -> [ActivitySource] {
        let start = other.header.start
        let longest: SQL = "(SELECT max(elapsed_s) FROM source WHERE person = \(person))"
        let near = try sources(
            where: """
                start BETWEEN \(start) - \(longest) AND \(start + other.elapsedSeconds)
                AND start + elapsed_s > \(start) AND state = \(state.rawValue)
                """
        )
        return near.filter(other.mayCoincide)
    }

    public func sources(withFingerprint fingerprint: String) throws -> [ActivitySource] {
        let query: SQL = "SELECT * FROM source WHERE fingerprint = \(fingerprint) AND +person = \(person)"
        return try database.all(query, ActivitySourceRow.source)
    }

    public func sources(ofResult id: String) throws -> [ActivitySource] {
        let query: SQL = "SELECT * FROM source WHERE result_id = \(id) AND +person = \(person)"
        return try database.all(query, ActivitySourceRow.source)
    }

    /// Whether the person has had it, and has moved it to someone else.
    public func hasGivenAway(fingerprint: String) throws -> Bool {
        let isGivenAway: SQL = "first_person = \(person) AND person <> \(person)"
        return try database.hasRow("SELECT 1 FROM source WHERE fingerprint = \(fingerprint) AND \(isGivenAway)")
    }

    public func sources(ofImport id: ImportID) throws -> [ActivitySource] {
        try sources(where: "import_run = \(id)")
    }

    /// With its samples. If they are damaged, that is reported.
    public func recorded(_ source: ActivitySource, window: Range<Int>? = nil) throws -> RecordedSource {
        let bytes = try samples(of: source.id)
        let recording = unreadable.attempt(.samples(source.id)) { try SamplesBlob.recording(in: bytes) }
        return RecordedSource(source, recording: recording, window: window)
    }

    /// Quicker than reading them. If they are damaged, that is reported.
    public func hasSoundSamples(_ id: ActivityID) throws -> Bool {
        let bytes = try samples(of: id)
        return unreadable.attempt(.samples(id)) { try SamplesBlob.expanded(bytes) } != nil
    }

    /// The copy that was kept with the ride, whatever has become of the library's since.
    public func workout(of id: ActivityID) throws -> Workout? {
        let query: SQL = "SELECT workout FROM recording WHERE source = \(id) AND workout IS NOT NULL"
        let json: [UInt8]? = try database.first(query) { $0["workout"] }
        return unreadable.decode(WorkoutRecord.self, from: json, orReport: .workoutOfActivity(id))?.workout
    }

    public func originalNames(of id: ActivityID) throws -> [String] {
        try database.all("SELECT name FROM original WHERE source = \(id) ORDER BY rowid") { $0["name"] }
    }

    // MARK: Writing

    public func add(_ packed: PackedSource, workout: Workout? = nil) throws {
        let id = packed.source.id
        let columns = try ActivitySourceRow.columns(of: packed.source) + ["person": person, "first_person": person]
        try database.run("INSERT INTO source \(columns.forInsert)")

        let recording: Columns = try [
            "source": id,
            "workout": workout.map { try RecordCoding.text(of: WorkoutRecord($0)) },
            "samples": packed.samples,
        ]
        try database.run("INSERT INTO recording \(recording.forInsert)")
        try setOriginalNames(packed.originalNames, of: id)
    }

    /// Takes the place of the source with its id, which becomes this person's. Its samples stay.
    public func save(_ source: ActivitySource) throws {
        let columns = try ActivitySourceRow.columns(of: source) + ["person": person]
        try database.run("UPDATE source SET \(columns.forUpdate) WHERE id = \(source.id)")
    }

    /// With its samples and its originals.
    public func replace(with packed: PackedSource) throws {
        let id = packed.source.id
        try save(packed.source)
        try database.run(
            """
            INSERT INTO recording (source, samples) VALUES (\(id), \(packed.samples))
            ON CONFLICT DO UPDATE SET samples = excluded.samples
            """
        )
        try setOriginalNames(packed.originalNames, of: id)
    }

    /// Only in a backup. The rider may yet discard that ride, so a later backup need not have it.
    public func markAsUnderWay(_ id: ActivityID) throws {
        try database.run("UPDATE source SET was_under_way = 1 WHERE id = \(id)")
    }

    public func setOriginalNames(_ names: [String], of id: ActivityID) throws {
        try database.run("DELETE FROM original WHERE source = \(id)")
        for name in names {
            try database.run("INSERT OR IGNORE INTO original (source, name) VALUES (\(id), \(name))")
        }
    }

    private func samples(of id: ActivityID) throws -> [UInt8] {
        try database.first("SELECT samples FROM recording WHERE source = \(id)") { $0["samples"] } ?? []
    }

    private func sources(where condition: SQL) throws -> [ActivitySource] {
        let query: SQL = "SELECT * FROM source WHERE person = \(person) AND \(condition) ORDER BY +number"
        return try database.all(query, ActivitySourceRow.source)
    }
}
