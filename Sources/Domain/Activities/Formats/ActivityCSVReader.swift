import Quantities
import TextFormats

extension ActivityFile {
    /// A spreadsheet saves with any of these.
    private static let separators = Array(",;\t|".utf8)
    private static let charactersSearchedForHeadings = 4000

    /// Nil unless it has the header that paincave writes.
    public init?(csv text: String) throws(Problem) {
        guard let separator = Self.separator(in: text) else { return nil }
        let rows = CSV.rows(in: text, separator: separator).drop { !Self.holdsHeadings($0) }
        let headings = rows.first?.cells ?? []
        let table = CSVTable(headings: headings, separator: separator)
        var records: [CSVRecord] = []
        for row in rows.dropFirst() {
            records.append(try table.record(in: row))
        }
        self.init()
        // The rows may have been sorted by another column.
        records.sort { $0.time < $1.time }
        try readTimer(from: records)
        read(records)
    }

    /// The one with which the headings are found.
    private static func separator(in text: String) -> UInt8? {
        let opening = text.prefix(charactersSearchedForHeadings)
        return separators.first { separator in
            CSV.rows(in: opening, separator: separator).contains(where: holdsHeadings)
        }
    }

    private static func holdsHeadings(_ row: CSV.Row) -> Bool {
        let wanted = CSVHeading.time.essence
        return row.cells.contains { $0.essence == wanted }
    }

    /// Where the clock gained on the timer, the timer stood still.
    private mutating func readTimer(from records: [CSVRecord]) throws(Problem) {
        for (earlier, later) in zip(records, records.dropFirst()) {
            guard let timerBefore = earlier.timerSeconds, let timerAfter = later.timerSeconds else { continue }
            let ranSeconds = max(0, timerAfter - timerBefore)
            let pausedSeconds = later.time - earlier.time - ranSeconds
            if later.time == earlier.time, ranSeconds > 0 {
                throw Problem("Line \(later.line) has the time of line \(earlier.line). Save the times with seconds.")
            }
            timer.hasEvents = true
            if pausedSeconds > 0 {
                timer.pauses.append(later.time - pausedSeconds..<later.time)
            }
        }
    }

    private mutating func read(_ records: [CSVRecord]) {
        // Where the first rows were deleted, so was the energy that they spent.
        let isCropped = (records.first?.timerSeconds ?? 0) > 0
        let energyBefore = isCropped ? records.first?.values[.calories] ?? 0 : 0
        for record in records {
            var values = record.values
            values[.calories]? -= energyBefore
            appendRecord(time: record.time, values)
            header.sport = record.sport ?? header.sport
            noteWrittenByUs(mark: record.mark)
        }
    }
}

/// What one row says.
private struct CSVRecord {
    let line: Int
    let time: Int
    var timerSeconds: Int?
    var values: [Channel: Int] = [:]
    var sport: Sport?
    var mark: CreatorMark?
}

/// Reads rows by the headings above them.
private struct CSVTable {
    private static let charactersQuoted = 30
    /// They pass a thousand, and are never written with three decimals.
    private static let largeColumns: Set = [CSVHeading.timer, "power_w", "target_w", "distance_m", "altitude_m"]
    private static let digitsInAGroup = 3

    private let names: [String]
    /// Those that may stand between thousands, and between a whole number and its decimals.
    private let ambiguousMarks: [UInt8]

    init(headings: [String], separator: UInt8) {
        names = headings.map { $0.slug.replacing("-", with: "_") }
        // Where commas separate the cells, the point is for decimals.
        ambiguousMarks = Array((separator == UInt8(ascii: ",") ? "," : ",.").utf8)
    }

    func record(in row: CSV.Row) throws(Problem) -> CSVRecord {
        var cells: [String: String] = [:]
        for (name, cell) in zip(names, row.cells) where !cell.isEmpty && cells[name] == nil {
            cells[name] = cell
        }
        guard row.cells.count >= names.count, let time = LocalTime(written: cells[CSVHeading.time] ?? "") else {
            throw Problem("Line \(row.line) is cut off, or has no time like 2026-12-31T18:00:00Z.")
        }
        guard row.cells.dropFirst(names.count).allSatisfy(\.isEmpty) else {
            throw Problem("Line \(row.line) has more cells than there are headings. Write decimals with a point.")
        }
        var record = CSVRecord(line: row.line, time: time.unixTime)
        for (name, channel) in CSVHeading.channels {
            guard let cell = cells[name] else { continue }
            let measurement = try number(cell, under: name, line: row.line)
            record.values[channel] = Int(Int32(clamping: channel.stored(fromMeasurement: measurement)))
        }
        if let cell = cells[CSVHeading.timer] {
            let seconds = try number(cell, under: CSVHeading.timer, line: row.line)
            record.timerSeconds = Int(Int32(rounding: seconds))
        }
        record.sport = cells[CSVHeading.sport].flatMap { Sport(rawValue: $0) ?? Sport(name: $0) }
        record.mark = cells[CSVHeading.origin].flatMap { CreatorMark(rawValue: $0.lowercased()) }
        return record
    }

    /// True of "1,050", and not of "1050,000" or "0,125".
    private func mayHaveThousands(_ cell: String) -> Bool {
        guard let mark = cell.utf8.firstIndex(where: ambiguousMarks.contains) else { return false }
        let before = cell.utf8[..<mark]
        let after = cell.utf8[mark...].dropFirst()
        let isLeadingGroup = (1...Self.digitsInAGroup).contains(before.count) && before.first != UInt8(ascii: "0")
        return isLeadingGroup && after.count == Self.digitsInAGroup
    }

    private func number(_ cell: String, under name: String, line: Int) throws(Problem) -> Double {
        guard let number = Double(typed: cell) ?? Double(cell), number.isFinite else {
            let quoted = cell.singleLine.prefix(Self.charactersQuoted)
            throw Problem("Line \(line): \"\(quoted)\" under \(name) is not a number.")
        }
        if mayHaveThousands(cell), Self.largeColumns.contains(name) {
            let advice = "Save it without thousands separators."
            throw Problem("Line \(line): \"\(cell)\" under \(name) could be thousands or decimals. \(advice)")
        }
        return number
    }
}
