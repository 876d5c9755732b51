import Quantities
import TextFormats

/// The sets in an export of Strong, Hevy, FitNotes or paincave.
public struct StrengthLog: Sendable {
    private struct Layout {
        let separator: UInt8
        let columns: LogColumns

        /// Where the comma is the decimal mark, semicolons part the cells.
        var hasDecimalCommas: Bool { separator == UInt8(ascii: ";") }
    }

    /// Ten years of daily training are under 10 MB.
    public static let mostBytes = 30_000_000

    private static let separators = Array(",;\t|".utf8)
    /// The header is looked for this far into the file, because a spreadsheet may have a title above it.
    private static let openingCharacters = 20_000
    private static let openingRows = 30

    /// What wrote it: "strong", "hevy", "fitnotes", "paincave" or "other".
    public let app: String
    /// In the file's order.
    public private(set) var sets: [LoggedSet] = []
    /// The rows that are no sets, each with its line and its reason.
    public private(set) var skipped: [String] = []

    /// Refuses a text that has no header, whose dates are ambiguous, or of whose rows none can be read.
    public init(text: String) throws(Problem) {
        let layout = try Self.layout(of: text)
        let header = layout.columns.header
        // Exports that were pasted together repeat the header.
        let rows = CSV.rows(in: text, separator: layout.separator).filter { row in
            row.line > header.line && row.cells != header.cells
        }
        let reader = try SetReader(layout.columns, rows: rows, hasDecimalCommas: layout.hasDecimalCommas)
        app = layout.columns.app.rawValue

        var ids = ImportedSetIDs()
        for row in rows {
            do {
                var set = try reader.set(in: row)
                if set.id.rawValue.isEmpty {
                    set.id = SetID(rawValue: ids.next(for: set))
                }
                sets.append(set)
            } catch {
                skipped.append("Line \(row.line): \(error)")
            }
        }
        if sets.isEmpty, let firstReason = skipped.first {
            throw Problem("No row of it could be read. \(firstReason)")
        }
        sets = sets.withExercisesWorkedOut(joinsLadders: !layout.columns.has(.importedAs))
    }

    /// paincave wrote it.
    var isOwn: Bool { app == LogColumns.App.paincave.rawValue }

    /// With each set in the person's own exercise for its name, and each weight in a known unit.
    public func fitted(to library: ExerciseLibrary, units: UnitSystem) -> StrengthLog {
        // There are few names and many sets, and a name is slow to match.
        var exercises: [[String]: Exercise] = [:]
        var log = self
        for (index, set) in sets.enumerated() {
            let names = [set.writtenName, set.exercise.id.rawValue]
            let exercise = exercises[names] ?? library.exercise(for: set, isFromOwnFile: isOwn)
            exercises[names] = exercise
            log.sets[index].exercise = exercise
            log.sets[index].assumeUnit(of: units)
        }
        return log
    }

    private static func layout(of text: String) throws(Problem) -> Layout {
        let opening = text.prefix(openingCharacters)
        let tables = separators.map { (separator: $0, rows: CSV.rows(in: opening, separator: $0).prefix(openingRows)) }
        for table in tables {
            if let columns = table.rows.lazy.compactMap({ LogColumns($0) }).first {
                return Layout(separator: table.separator, columns: columns)
            }
        }
        for table in tables {
            for (index, row) in table.rows.enumerated() {
                if let columns = LogColumns(translated: row, above: table.rows.dropFirst(index + 1)) {
                    return Layout(separator: table.separator, columns: columns)
                }
            }
        }
        throw Problem(
            """
            It is not a strength log: no row names a date, an exercise and reps. \
            Export CSV from Strong, Hevy or FitNotes. If its header is not in English, keep its columns as they are.
            """
        )
    }
}

/// Gives the same row the same id in every export, so that importing again adds only what is new.
struct ImportedSetIDs {
    private var timesSeen: [String: Int] = [:]

    /// Whether they differ at most in how often such a row had come before.
    static func haveSameContent(_ first: SetID, _ second: SetID) -> Bool {
        first.rawValue.split(separator: "-").prefix(2) == second.rawValue.split(separator: "-").prefix(2)
    }

    mutating func next(for set: LoggedSet) -> String {
        // Whole minutes, because a spreadsheet drops the seconds.
        let minute = set.clock.map { $0 / secondsPerMinute } ?? -1
        let key = "\(set.day.number) \(minute) \(set.writtenName.essence) \(set.reps ?? 0) \(set.seconds ?? 0)"
        let occurrence = timesSeen[key, default: 0] + 1
        timesSeen[key] = occurrence
        return "\(set.day.number)-\(String(stableHashOf: key.utf8))-\(occurrence)"
    }
}
