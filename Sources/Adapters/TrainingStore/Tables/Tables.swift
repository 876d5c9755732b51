import Activities
import Quantities

/// The store's tables, inside one transaction.
public struct Tables {
    let database: Database
    let unreadable: UnreadableRecords

    public var people: PeopleTable { PeopleTable(database: database, unreadable: unreadable) }

    /// Whatever is read or written through the result is that person's alone.
    public func of(_ person: PersonID) -> PersonalTables {
        PersonalTables(database: database, unreadable: unreadable, person: person)
    }

    /// Whoever has that source now, in any state. Nil if nobody does.
    public func owner(ofSource id: ActivityID) throws -> PersonID? {
        try database.first("SELECT person FROM source WHERE id = \(id)") { $0["person"] }
    }

    /// Those whose samples cannot be read, each with its owner. It reads all samples.
    public func damagedSources() throws -> [(owner: PersonID, source: ActivitySource)] {
        try people.all().flatMap { person in
            let sources = of(person.id).sources
            return try sources.all().filter { try !sources.hasSoundSamples($0.id) }.map { (person.id, $0) }
        }
    }

    /// Everyone's.
    public func originalNames() throws -> [String] {
        try database.all("SELECT DISTINCT name FROM original") { $0["name"] }
    }

    /// Some of those that were worked out by earlier rules, each with its owner.
    public func outdatedSources(limit: Int) throws -> [(owner: PersonID, source: ActivitySource)] {
        let query: SQL = "SELECT * FROM source WHERE version < \(ActivitySource.currentVersion) LIMIT \(limit)"
        return try database.all(query) { ($0["person"], ActivitySourceRow.source(in: $0)) }
    }
}

/// One person's rows.
public struct PersonalTables {
    let database: Database
    let unreadable: UnreadableRecords
    public let person: PersonID

    public var activities: ActivityTable { ActivityTable(self) }
    public var coachedPlans: CoachedPlanTable { CoachedPlanTable(self) }
    public var fetchedRides: FetchedRideTable { FetchedRideTable(self) }
    public var courses: CourseTable { CourseTable(self) }
    public var courseResults: CourseResultTable { CourseResultTable(self) }
    public var grounds: GroundTable { GroundTable(self) }
    public var heightFiles: HeightFileTable { HeightFileTable(self) }
    public var deliveries: DeliveryTable { DeliveryTable(self) }
    public var devices: DeviceTable { DeviceTable(self) }
    public var exercises: ExerciseTable { ExerciseTable(self) }
    public var exerciseSummaries: ExerciseSummaryTable { ExerciseSummaryTable(self) }
    public var imports: ImportTable { ImportTable(self) }
    public var measurements: MeasurementTable { MeasurementTable(self) }
    public var openWorkouts: OpenWorkoutTable { OpenWorkoutTable(self) }
    public var plannedRides: PlannedRideTable { PlannedRideTable(self) }
    public var sets: SetTable { SetTable(self) }
    public var settings: SettingsTable { SettingsTable(self) }
    public var sources: ActivitySourceTable { ActivitySourceTable(self) }
    public var strengthDays: StrengthDayTable { StrengthDayTable(self) }
    public var workouts: WorkoutTable { WorkoutTable(self) }
}

/// One person's rows of one table.
protocol PersonalTable {
    var tables: PersonalTables { get }
    init(tables: PersonalTables)
}

extension PersonalTable {
    init(_ tables: PersonalTables) {
        self.init(tables: tables)
    }

    var database: Database { tables.database }
    var person: PersonID { tables.person }
    var unreadable: UnreadableRecords { tables.unreadable }
}
