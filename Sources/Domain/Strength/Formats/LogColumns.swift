import Quantities
import TextFormats

/// Finds the columns of a strength log by their names, in any of the apps' layouts and our own, or else by their order.
struct LogColumns {
    enum App: String {
        case paincave
        case strong
        case fitNotes = "fitnotes"
        case hevy
        case other
    }

    enum Column: CaseIterable {
        case date
        case exercise
        case reps
        case seconds
        /// Strong's: a set's number, or a letter for its kind.
        case setOrder
        case setType
        /// The workout's name.
        case workout
        /// The workout's length.
        case duration
        /// When the workout ended.
        case end
        case weight
        case weightUnit
        case distance
        case distanceUnit
        case effort
        case note
        /// Only tells a FitNotes file from others.
        case category
        // Only our own files have these.
        case id
        case exerciseID
        case side
        case clock
        case utcOffset
        case importedAs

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
            case .category: ["category"]
            case .id: ["setid"]
            case .exerciseID: ["exerciseid"]
            case .side: ["side"]
            case .clock: ["clock"]
            case .utcOffset: ["utcoffsets"]
            case .importedAs: ["importedas"]
            }
        }
    }

    let header: CSV.Row
    private var indices: [Column: Int] = [:]
    private var isTranslated = false

    /// Nil unless the row is a log's header.
    init?(_ row: CSV.Row) {
        header = row
        let names = row.cells.map(Self.plainName)
        for column in Column.allCases {
            indices[column] = names.firstIndex(where: column.names.contains)
        }
        guard has(.date), has(.exercise), has(.reps) else { return nil }
    }

    /// For a header in another language. Nil unless it and the sets below it fit an app's order of columns.
    init?(translated row: CSV.Row, above rows: some Collection<CSV.Row>) {
        let names = row.cells.map(Self.plainName)
        let width = 1 + (names.lastIndex { !$0.isEmpty } ?? 0)
        let order = ColumnOrder.all.first { order in
            order.columns.count == width && Self.agree(names, with: order) && rows.contains(where: order.fits)
        }
        guard let order else { return nil }
        header = row
        isTranslated = true
        for case (let index, let column?) in order.columns.enumerated() {
            indices[column] = index
        }
    }

    /// Each is known by a column that only it writes.
    var app: App {
        if has(.exerciseID) { return .paincave }
        if has(.setOrder) { return .strong }
        if has(.category) { return .fitNotes }
        if has(.end) { return .hevy }
        return .other
    }

    func has(_ column: Column) -> Bool { indices[column] != nil }

    /// Nil for a cell that is missing or empty.
    func text(_ column: Column, in row: CSV.Row) -> String? {
        guard let index = indices[column], let cell = row.cells[safe: index], !cell.isEmpty else { return nil }
        return cell
    }

    func title(of column: Column) -> String { text(column, in: header) ?? "" }

    /// The unit in a heading such as "Weight (kg)" or "distance_miles".
    func unit(of column: Column) -> String? {
        let title = title(of: column).lowercased()
        // The last of several words in another language is no unit.
        guard !isTranslated || title.contains("(") || title.contains("_") else { return nil }
        let words = title.split { !$0.isLetter }
        guard words.count > 1, let last = words.last else { return nil }
        return String(last)
    }

    /// Every column that is read has a name, and those few that are the same in English stand in their places.
    private static func agree(_ names: [String], with order: ColumnOrder) -> Bool {
        zip(names, order.columns).allSatisfy { name, column in
            guard let column else { return true }
            let known = Column.allCases.first { $0.names.contains(name) }
            return !name.isEmpty && (known == nil || known == column)
        }
    }

    private static func plainName(of heading: String) -> String {
        let beforeBrackets = heading.prefix { $0 != "(" }
        return beforeBrackets.lowercased().filter(\.isLetter)
    }
}
