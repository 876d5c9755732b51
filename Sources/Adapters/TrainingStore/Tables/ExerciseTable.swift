import Quantities
import Strength

/// A person's own exercises, and where the names of other apps lead. No row is ever removed, since a deleted set or
/// a routine may name it.
public struct ExerciseTable: PersonalTable {
    let tables: PersonalTables

    public func library() throws -> ExerciseLibrary {
        let own = try database.all(
            "SELECT * FROM exercise WHERE person = \(person) ORDER BY name COLLATE NOCASE",
            Self.exercise
        )
        let matches = try database.all("SELECT * FROM name_match WHERE person = \(person) ORDER BY name_key") {
            ExerciseLibrary.Match(writtenName: $0["written_name"], exercise: $0["exercise"])
        }
        return ExerciseLibrary(own: own, matches: matches)
    }

    /// A ladder's step too.
    public func exercise(_ id: ExerciseID) throws -> Exercise? {
        if let step = Exercise(stepID: id) {
            return step
        }
        return try database.first("SELECT * FROM exercise WHERE person = \(person) AND id = \(id)", Self.exercise)
    }

    /// Those that are listed even while they have no set.
    public func listedWithoutSets() throws -> Set<ExerciseID> {
        try Set(
            database.all("SELECT id FROM exercise WHERE person = \(person) AND is_listed_without_sets") { $0["id"] })
    }

    /// Unless it is there, or is a ladder's step.
    public func add(_ exercise: Exercise) throws {
        guard exercise.step == nil else { return }
        let row = Self.columns(of: exercise) + ["person": person, "id": exercise.id]
        try database.run("INSERT INTO exercise \(row.forInsert) ON CONFLICT DO NOTHING")
    }

    /// Their exercises and their written names, as far as those are new.
    public func addExercisesAndNames(of sets: [LoggedSet]) throws {
        for exercise in Set(sets.map(\.exercise)) {
            try add(exercise)
        }
        var seen: Set<String> = [""]
        for set in sets where seen.insert(set.writtenName).inserted {
            let row = columns(of: ExerciseLibrary.Match(writtenName: set.writtenName, exercise: set.exercise.id))
            try database.run("INSERT INTO name_match \(row.forInsert) ON CONFLICT DO NOTHING")
        }
    }

    public func update(_ exercise: Exercise) throws {
        let columns = Self.columns(of: exercise)
        try database.run("UPDATE exercise SET \(columns.forUpdate) WHERE person = \(person) AND id = \(exercise.id)")
    }

    public func setListedWithoutSets(_ isListed: Bool, _ id: ExerciseID) throws {
        try database.run(
            "UPDATE exercise SET is_listed_without_sets = \(isListed) WHERE person = \(person) AND id = \(id)")
    }

    public func save(_ match: ExerciseLibrary.Match) throws {
        try database.run("INSERT OR REPLACE INTO name_match \(columns(of: match).forInsert)")
    }

    private func columns(of match: ExerciseLibrary.Match) -> Columns {
        [
            "person": person,
            "name_key": Exercise.key(of: match.writtenName),
            "written_name": match.writtenName,
            "exercise": match.exercise,
        ]
    }

    private static func columns(of exercise: Exercise) -> Columns {
        ["name": exercise.ownName, "is_timed": exercise.isTimed, "is_per_side": exercise.isPerSide]
    }

    private static func exercise(in row: Row) -> Exercise {
        let id: ExerciseID = row["id"]
        return Exercise(ownName: row["name"], id: id, isTimed: row["is_timed"], isPerSide: row["is_per_side"])
    }
}
