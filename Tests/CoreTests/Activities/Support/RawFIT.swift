/// FIT laid out byte by byte from the format's description. It shares no code or numbers with `FITCodec`.
struct RawFIT {
    /// A field's number, its base type and its bytes, lowest first.
    struct Field {
        let number: UInt8
        let type: UInt8
        let bytes: [UInt8]

        static func enumeration(_ number: UInt8, _ value: Int) -> Field {
            Field(number: number, type: 0x00, bytes: RawFIT.bytes(value, count: 1))
        }

        static func uint8(_ number: UInt8, _ value: Int) -> Field {
            Field(number: number, type: 0x02, bytes: RawFIT.bytes(value, count: 1))
        }

        static func uint16(_ number: UInt8, _ values: Int...) -> Field {
            Field(number: number, type: 0x84, bytes: values.flatMap { RawFIT.bytes($0, count: 2) })
        }

        static func sint32(_ number: UInt8, _ value: Int) -> Field {
            Field(number: number, type: 0x85, bytes: RawFIT.bytes(value, count: 4))
        }

        static func uint32(_ number: UInt8, _ value: Int) -> Field {
            Field(number: number, type: 0x86, bytes: RawFIT.bytes(value, count: 4))
        }

        static func string(_ number: UInt8, _ text: String) -> Field {
            Field(number: number, type: 0x07, bytes: Array(text.utf8))
        }

        /// A timestamp, that many seconds after `RawFIT.start`.
        static func at(_ seconds: Int) -> Field { .uint32(253, RawFIT.start + seconds) }

        static func power(_ watts: Int) -> Field { .uint16(7, watts) }
    }

    enum Message: Int {
        case fileID = 0
        case sport = 12
        case session = 18
        case lap = 19
        case record = 20
        case event = 21
        case deviceInfo = 23
        case workout = 26
        case workoutStep = 27
        case activity = 34
        case hrv = 78
        case manufacturersOwn = 0xFF01
    }

    /// 2024-01-01T00:00:00Z in FIT's seconds. It is a multiple of 32.
    static let start = 1_073_001_600
    /// The same moment in Unix seconds.
    static let unixStart = 1_704_067_200

    /// What stands between the header and the checksum.
    var data: [UInt8] = []
    var isBigEndian = false

    /// A definition for local type 0, and one message.
    mutating func add(_ message: Message, _ fields: Field...) {
        add(message, fields)
    }

    mutating func add(_ message: Message, _ fields: [Field]) {
        define(message, fields)
        append(header: 0, fields)
    }

    mutating func define(_ message: Message, _ fields: [Field], local: UInt8 = 0, developerFields: [Field] = []) {
        let kind: UInt8 = developerFields.isEmpty ? 0x40 : 0x60
        data += [kind | local, 0, isBigEndian ? 1 : 0]
        data += ordered(Self.bytes(message.rawValue, count: 2))
        list(fields)
        if !developerFields.isEmpty {
            list(developerFields)
        }
    }

    mutating func append(header: UInt8, _ fields: [Field]) {
        data.append(header)
        for field in fields {
            data += ordered(field.bytes)
        }
    }

    /// With a header of twelve bytes, and a checksum.
    var file: [UInt8] {
        var bytes: [UInt8] = [12, 0x20, 0, 0]
        bytes += Self.bytes(data.count, count: 4)
        bytes += ".FIT".utf8
        bytes += data
        return bytes + Self.bytes(Self.checksum(bytes), count: 2)
    }

    /// CRC-16/ARC, a bit at a time.
    static func checksum(_ bytes: some Sequence<UInt8>) -> Int {
        var crc = 0
        for byte in bytes {
            crc ^= Int(byte)
            for _ in 0..<8 {
                crc = crc & 1 == 1 ? (crc >> 1) ^ 0xA001 : crc >> 1
            }
        }
        return crc
    }

    private mutating func list(_ fields: [Field]) {
        data.append(UInt8(fields.count))
        for field in fields {
            data += [field.number, UInt8(field.bytes.count), field.type]
        }
    }

    /// Right only for a single number, which is all that the big-endian tests use.
    private func ordered(_ bytes: [UInt8]) -> [UInt8] {
        isBigEndian ? bytes.reversed() : bytes
    }

    private static func bytes(_ value: Int, count: Int) -> [UInt8] {
        (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}

/// A message of a file that paincave wrote, read back without `FITCodec`.
struct RawFITMessage {
    let kind: RawFIT.Message?
    private(set) var fields: [UInt8: [UInt8]] = [:]

    /// The field as an unsigned number.
    subscript(field: UInt8) -> Int? {
        fields[field]?.reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    /// Knows only little-endian messages with normal headers.
    static func all(in file: [UInt8]) -> [RawFITMessage] {
        var rest = file.dropFirst(Int(file[0])).dropLast(2)
        func take(_ count: Int) -> [UInt8] {
            defer { rest = rest.dropFirst(count) }
            return Array(rest.prefix(count))
        }

        var kinds: [UInt8: RawFIT.Message] = [:]
        var layouts: [UInt8: [[UInt8]]] = [:]
        var messages: [RawFITMessage] = []
        while let header = rest.popFirst() {
            let local = header & 0x0F
            if header & 0x40 != 0 {
                let preamble = take(5)
                kinds[local] = RawFIT.Message(rawValue: Int(preamble[2]) | Int(preamble[3]) << 8)
                layouts[local] = (0..<preamble[4]).map { _ in take(3) }
                continue
            }
            var message = RawFITMessage(kind: kinds[local])
            for field in layouts[local] ?? [] {
                message.fields[field[0]] = take(Int(field[1]))
            }
            messages.append(message)
        }
        return messages
    }
}
