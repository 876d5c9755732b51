import ByteCoding
import Quantities

/// The stored form: a version, the row count, each column, then the beat intervals, all as varints.
/// A cell is 0 if absent, and otherwise 1 plus the zigzagged difference from the last value present.
extension Recording {
    private static let version: UInt64 = 1

    public var encoded: [UInt8] {
        var bytes: [UInt8] = []
        for number in [Self.version, UInt64(count), UInt64(columns.count)] { bytes.append(varint: number) }
        for column in columns { Self.write(column, to: &bytes) }
        bytes.append(varint: UInt64(beatIntervals.count))
        Self.write(beatIntervals.lazy.map(Optional.some), to: &bytes)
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
                    try Self.read(rows, from: &cursor) { columns[index].append($0) }
                } else {
                    for _ in 0..<count { columns[index].append(nil) }
                }
            }
            try Self.read(cursor.varint(), from: &cursor) { beatIntervals.append($0 ?? 0) }
        } catch {
            throw Problem("The ride's samples are damaged at byte \(error.offset). Restore the data folder's backup.")
        }
    }

    private static func write(_ values: some Sequence<Int?>, to bytes: inout [UInt8]) {
        var previous = 0
        for value in values {
            let difference = Int64((value ?? previous) &- previous)
            bytes.append(varint: value == nil ? 0 : UInt64(bitPattern: difference << 1 ^ difference >> 63) &+ 1)
            previous = value ?? previous
        }
    }

    private static func read(_ count: UInt64, from cursor: inout ByteCursor, each: (Int?) -> Void) throws(Truncated) {
        var previous = 0
        for _ in 0..<count {
            let cell = try cursor.varint()
            if cell > 0 { previous &+= Int(truncatingIfNeeded: (cell - 1) >> 1 ^ (0 &- (cell - 1) & 1)) }
            each(cell > 0 ? previous : nil)
        }
    }
}
