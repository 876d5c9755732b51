/// Splits text into rows and cells, a byte at a time.
struct CSVReader {
    private let bytes: [UInt8]
    private let separator: UInt8
    /// Of the next byte to read.
    private var index = 0
    private var line = 1

    private var rows: [CSV.Row] = []
    private var rowLine = 1
    private var cells: [String] = []
    private var cell: [UInt8] = []
    private var isInQuotes = false
    private var wasCellQuoted = false

    init(_ bytes: [UInt8], separator: UInt8) {
        // The added line feed ends the last row.
        self.bytes = bytes + [ASCII.lineFeed]
        self.separator = separator
    }

    mutating func readRows() -> [CSV.Row] {
        while index < bytes.count {
            let byte = takeByte()
            if isInQuotes {
                readInQuotes(byte)
            } else {
                readOutsideQuotes(byte)
            }
        }
        if isInQuotes {
            rows.append(CSV.Row(line: rowLine, cells: cells, isCutOff: true))
        }
        return rows
    }

    private var nextByte: UInt8 {
        index < bytes.count ? bytes[index] : ASCII.lineFeed
    }

    private mutating func takeByte() -> UInt8 {
        let byte = bytes[index]
        index += 1
        let isLoneReturn = byte == ASCII.carriageReturn && nextByte != ASCII.lineFeed
        if byte == ASCII.lineFeed || isLoneReturn {
            line += 1
        }
        return byte
    }

    /// A quote closes a cell only before a separator or a line's end, because some apps do not double the ones inside.
    private mutating func readInQuotes(_ byte: UInt8) {
        if byte != ASCII.quote {
            cell.append(byte)
        } else if nextByte == ASCII.quote {
            cell.append(byte)
            index += 1
        } else if isAtEndOfCell {
            isInQuotes = false
            wasCellQuoted = true
        } else {
            cell.append(byte)
        }
    }

    private mutating func readOutsideQuotes(_ byte: UInt8) {
        let isPadding = byte == ASCII.space && (cell.isEmpty || wasCellQuoted)
        if byte == ASCII.quote, cell.isEmpty {
            isInQuotes = true
        } else if byte == separator {
            endCell()
        } else if CSV.endsLine(byte) {
            endCell()
            endRow()
        } else if !isPadding {
            cell.append(byte)
        }
    }

    private var isAtEndOfCell: Bool {
        guard let following = bytes[index...].first(where: { $0 != ASCII.space }) else { return true }
        return following == separator || CSV.endsLine(following)
    }

    private mutating func endCell() {
        while !wasCellQuoted, cell.last == ASCII.space {
            cell.removeLast()
        }
        cells.append(String(decoding: cell, as: UTF8.self))
        cell.removeAll(keepingCapacity: true)
        wasCellQuoted = false
    }

    private mutating func endRow() {
        if cells.contains(where: { !$0.isEmpty }) {
            rows.append(CSV.Row(line: rowLine, cells: cells))
        }
        cells = []
        rowLine = line
    }
}
