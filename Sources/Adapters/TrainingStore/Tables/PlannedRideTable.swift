import Planning
import Quantities

/// The calendar. A ride that the rider takes off it is only hidden.
public struct PlannedRideTable: PersonalTable {
    private enum StoredSource: String {
        case rider, intervals
        case trainingPlan = "plan"
    }

    let tables: PersonalTables

    /// By day, and within a day in the order planned.
    public func rides(in days: ClosedRange<Day>) throws -> [PlannedRide] {
        try rides(where: "day BETWEEN \(days.lowerBound) AND \(days.upperBound)")
    }

    public func all() throws -> [PlannedRide] {
        try rides(where: "TRUE")
    }

    /// Those of training plans.
    public func removed(since day: Day) throws -> [PlannedRide] {
        try rides(where: "source = \(StoredSource.trainingPlan.rawValue) AND day >= \(day)", areRemoved: true)
    }

    public func ride(_ id: PlannedRideID) throws -> PlannedRide? {
        try rides(where: "id = \(id)").first
    }

    /// Adds it, or changes the one with its id. One that the rider has removed stays removed.
    public func save(_ ride: PlannedRide) throws {
        let changeable: Columns = ["day": ride.day, "workout_id": ride.workoutID, "is_ticked": ride.isTicked]
        let row = changeable + Self.columns(of: ride.source) + ["id": ride.id, "person": person, "series": ride.series]
        try database.run("INSERT INTO planned_ride \(row.forInsert) ON CONFLICT DO UPDATE SET \(changeable.forUpdate)")
    }

    /// Returns what brings them back.
    @discardableResult
    public func remove(_ ids: [PlannedRideID]) throws -> RemovalID {
        let removal = RemovalID.random()
        for id in ids {
            try database.run("UPDATE planned_ride SET removed_by = \(removal) WHERE person = \(person) AND id = \(id)")
        }
        return removal
    }

    /// Leaves no trace, where a ride that is removed would stay removed if it were saved again.
    public func forget(_ ids: [PlannedRideID]) throws {
        for id in ids {
            try database.run("DELETE FROM planned_ride WHERE person = \(person) AND id = \(id)")
        }
    }

    public func undo(_ removal: RemovalID) throws {
        try database.run(
            "UPDATE planned_ride SET removed_by = NULL WHERE person = \(person) AND removed_by = \(removal)"
        )
    }

    private func rides(where condition: SQL, areRemoved: Bool = false) throws -> [PlannedRide] {
        let query: SQL = """
            SELECT * FROM planned_ride WHERE person = \(person) AND (removed_by IS NOT NULL) = \(areRemoved)
            AND \(condition) ORDER BY day, rowid
            """
        return try database.all(query) { row in
            PlannedRide(
                id: row["id"],
                day: row["day"],
                workoutID: row["workout_id"],
                source: Self.source(in: row),
                series: row["series"],
                isTicked: row["is_ticked"]
            )
        }
    }

    private static func columns(of source: PlannedRide.Source) -> Columns {
        switch source {
        case .rider: ["source": StoredSource.rider.rawValue]
        case .trainingPlan: ["source": StoredSource.trainingPlan.rawValue]
        case .intervals(let day): ["source": StoredSource.intervals.rawValue, "service_day": day]
        }
    }

    private static func source(in row: Row) -> PlannedRide.Source {
        switch StoredSource(rawValue: row["source"]) {
        case .rider, nil:
            return .rider
        case .trainingPlan:
            return .trainingPlan
        case .intervals:
            let serviceDay: Day? = row["service_day"]
            let day: Day = row["day"]
            return .intervals(day: serviceDay ?? day)
        }
    }
}
