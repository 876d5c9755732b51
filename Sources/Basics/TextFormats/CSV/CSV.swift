import Foundation
import Quantities

/// Reads the separated values that apps and spreadsheets write, and writes them as RFC 4180 has it.
public enum CSV {
    /// A row with at least one cell that is not empty.
    public struct Row: Sendable {
        /// Where it begins, counting from 1.
        public let line: Int
        public let cells: [String]
        /// A quote opens in it and never closes.
        public var isCutOff = false
    }

    /// A week's ride has 604,800 rows.
    private static let mostRows = 700_000
    private static let mostSeparators = 12_000_000

    /// Call this before ``rows(in:separator:)``: rows and cells cost far more memory than their text.
    public static func checkSize(of text: String) throws(Problem) {
        let separators = text.utf8.count(where: maySeparate)
        guard lineCount(of: text) <= mostRows, separators <= mostSeparators else {
            throw Problem("It has over 700,000 rows or 12 million cells. Split it.")
        }
    }

    /// Leaves out empty rows, and the spaces round a cell.
    public static func rows(in text: some StringProtocol, separator: UInt8) -> [Row] {
        var reader = CSVReader(Array(text.utf8), separator: separator)
        return reader.readRows()
    }

    /// One row, with commas between its cells and with its line's end.
    public static func line(_ cells: [String]) -> String {
        cells.map(quotedIfNeeded).joined(separator: ",") + "\r\n"
    }

    /// Keeps a spreadsheet from running someone's text as a formula.
    public static func guarded(_ text: String) -> String {
        needsGuard(text.utf8) ? "'" + text : text
    }

    /// Undoes ``guarded(_:)``.
    public static func unguarded(_ text: String) -> String {
        let rest = text.utf8.dropFirst()
        guard text.utf8.first == ASCII.apostrophe, needsGuard(rest) else { return text }
        return String(decoding: rest, as: UTF8.self)
    }

    static func endsLine(_ byte: UInt8) -> Bool {
        byte == ASCII.lineFeed || byte == ASCII.carriageReturn
    }

    /// A line ends in a line feed, a carriage return or both, and the last may have no end.
    private static func lineCount(of text: String) -> Int {
        var count = 0
        var previous = ASCII.lineFeed
        for byte in text.utf8 {
            let isRestOfLineEnd = previous == ASCII.carriageReturn && byte == ASCII.lineFeed
            if endsLine(previous), !isRestOfLineEnd {
                count += 1
            }
            previous = byte
        }
        return count
    }

    private static func maySeparate(_ byte: UInt8) -> Bool {
        byte == ASCII.comma || byte == ASCII.semicolon || byte == ASCII.tab || byte == ASCII.verticalBar
    }

    private static func quotedIfNeeded(_ cell: String) -> String {
        guard cell.utf8.contains(where: needsQuotes) else { return cell }
        let escaped = cell.replacingOccurrences(of: "\"", with: "\"\"", options: .literal)
        return "\"\(escaped)\""
    }

    /// Control characters and the space come before the quote in ASCII.
    private static func needsQuotes(_ byte: UInt8) -> Bool {
        byte <= ASCII.quote || byte == ASCII.comma || byte == ASCII.semicolon
    }

    private static func needsGuard(_ bytes: some Collection<UInt8>) -> Bool {
        guard let first = bytes.first(where: { $0 != ASCII.space }) else { return false }
        return "=+-@'\t\r\n".utf8.contains(first)
    }
}
