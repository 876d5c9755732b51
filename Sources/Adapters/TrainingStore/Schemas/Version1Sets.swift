import Quantities
import Seams
import Strength

/// Format 1 kept a set's details as JSON, and gave no exercise to a set that was on no ladder.
struct Version1Sets {
    /// The sets of one person that have one written name.
    private struct NamedSets {
        let person: PersonID
        let name: String
        let isTimed: Bool

        var condition: SQL { "person = \(person) AND written_name = \(name)" }
    }

    let database: Database
    let unreadable: UnreadableRecords

    func migrate() throws {
        try moveDetailsToColumns()
        try database.execute(script: "CREATE INDEX logged_set_by_name ON logged_set (person, written_name)")
        for group in try namedSets() {
            try takeBackWrongMatch(of: group)
            try giveAnExercise(to: group)
            try makeHelpNegative(in: group)
        }
        try database.execute(script: "DROP INDEX logged_set_by_name")
    }

    /// Details that cannot be read stay in the old column. A weight with no unit is taken to be in the person's own.
    private func moveDetailsToColumns() throws {
        let query: SQL = """
            SELECT logged_set.rowid AS number, logged_set.id, details, units
            FROM logged_set JOIN person ON person.id = logged_set.person WHERE details IS NOT NULL
            """
        var columnsByRow: [Int: Columns] = [:]
        try database.forEachRow(query) { row in
            let old = unreadable.decode(
                Version1.SetDetails.self, from: row["details"], orReport: .setDetails(row["id"]))
            columnsByRow[row["number"]] = old?.columns(assuming: UnitSystem(rawValue: row["units"]) ?? .metric)
        }
        for (number, columns) in columnsByRow {
            try database.run("UPDATE logged_set SET details = NULL, \(columns.forUpdate) WHERE rowid = \(number)")
        }
    }

    private func takeBackWrongMatch(of group: NamedSets) throws {
        for step in LadderStep.all where step.wasWronglyMatched(to: group.name) {
            try database.run("UPDATE logged_set SET exercise = NULL WHERE \(group.condition) AND exercise = \(step.id)")
        }
    }

    private func namedSets() throws -> [NamedSets] {
        let query: SQL = """
            SELECT person, written_name, count(seconds) > count(reps) AS is_timed FROM logged_set
            WHERE written_name <> '' GROUP BY person, written_name ORDER BY min(rowid)
            """
        return try database.all(query) {
            NamedSets(person: $0["person"], name: $0["written_name"], isTimed: $0["is_timed"])
        }
    }

    private func makeHelpNegative(in group: NamedSets) throws {
        guard AddedWeight.isHelp(inExerciseNamed: group.name) else { return }
        try database.run("UPDATE logged_set SET weight = -abs(weight) WHERE \(group.condition)")
    }

    /// Format 1 kept a step's sets off its ladder if they had weight. They join it now.
    private func giveAnExercise(to group: NamedSets) throws {
        let step = LadderStep(withOrWithoutWeight: group.name).flatMap { $0.isHold == group.isTimed ? $0 : nil }
        let exercise = step?.exercise ?? Exercise(ownName: group.name, isTimed: group.isTimed)
        if step == nil {
            try database.run(
                """
                INSERT OR IGNORE INTO exercise (person, id, name, is_timed, is_per_side)
                VALUES (\(group.person), \(exercise.id), \(group.name), \(group.isTimed), 0)
                """
            )
        }
        try database.run(
            """
            INSERT OR IGNORE INTO name_match (person, name_key, written_name, exercise)
            VALUES (\(group.person), \(Exercise.key(of: group.name)), \(group.name), \(exercise.id))
            """
        )
        try database.run(
            "UPDATE logged_set SET exercise = \(exercise.id) WHERE \(group.condition) AND exercise IS NULL")
    }
}
