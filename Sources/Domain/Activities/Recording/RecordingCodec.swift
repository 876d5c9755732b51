import ByteCoding
import Quantities

extension Recording {
    private static let version: UInt64 = 1

    /// The stored form, all varints: a version, the numbers of rows and of columns, each column's cells, the number
    /// of beat intervals, and their cells.
    ///
    /// A cell is 0 if absent, and otherwise 1 plus the zigzagged difference from what was expected: the last value
    /// present, plus in a cumulative channel its last change.
    public var encoded: [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(count * columns.count)
        bytes.append(varint: Self.version)
        bytes.append(varint: UInt64(count))
        bytes.append(varint: UInt64(columns.count))
        for channel in Channel.allCases {
            var coder = CellCoder(isCumulative: channel.isCumulative)
            for value in self[channel] {
                bytes.append(varint: coder.encode(value))
            }
        }

        bytes.append(varint: UInt64(beatIntervals.count))
        var coder = CellCoder(isCumulative: false)
        for interval in beatIntervals {
            bytes.append(varint: coder.encode(interval))
        }
        return bytes
    }

    /// Reads what `encoded` gave. Channels that were added since are absent.
    public init(encoded bytes: [UInt8]) throws(Problem) {
        self.init()
        var cursor = ByteCursor(bytes)
        let version = try? cursor.varint()
        guard version == Self.version else {
            throw Problem("The ride's samples are in a format that this paincave does not know. Update paincave.")
        }
        do {
            try readColumns(from: &cursor)
            try readBeatIntervals(from: &cursor)
        } catch {
            throw Problem("The ride's samples are damaged at byte \(error.offset). Restore the data folder's backup.")
        }
    }

    private mutating func readColumns(from cursor: inout ByteCursor) throws(Truncated) {
        let rowCount = try cursor.varint()
        let columnCount = try cursor.varint()
        for channel in Channel.allCases {
            guard channel.rawValue < columnCount else {
                columns[channel.rawValue] = Column(repeating: nil, count: count)
                continue
            }
            var coder = CellCoder(isCumulative: channel.isCumulative)
            var column = Column()
            for _ in 0..<rowCount {
                let cell = try cursor.varint()
                column.append(coder.decode(cell))
            }
            columns[channel.rawValue] = column
        }
    }

    private mutating func readBeatIntervals(from cursor: inout ByteCursor) throws(Truncated) {
        let intervalCount = try cursor.varint()
        var coder = CellCoder(isCumulative: false)
        for _ in 0..<intervalCount {
            let cell = try cursor.varint()
            beatIntervals.append(coder.decode(cell) ?? 0)
        }
    }
}

extension Channel {
    /// Its change from second to second is steadier than its value.
    fileprivate var isCumulative: Bool {
        switch self {
        case .time, .centimetres, .calories, .latitude, .longitude: true
        case .power, .cadence, .heartRate, .millimetresPerSecond, .targetPower, .lap, .step, .beats, .altitude: false
        }
    }
}

/// Turns one column's values into cells, or back, in order. Its sums wrap, so that no damaged cell can trap.
private struct CellCoder {
    private static let absent: UInt64 = 0

    private let isCumulative: Bool
    private var lastValue = 0
    private var expectedChange = 0

    init(isCumulative: Bool) {
        self.isCumulative = isCumulative
    }

    mutating func encode(_ value: Int?) -> UInt64 {
        guard let value else { return Self.absent }
        let difference = value &- expectedValue
        advance(to: value)
        return Self.zigzag(Int64(difference)) &+ 1
    }

    mutating func decode(_ cell: UInt64) -> Int? {
        guard cell != Self.absent else { return nil }
        let difference = Int(truncatingIfNeeded: Self.unzigzag(cell - 1))
        let value = expectedValue &+ difference
        advance(to: value)
        return value
    }

    private var expectedValue: Int { lastValue &+ expectedChange }

    private mutating func advance(to value: Int) {
        if isCumulative {
            expectedChange = value &- lastValue
        }
        lastValue = value
    }

    /// Numbers 0, -1, 1, -2 and so on as 0, 1, 2, 3, so that a small difference of either sign takes one byte.
    private static func zigzag(_ value: Int64) -> UInt64 {
        UInt64(bitPattern: (value << 1) ^ (value >> 63))
    }

    private static func unzigzag(_ code: UInt64) -> Int64 {
        Int64(bitPattern: code >> 1) ^ -Int64(bitPattern: code & 1)
    }
}
