import ByteCoding

/// A field of any message.
@usableFromInline
struct FITCell: Sendable {
    let number: UInt8
    let value: FITValue

    @usableFromInline
    init(number: UInt8, value: FITValue) {
        self.number = number
        self.value = value
    }
}

/// What a field holds, and how that is written.
@usableFromInline
enum FITValue: Sendable {
    case enumeration(Int)
    case uint8(Int?)
    case uint16(Int?)
    case uint16s([Int?])
    case uint32(Int?)
    case sint32(Int?)
    case nonZeroUInt32(UInt32)
    case time(Int?)
    case string(String)

    var type: BaseType {
        switch self {
        case .enumeration: .enumeration
        case .uint8: .uint8
        case .uint16, .uint16s: .uint16
        case .uint32, .time: .uint32
        case .sint32: .sint32
        case .nonZeroUInt32: .uint32z
        case .string: .string
        }
    }

    func append(to bytes: inout [UInt8]) {
        switch self {
        case .enumeration(let value):
            bytes.append(value, as: UInt8.self)
        case .uint8(let value):
            bytes.append(value, as: UInt8.self)
        case .uint16(let value):
            bytes.append(value, as: UInt16.self)
        case .uint16s(let values):
            let mostElements = Int(UInt8.max) / BaseType.uint16.size
            for value in values.prefix(mostElements) {
                bytes.append(value, as: UInt16.self)
            }
        case .uint32(let value):
            bytes.append(value, as: UInt32.self)
        case .sint32(let value):
            bytes.append(value, as: Int32.self)
        case .nonZeroUInt32(let value):
            bytes += max(1, value).littleEndianBytes
        case .time(let unixTime):
            bytes.append(unixTime.map { $0 - FITTime.epoch }, as: UInt32.self)
        case .string(let text):
            bytes += Self.terminatedBytes(of: text)
        }
    }

    private static func terminatedBytes(of text: String) -> [UInt8] {
        var bytes: [UInt8] = []
        for character in text {
            guard bytes.count + character.utf8.count <= FITWriter.mostTextBytes else { break }
            bytes += character.utf8
        }
        return bytes + [0]
    }
}

extension [UInt8] {
    /// Lowest byte first.
    fileprivate mutating func append<Wire: FixedWidthInteger>(_ value: Int?, as _: Wire.Type) {
        let invalid = Wire.max
        let written = value.map { Swift.min(Wire(clamping: $0), invalid - 1) } ?? invalid
        for shift in stride(from: 0, to: Wire.bitWidth, by: UInt8.bitWidth) {
            append(UInt8(truncatingIfNeeded: written >> shift))
        }
    }
}
