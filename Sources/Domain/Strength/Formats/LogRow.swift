import Foundation
import Quantities
import TextFormats

/// The cells of one row of a log, by column. An empty cell is nil, and a senseless one is refused.
struct LogRow {
    private static let mostQuotedCharacters = 40

    let row: CSV.Row
    let columns: LogColumns
    let hasDecimalCommas: Bool

    /// Someone's text, made fit to stand in a message.
    static func quoted(_ text: String) -> String {
        "\"\(text.singleLine.prefix(mostQuotedCharacters))\""
    }

    func text(_ column: LogColumns.Column) -> String? {
        columns.text(column, in: row).map(CSV.unguarded)
    }

    /// The unit of the column's heading may follow the number.
    func number(_ column: LogColumns.Column, in range: ClosedRange<Double>) throws(Problem) -> Double? {
        guard let cell = columns.text(column, in: row) else { return nil }
        let text = withoutUnit(Self.withPlainDigits(cell), of: column)
        let value = Double(typed: withoutGroupMarks(text)) ?? Double(text)
        guard let value, range.contains(value) else { throw refusal(of: cell, under: column) }
        return value
    }

    func whole(_ column: LogColumns.Column, in range: ClosedRange<Int>) throws(Problem) -> Int? {
        let value = try number(column, in: Double(range.lowerBound)...Double(range.upperBound))
        return value.map(Int.init(rounding:))
    }

    /// Takes "45", "0:00:45" and "1h 5m".
    func seconds(_ column: LogColumns.Column, atMost limit: Int) throws(Problem) -> Int? {
        guard let text = columns.text(column, in: row)?.lowercased() else { return nil }
        let isBareNumber = !text.contains { $0 == ":" || $0.isLetter }
        if isBareNumber {
            return try whole(column, in: 0...limit)
        }
        guard let seconds = WrittenDuration.seconds(in: text), (0...Double(limit)).contains(seconds) else {
            throw refusal(of: text, under: column)
        }
        return Int(rounding: seconds)
    }

    /// Makes "20" of the full-width "２０".
    private static func withPlainDigits(_ text: String) -> String {
        let isASCII = text.utf8.count == text.count
        return isASCII ? text : text.precomposedStringWithCompatibilityMapping
    }

    private func withoutUnit(_ text: String, of column: LogColumns.Column) -> String {
        guard let unit = columns.unit(of: column), text.lowercased().hasSuffix(unit) else { return text }
        return String(text.dropLast(unit.count)).singleLine
    }

    /// Drops the marks between thousands, as in "1,250", "1,250.5" and "1.250,5".
    private func withoutGroupMarks(_ text: String) -> String {
        guard text.contains(","), !text.hasPrefix("0") else { return text }
        let endsInThreeDigits = text.split(separator: ",").last?.count == 3
        let isGrouped = text.contains(".") || (endsInThreeDigits && !hasDecimalCommas)
        guard isGrouped else { return text }

        let lastMark = text.last { $0 == "." || $0 == "," }
        let isCommaDecimal = hasDecimalCommas && lastMark == ","
        let groupMark: Character = isCommaDecimal ? "." : ","
        return text.filter { $0 != groupMark }
    }

    private func refusal(of text: String, under column: LogColumns.Column) -> Problem {
        Problem("\(Self.quoted(text)) makes no sense under \"\(columns.title(of: column).singleLine)\".")
    }
}
