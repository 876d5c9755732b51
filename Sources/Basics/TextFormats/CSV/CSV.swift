import Foundation
import Quantities

public enum CSV {
    public struct Row: Sendable {
        /// Where it begins.
        public let line: Int
        public let cells: [String]
        /// A quote opens in it and never closes.
        public var isCutOff = false
    }

    /// Rows and cells cost far more memory than their text. A week's ride has 604,800 rows.
    public static func checkSize(of text: String) throws(Problem) {
        guard text.utf8.count(where: { $0 == 0x0A || $0 == 0x0D }) <= 1_400_000,
            text.utf8.count(where: { $0 == 0x2C || $0 == 0x3B || $0 == 0x09 || $0 == 0x7C }) <= 12_000_000
        else {
            throw Problem("It has over 700,000 rows or 12 million cells. Split it.")
        }
    }

    /// A quote closes a cell only before a separator or a line's end, because some apps do not double the ones inside.
    public static func rows(in text: some StringProtocol, separator: UInt8) -> [Row] {
        let (bytes, quote, lineFeed, carriageReturn) = (
            Array(text.utf8) + [0x0A], UInt8(0x22), UInt8(0x0A), UInt8(0x0D)
        )
        var (rows, cells, cell) = ([Row](), [String](), [UInt8]())
        var (index, line, firstLine, isQuoted, wasQuoted) = (0, 1, 1, false, false)
        func isBreak(_ byte: UInt8) -> Bool { byte == separator || byte == lineFeed || byte == carriageReturn }
        while index < bytes.count {
            let (byte, next) = (bytes[index], index + 1 < bytes.count ? bytes[index + 1] : lineFeed)
            index += 1
            if byte == lineFeed || (byte == carriageReturn && next != lineFeed) { line += 1 }
            if isQuoted {
                let closes = byte == quote && isBreak(bytes[index...].first { $0 != 0x20 } ?? lineFeed)
                if byte == quote, next == quote { index += 1 }
                if closes { (isQuoted, wasQuoted) = (false, true) } else { cell.append(byte) }
            } else if byte == quote, cell.isEmpty {
                isQuoted = true
            } else if isBreak(byte) {
                while !wasQuoted, cell.last == 0x20 { cell.removeLast() }
                cells.append(String(decoding: cell, as: UTF8.self))
                (cell, wasQuoted) = ([], false)
                guard byte != separator else { continue }
                if cells.contains(where: { !$0.isEmpty }) { rows.append(Row(line: firstLine, cells: cells)) }
                (cells, firstLine) = ([], line)
            } else if byte != 0x20 || !(cell.isEmpty || wasQuoted) {
                cell.append(byte)
            }
        }
        return isQuoted ? rows + [Row(line: firstLine, cells: cells, isCutOff: true)] : rows
    }

    public static func line(_ cells: [String]) -> String {
        cells.map {
            $0.utf8.contains { $0 <= 0x22 || $0 == 0x2C || $0 == 0x3B }
                ? "\"\($0.replacingOccurrences(of: "\"", with: "\"\"", options: .literal))\"" : $0
        }
        .joined(separator: ",") + "\r\n"
    }

    /// Keeps a spreadsheet from running someone's text as a formula.
    public static func guarded(_ text: String) -> String { looksActive(text.utf8) ? "'" + text : text }

    public static func unguarded(_ text: String) -> String {
        text.utf8.first == 0x27 && looksActive(text.utf8.dropFirst())
            ? String(decoding: text.utf8.dropFirst(), as: UTF8.self) : text
    }

    private static func looksActive(_ bytes: some Collection<UInt8>) -> Bool {
        bytes.first { $0 != 0x20 }.map("=+-@'\t\r\n".utf8.contains) ?? false
    }
}
