import ByteCoding
import Quantities

/// The stored form: a version, the row count, each column, then the beat intervals, all as varints.
/// A cell is 0 if absent, and otherwise 1 plus the zigzagged difference from what was expected: the last value
/// present, plus in a cumulative channel its last change.
extension Recording {
    private static let version: UInt64 = 1

    public var encoded: [UInt8] {
        var bytes: [UInt8] = []
        for number in [Self.version, UInt64(count), UInt64(columns.count)] { bytes.append(varint: number) }
        for channel in Channel.allCases { Self.write(self[channel], isCumulative: channel.isCumulative, to: &bytes) }
        bytes.append(varint: UInt64(beatIntervals.count))
        Self.write(beatIntervals.lazy.map(Optional.some), isCumulative: false, to: &bytes)
        return bytes
    }

    public init(encoded bytes: [UInt8]) throws(Problem) {
        self.init()
        var cursor = ByteCursor(bytes)
        guard (try? cursor.varint()) == Self.version else {
            throw Problem("The ride's samples are in a format that this paincave does not know. Update paincave.")
        }
        do {
            let (rows, storedColumns) = try (cursor.varint(), cursor.varint())
            for index in columns.indices {
                if index < storedColumns {
                    try Self.read(rows, isCumulative: Channel.allCases[index].isCumulative, from: &cursor) {
                        columns[index].append($0)
                    }
                } else {
                    for _ in 0..<count { columns[index].append(nil) }
                }
            }
            try Self.read(cursor.varint(), isCumulative: false, from: &cursor) { beatIntervals.append($0 ?? 0) }
        } catch {
            throw Problem("The ride's samples are damaged at byte \(error.offset). Restore the data folder's backup.")
        }
    }

    private static func write(_ values: some Sequence<Int?>, isCumulative: Bool, to bytes: inout [UInt8]) {
        var (previous, change) = (0, 0)
        for value in values {
            let difference = Int64((value ?? 0) &- previous &- change)
            bytes.append(varint: value == nil ? 0 : UInt64(bitPattern: difference << 1 ^ difference >> 63) &+ 1)
            if let value { (previous, change) = (value, isCumulative ? value &- previous : 0) }
        }
    }

    private static func read(_ count: UInt64, isCumulative: Bool, from cursor: inout ByteCursor, each: (Int?) -> Void)
        throws(Truncated)
    {
        var (previous, change) = (0, 0)
        for _ in 0..<count {
            let cell = try cursor.varint()
            if cell > 0 {
                let step = change &+ Int(truncatingIfNeeded: (cell - 1) >> 1 ^ (0 &- (cell - 1) & 1))
                (previous, change) = (previous &+ step, isCumulative ? step : 0)
            }
            each(cell > 0 ? previous : nil)
        }
    }
}
