import Planning
import Quantities

/// The plans that mend themselves. One that cannot be read is passed over: its rides stay as they are on the calendar.
public struct CoachedPlanTable: PersonalTable {
    let tables: PersonalTables

    /// Those whose days are not over, the newest first.
    public func plans(lasting day: Day) throws -> [CoachedPlan] {
        try plans(where: "last_day >= \(day)")
    }

    public func plan(_ id: SeriesID) throws -> CoachedPlan? {
        try plans(where: "id = \(id)").first
    }

    public func save(_ plan: CoachedPlan) throws {
        let content: Columns = try ["content": RecordCoding.text(of: CoachedPlanRecord(plan))]
        let row = content + ["person": person, "id": plan.id, "last_day": plan.goal.lastDay]
        try database.run("INSERT INTO coached_plan \(row.forInsert) ON CONFLICT DO UPDATE SET \(content.forUpdate)")
    }

    private func plans(where condition: SQL) throws -> [CoachedPlan] {
        let query: SQL = "SELECT * FROM coached_plan WHERE person = \(person) AND \(condition) ORDER BY rowid DESC"
        let plans = try database.all(query) { row in
            try? RecordCoding.decode(CoachedPlanRecord.self, from: row["content"]).plan(id: row["id"])
        }
        return plans.compactMap { $0 }
    }
}
