import Foundation
import Quantities
import TextFormats

/// Makes a set of one row of a log, or says why it is none.
struct SetReader {
    private let columns: LogColumns
    private let hasDecimalCommas: Bool
    private var dates: [String: (day: Day, clock: Int?)] = [:]

    init(_ columns: LogColumns, rows: [CSV.Row], hasDecimalCommas: Bool) throws(Problem) {
        self.columns = columns
        self.hasDecimalCommas = hasDecimalCommas
        let texts = Set(rows.flatMap { [columns.text(.date, in: $0), columns.text(.end, in: $0)] }.compactMap(\.self))
        let written = texts.sorted().compactMap { text in WrittenDate(text).map { (text: text, date: $0) } }
        let (isDayFirst, isMonthFirst) = (
            written.contains { $0.date.monthFirst == nil }, written.contains { $0.date.dayFirst == nil }
        )
        for (text, date) in written {
            let isAmbiguous = date.dayFirst != date.monthFirst
            guard !isAmbiguous || isDayFirst != isMonthFirst,
                let day = isMonthFirst && isAmbiguous ? date.monthFirst : date.dayFirst
            else {
                throw Problem(
                    "In the date \"\(text.singleLine)\" the day or the month could come first. Write the dates like 2026-12-31."
                )
            }
            dates[text] = (day, date.clock)
        }
    }

    func set(in row: CSV.Row) throws(Problem) -> LoggedSet {
        func text(_ column: LogColumns.Column) -> String? { columns.text(column, in: row).map(CSV.unguarded) }
        guard !row.isCutOff else { throw Problem("a quote never closes, so the rest of the file was left out.") }
        guard row.cells.dropFirst(columns.header.cells.count).allSatisfy(\.isEmpty) else {
            throw Problem("it has more cells than the header.")
        }
        guard let start = dates[text(.date) ?? ""] else {
            throw Problem("\"\((text(.date) ?? "").singleLine.prefix(40))\" is not a date.")
        }
        guard let name = text(.exercise)?.singleLine, !name.isEmpty else { throw Problem("it names no exercise.") }
        let order = text(.setOrder)?.lowercased() ?? "1"
        guard order.count == 1 || Double(typed: order) != nil else {
            throw Problem("\"\(order.singleLine.prefix(40))\" is not a set.")
        }

        var set = LoggedSet(
            id: String((text(.id) ?? "").prefix(80)), day: start.day,
            exercise: text(.exerciseID).flatMap { Exercise(id: $0.lowercased()) })
        set.clock = try columns.has(.clock) ? seconds(.clock, in: row, atMost: 2 * 86_400) : start.clock
        set.utcOffset = try number(.utcOffset, in: row, -86_400...86_400).map(Int.init(rounding:))
        set.reps = try number(.reps, in: row, 0...Double(LoggedSet.mostReps)).map(Int.init(rounding:)).flatMap {
            $0 > 0 ? $0 : nil
        }
        set.seconds = try seconds(.seconds, in: row, atMost: LoggedSet.mostSeconds).flatMap { $0 > 0 ? $0 : nil }
        set.side = text(.side).flatMap { LoggedSet.Side(rawValue: $0.lowercased()) }
        set.isWarmUp = order == "w" || text(.setType)?.lowercased().hasPrefix("warm") == true

        set.details.weight = try number(.weight, in: row, -5000...5000).flatMap { $0 != 0 ? $0 : nil }
        set.details.weightUnit = set.details.weight == nil ? nil : text(.weightUnit) ?? columns.unit(of: .weight)
        set.details.distance = try number(.distance, in: row, 0...10_000_000).flatMap { $0 > 0 ? $0 : nil }
        set.details.distanceUnit =
            set.details.distance == nil ? nil : text(.distanceUnit) ?? columns.unit(of: .distance)
        (set.details.workout, set.details.note) = (text(.workout), text(.note))
        set.details.effort = try number(.effort, in: row, 0...100)
        let ended = text(.end).flatMap { dates[$0] }.map {
            start.day.distance(to: $0.day) * 86_400 + ($0.clock ?? 0) - (start.clock ?? 0)
        }
        set.details.workoutSeconds = (ended ?? (try? seconds(.duration, in: row, atMost: 86_400))).flatMap {
            1...86_400 ~= $0 ? $0 : nil
        }

        if columns.app != "paincave", set.details.weight == nil, let match = Exercise(named: name),
            (match.isHold ? set.seconds : set.reps) != nil
        {
            set.exercise = match
        }
        if columns.app != "paincave" || name != set.exercise.map(Catalogue.english.name) { set.writtenName = name }
        return set
    }

    private func number(_ column: LogColumns.Column, in row: CSV.Row, _ range: ClosedRange<Double>) throws(Problem)
        -> Double?
    {
        guard let cell = columns.text(column, in: row) else { return nil }
        var text = cell.utf8.count == cell.count ? cell : cell.precomposedStringWithCompatibilityMapping
        if let unit = columns.unit(of: column), text.lowercased().hasSuffix(unit) {
            text = String(text.dropLast(unit.count)).singleLine
        }
        let isGrouped =
            text.contains(",")
            && (text.contains(".") || !hasDecimalCommas && text.split(separator: ",").last?.count == 3)
        let groupMark: Character = hasDecimalCommas && text.last { ".,".contains($0) } == "," ? "." : ","
        guard
            let value = Double(typed: isGrouped && !text.hasPrefix("0") ? text.filter { $0 != groupMark } : text)
                ?? Double(text), range ~= value
        else { throw refusal(column, cell) }
        return value
    }

    /// Takes "45", "0:00:45" and "1h 5m".
    private func seconds(_ column: LogColumns.Column, in row: CSV.Row, atMost limit: Int) throws(Problem) -> Int? {
        guard let text = columns.text(column, in: row)?.lowercased() else { return nil }
        guard text.contains(where: { $0 == ":" || $0.isLetter }) else {
            return try number(column, in: row, 0...Double(limit)).map(Int.init(rounding:))
        }
        let numbers = text.split { !$0.isNumber && $0 != "." }.compactMap { Double($0) }
        let units = text.split { !$0.isLetter }.compactMap { ["h": 3600.0, "m": 60, "s": 1][$0.prefix(1)] }
        // A spreadsheet may have made a time of day of it, such as "12:00:45 AM".
        let shift =
            text.hasSuffix("am") && numbers.first == 12
            ? -43_200.0 : text.hasSuffix("pm") && numbers.first != 12 ? 43_200 : 0
        let total =
            text.contains(":")
            ? numbers.reduce(0) { $0 * 60 + $1 } + shift : zip(numbers, units).reduce(0) { $0 + $1.0 * $1.1 }
        guard !numbers.isEmpty, !text.contains("-"), text.contains(":") || numbers.count == units.count,
            0...Double(limit) ~= total
        else { throw refusal(column, text) }
        return Int(rounding: total)
    }

    private func refusal(_ column: LogColumns.Column, _ text: String) -> Problem {
        Problem("\"\(text.singleLine.prefix(40))\" makes no sense under \"\(columns.title(of: column).singleLine)\".")
    }
}
