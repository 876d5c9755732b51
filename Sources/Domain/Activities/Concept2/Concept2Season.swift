import Quantities
import TextFormats

/// A season's results, as the Logbook exports them. It has two layouts.
public struct Concept2Season: Sendable {
    /// The raw values are the headings, in lower case.
    enum Heading: String, CaseIterable {
        case date, description, type, comments
        case id = "log id"
        case idInOldLayout = "id"
        case workSeconds = "work time (seconds)"
        case restSeconds = "rest time (seconds)"
        case workMetres = "work distance"
        case restMetres = "rest distance"
        case strokeRate = "stroke rate/cadence"
        case kilocalories = "total cal"
        case meanHeartRate = "avg heart rate"
        case dragFactor = "drag factor"
        /// Only in paincave's own export.
        case utcOffsetMinutes = "utc offset (minutes)"
    }

    private struct Table {
        let separator: UInt8
        let headingLine: Int
        let columns: [Heading: Int]

        func cell(_ heading: Heading, in row: CSV.Row) -> String? {
            columns[heading].flatMap { row.cells[safe: $0] }
        }
    }

    /// A spreadsheet saves with any of these.
    private static let separators = Array(",;\t|".utf8)
    private static let charactersSearchedForHeadings = 8000
    /// Rows cost memory even where they hold only the time.
    private static let mostHours = 10_000

    public private(set) var results: [Concept2Result] = []
    /// Sentences for the athlete about rows that were left out.
    public private(set) var warnings: [String] = []

    /// Nil for a text that is no such file.
    public init?(csv text: String) throws(Problem) {
        guard let table = try Self.table(in: text) else { return nil }
        let rows = CSV.rows(in: text, separator: table.separator).filter { $0.line > table.headingLine }
        let dates = try LogDates(texts: Set(rows.compactMap { table.cell(.date, in: $0) }))

        var linesLeftOut: [Int] = []
        for row in rows {
            if let result = Self.result(in: row, of: table, dates: dates) {
                results.append(result)
            } else {
                linesLeftOut.append(row.line)
            }
        }

        guard results.map(\.recordedSeconds).reduce(0, +) <= Self.mostHours * 3600 else {
            throw Problem("Its results come to over 10,000 hours. Split it.")
        }
        let need = "Each needs a date, a machine, a work time in seconds and a work distance in whole metres."
        guard !results.isEmpty else { throw Problem("It holds no result. \(need)") }
        if let line = linesLeftOut.first {
            warnings.append("\(linesLeftOut.count) of its rows were left out, the first on line \(line). \(need)")
        }
    }

    private static func table(in text: String) throws(Problem) -> Table? {
        let opening = text.prefix(charactersSearchedForHeadings)
        for separator in separators {
            for row in CSV.rows(in: opening, separator: separator) {
                let names = row.cells.map { $0.singleLine.lowercased() }
                if names.contains("pace (seconds)"), names.contains("distance (meters)") {
                    throw Problem(
                        "It has one result's strokes, but no date or machine. Download it as FIT, or its season as CSV."
                    )
                }
                let known = names.enumerated().compactMap { index, name in Heading(rawValue: name).map { ($0, index) } }
                let columns = Dictionary(known) { first, _ in first }
                if columns[.workSeconds] != nil, columns[.workMetres] != nil {
                    return Table(separator: separator, headingLine: row.line, columns: columns)
                }
            }
        }
        return nil
    }

    private static func result(in row: CSV.Row, of table: Table, dates: LogDates) -> Concept2Result? {
        func number(_ heading: Heading) -> Double? {
            table.cell(heading, in: row).flatMap(ungrouped).flatMap { Double(typed: $0) }
        }
        guard !row.isCutOff, let end = dates[table.cell(.date, in: row)], let machine = table.cell(.type, in: row),
            let seconds = number(.workSeconds), let metres = number(.workMetres), metres == metres.rounded()
        else { return nil }

        let localEnd = end.day.number * 86_400 + (end.clock ?? 0)
        var result = Concept2Result(localEnd: localEnd, machine: machine, workSeconds: seconds, workMetres: metres)
        result?.id = table.cell(.id, in: row) ?? table.cell(.idInOldLayout, in: row)
        let offset = number(.utcOffsetMinutes).map { Int(rounding: $0 * 60) }
        result?.utcOffset = offset.flatMap { LocalTime.realOffsets.contains($0) ? $0 : nil }
        result?.title = CSV.unguarded(table.cell(.description, in: row) ?? "")
        result?.notes = CSV.unguarded(table.cell(.comments, in: row) ?? "")
        result?.restSeconds = number(.restSeconds)
        result?.restMetres = number(.restMetres)
        result?.strokeRate = number(.strokeRate)
        result?.kilocalories = number(.kilocalories)
        result?.meanHeartRate = number(.meanHeartRate)
        result?.dragFactor = number(.dragFactor)
        return result
    }

    /// No column has more than tenths, so a mark before three digits is a spreadsheet's mark for thousands.
    private static func ungrouped(_ number: String) -> String {
        let groups = number.split(omittingEmptySubsequences: false) { $0 == "," || $0 == "." }
        return groups.dropFirst().reduce(String(groups.first ?? "")) { text, group in
            text + (group.count == 3 ? "" : ".") + group
        }
    }
}
