import ByteCoding

/// A FIT file, indexed: where each message lies. Values are read later, a column at a time.
public struct FITFile: Sendable {
    struct Field: Sendable {
        let number: UInt8, type: UInt8, size: UInt8
        let offset: Int32
    }

    struct Definition: Sendable {
        let message: Int
        let isBigEndian: Bool
        let fields: [Field]
    }

    struct Entry: Sendable {
        let offset: Int32, definition: Int32
        /// Zero where the message has none.
        let time: UInt32
    }

    /// What the scan needs of a local type's definition.
    private struct Local {
        var definition: Int32 = -1
        var size = 0, timeOffset = -1
        var isBigEndian = false, isRecord = false, isWanted = false
    }

    public static let mostBytes = 100_000_000
    public static let mostMessages = 3_000_000
    private static let mostDefinitions = 200_000
    /// File id, sport, session, lap, record, event, workout and its steps, activity, and beat intervals.
    private static let wanted: Set = [0, 12, 18, 19, 20, 21, 26, 27, 34, 78]

    let bytes: [UInt8]
    private(set) var definitions: [Definition] = []
    private(set) var records: [Entry] = []
    private(set) var others: [Entry] = []
    /// What is wrong with it. The messages before the fault are kept.
    public private(set) var damage: String?

    /// Nil if it does not begin as a FIT file does.
    public init?(_ bytes: [UInt8]) {
        self.bytes = bytes
        guard bytes.count <= Self.mostBytes, hasHeader(at: 0) else { return nil }
        records.reserveCapacity(bytes.count / 24)
        var start = 0
        while damage == nil, hasHeader(at: start) {
            let size = Int(Self.word(bytes, at: start + 4, isBigEndian: false))
            let (first, end) = (start + Int(bytes[start]), start + Int(bytes[start]) + size)
            let isWhole = size > 0 && end + 2 <= bytes.count
            scan(from: first, to: size > 0 ? min(end, bytes.count) : bytes.count)
            if !isWhole {
                damage = "It is cut off"
            } else if damage == nil, fitChecksum(bytes[start..<end + 2]) != 0, fitChecksum(bytes[first..<end + 2]) != 0
            {
                damage = "Its checksum is wrong"
            }
            start = end + 2
        }
    }

    /// 4 is an activity, and 5 a workout.
    public var type: Int? { messages(0).first?[0] }

    private func hasHeader(at start: Int) -> Bool {
        start + 12 <= bytes.count && bytes[start] >= 12 && bytes[start + 8..<start + 12].elementsEqual(".FIT".utf8)
    }

    @inline(__always) static func word(_ bytes: [UInt8], at offset: Int, isBigEndian: Bool) -> UInt32 {
        let value =
            UInt32(bytes[offset]) | UInt32(bytes[offset &+ 1]) << 8 | UInt32(bytes[offset &+ 2]) << 16 | UInt32(
                bytes[offset &+ 3]) << 24
        return isBigEndian ? value.byteSwapped : value
    }

    private mutating func scan(from start: Int, to end: Int) {
        let bytes = bytes
        var (locals, offset, lastTime) = ([Local](repeating: Local(), count: 16), start, UInt32(0))
        while offset < end {
            let header = bytes[offset]
            offset += 1
            if header & 0xC0 == 0x40 {
                guard definitions.count < Self.mostDefinitions,
                    let local = define(at: &offset, end: end, hasDeveloperFields: header.hasBit(5))
                else { return damage = "It is damaged at byte \(offset)" }
                locals[Int(header & 15)] = local
                continue
            }
            let isCompressed = header >= 0x80
            let local = locals[Int(isCompressed ? header >> 5 & 3 : header & 15)]
            guard local.definition >= 0 else { return damage = "It is damaged at byte \(offset - 1)" }
            guard offset + local.size <= end else { return damage = "It is cut off" }
            var time: UInt32 = 0
            if isCompressed {
                time = lastTime &+ (UInt32(header) &- lastTime) & 31
            } else if local.timeOffset >= 0 {
                time = Self.word(bytes, at: offset + local.timeOffset, isBigEndian: local.isBigEndian)
            }
            if time == .max { time = 0 } else if time != 0 { lastTime = time }
            if local.isWanted {
                guard records.count + others.count < Self.mostMessages else {
                    return damage = "It has over three million messages"
                }
                let entry = Entry(offset: Int32(truncatingIfNeeded: offset), definition: local.definition, time: time)
                if local.isRecord { records.append(entry) } else { others.append(entry) }
            }
            offset += local.size
        }
    }

    private mutating func define(at offset: inout Int, end: Int, hasDeveloperFields: Bool) -> Local? {
        guard offset + 5 <= end, bytes[offset + 1] <= 1 else { return nil }
        var local = Local(definition: Int32(definitions.count), isBigEndian: bytes[offset + 1] == 1)
        let message =
            Int(bytes[offset + (local.isBigEndian ? 3 : 2)]) | Int(bytes[offset + (local.isBigEndian ? 2 : 3)]) << 8
        var fields: [Field] = []
        offset += 4
        for isDeveloper in hasDeveloperFields ? [false, true] : [false] {
            guard offset < end, offset + 1 + 3 * Int(bytes[offset]) <= end else { return nil }
            for at in stride(from: offset + 1, to: offset + 1 + 3 * Int(bytes[offset]), by: 3) {
                if !isDeveloper {
                    fields.append(
                        Field(
                            number: bytes[at], type: bytes[at + 2] & 31, size: bytes[at + 1], offset: Int32(local.size))
                    )
                }
                if !isDeveloper, bytes[at] == 253, bytes[at + 1] == 4 { local.timeOffset = local.size }
                local.size += Int(bytes[at + 1])
            }
            offset += 1 + 3 * Int(bytes[offset])
        }
        (local.isRecord, local.isWanted) = (message == 20, Self.wanted.contains(message))
        definitions.append(
            Definition(message: message, isBigEndian: local.isBigEndian, fields: local.isWanted ? fields : []))
        return local
    }
}
