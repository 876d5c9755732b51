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

    /// Anyone's, deleted or not.
    public func hasActivity(_ id: ActivityID) throws -> Bool {
        try database.hasRow("SELECT 1 FROM activity WHERE id = \(id)")
    }

    /// Nil if there is no such activity, or if it is deleted.
    public func owner(ofActivity id: ActivityID) throws -> PersonID? {
        try database.first("SELECT person FROM activity WHERE id = \(id) AND NOT is_deleted") { $0["person"] }
    }
}

/// One person's rows.
public struct PersonalTables {
    let database: Database
    let unreadable: UnreadableRecords
    public let person: PersonID

    public var activities: ActivityTable { ActivityTable(self) }
    public var courses: CourseTable { CourseTable(self) }
    public var deliveries: DeliveryTable { DeliveryTable(self) }
    public var devices: DeviceTable { DeviceTable(self) }
    public var measurements: MeasurementTable { MeasurementTable(self) }
    public var openWorkout: OpenWorkoutTable { OpenWorkoutTable(self) }
    public var plannedRides: PlannedRideTable { PlannedRideTable(self) }
    public var sets: SetTable { SetTable(self) }
    public var settings: SettingsTable { SettingsTable(self) }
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
