import TextFormats

/// Finds the columns of a strength log by their names, in any of the apps' layouts and our own.
struct LogColumns {
    enum Column: CaseIterable {
        case date, exercise, reps, seconds, setOrder, setType, workout, duration, end, weight, weightUnit, distance,
            distanceUnit, effort, note
        case id, exerciseID, side, clock, utcOffset, category

        /// In lower case, with only letters, and without what follows in brackets.
        var names: [String] {
            switch self {
            case .date: ["date", "starttime", "datum"]
            case .exercise: ["exercise", "exercisename", "exercisetitle", "namederübung"]
            case .reps: ["reps", "wiederh"]
            case .seconds: ["seconds", "durationseconds", "time", "sekunden"]
            case .setOrder: ["setorder", "reihenfolgefestlegen"]
            case .setType: ["settype"]
            case .workout: ["workoutname", "title"]
            case .duration: ["duration", "workoutduration", "dauer"]
            case .end: ["endtime"]
            case .weight: ["weight", "weightkg", "weightlbs", "gewicht"]
            case .weightUnit: ["weightunit"]
            case .distance: ["distance", "distancekm", "distancemiles", "entfernung"]
            case .distanceUnit: ["distanceunit"]
            case .effort: ["rpe"]
            case .note: ["notes", "exercisenotes", "comment", "notizen"]
            case .id: ["setid"]
            case .exerciseID: ["exerciseid"]
            case .side: ["side"]
            case .clock: ["clock"]
            case .utcOffset: ["utcoffsets"]
            case .category: ["category"]
            }
        }
    }

    let header: CSV.Row
    private var indices: [Column: Int] = [:]

    /// Nil unless the row is a log's header.
    init?(_ row: CSV.Row) {
        header = row
        let names = row.cells.map { String($0.prefix { $0 != "(" }.lowercased().filter(\.isLetter)) }
        for column in Column.allCases { indices[column] = names.firstIndex(where: column.names.contains) }
        guard has(.date), has(.exercise), has(.reps) else { return nil }
    }

    var app: String {
        has(.exerciseID)
            ? "paincave" : has(.setOrder) ? "strong" : has(.category) ? "fitnotes" : has(.end) ? "hevy" : "other"
    }

    func has(_ column: Column) -> Bool { indices[column] != nil }

    func text(_ column: Column, in row: CSV.Row) -> String? {
        indices[column].flatMap { row.cells.indices ~= $0 && !row.cells[$0].isEmpty ? row.cells[$0] : nil }
    }

    func title(of column: Column) -> String { text(column, in: header) ?? "" }

    /// The unit in a heading such as "Weight (kg)" or "distance_miles".
    func unit(of column: Column) -> String? {
        title(of: column).lowercased().split { !$0.isLetter }.dropFirst().last.map(String.init)
    }
}
