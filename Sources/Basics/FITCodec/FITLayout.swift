/// The header that begins a file, and each further file that is chained to it.
enum FileHeader {
    static let signature = Array(".FIT".utf8)
    static let dataSizeOffset = 4
    static let signatureOffset = 8
    static let sizeWithoutChecksum = 12
    static let checksumSize = 2
}

/// The byte before each definition and each message. Its local type says which definition a message follows.
struct MessageHeader {
    static let localTypeCount = 16
    static let definitionFlag: UInt8 = 0x40
    private static let compressedTimeFlag: UInt8 = 0x80
    private static let developerFieldsFlag: UInt8 = 0x20

    let byte: UInt8

    var isDefinition: Bool { byte & (Self.compressedTimeFlag | Self.definitionFlag) == Self.definitionFlag }

    /// Only of a definition.
    var hasDeveloperFields: Bool { byte & Self.developerFieldsFlag != 0 }

    var hasCompressedTime: Bool { byte & Self.compressedTimeFlag != 0 }

    var localType: Int {
        if hasCompressedTime { return Int((byte >> 5) & 0b11) }
        return Int(byte & 0b1111)
    }

    /// The header holds the low five bits of the time, which may have rolled over since the last one.
    func compressedTime(after last: UInt32) -> UInt32 {
        let secondsSince = (UInt32(byte) &- last) & 0b1_1111
        return last &+ secondsSince
    }
}

/// Each definition chooses the byte order of its messages.
enum ByteOrder: UInt8 {
    case littleEndian = 0
    case bigEndian = 1
}

/// The types of field that paincave reads or writes. It has no use for floats or for 64 bits.
enum BaseType: UInt8 {
    case enumeration = 0
    case sint8 = 1
    case uint8 = 2
    case sint16 = 3
    case uint16 = 4
    case sint32 = 5
    case uint32 = 6
    case string = 7
    case uint8z = 10
    case uint16z = 11
    case uint32z = 12
    case byte = 13

    private static let numberMask: UInt8 = 0b1_1111
    private static let hasByteOrderFlag: UInt8 = 0x80

    init?(code: UInt8) {
        self.init(rawValue: code & Self.numberMask)
    }

    /// As it stands in a definition.
    var code: UInt8 { size > 1 ? rawValue | Self.hasByteOrderFlag : rawValue }

    /// The bytes in one element.
    var size: Int {
        switch self {
        case .enumeration, .sint8, .uint8, .uint8z, .byte, .string: 1
        case .sint16, .uint16, .uint16z: 2
        case .sint32, .uint32, .uint32z: 4
        }
    }

    var isSigned: Bool { self == .sint8 || self == .sint16 || self == .sint32 }

    /// The bits that stand for "no value".
    var invalid: UInt32 {
        switch self {
        case .string, .uint8z, .uint16z, .uint32z: 0
        case .sint8: 0x7F
        case .enumeration, .uint8, .byte: 0xFF
        case .sint16: 0x7FFF
        case .uint16: 0xFFFF
        case .sint32: 0x7FFF_FFFF
        case .uint32: 0xFFFF_FFFF
        }
    }
}

/// FIT counts seconds from the last day of 1989.
public enum FITTime {
    /// In Unix seconds.
    static let epoch = 631_065_600

    /// A Unix time up to this one, in 1998, is no date: it comes from a count of seconds since a device was
    /// switched on.
    public static let lastUndated = epoch + 0x1000_0000

    /// Every message that has a time keeps it in this field.
    static let fieldNumber: UInt8 = 253
}
