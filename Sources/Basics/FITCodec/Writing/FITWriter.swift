import ByteCoding

/// Builds a FIT file a message at a time, and writes each definition when it is first needed.
public struct FITWriter: Sendable {
    /// A longer string is cut.
    public static let mostTextBytes = 199

    private static let protocolVersion: UInt8 = 0x20
    private static let profileVersion: UInt16 = 2100

    /// All that stands between the file's header and its checksum.
    private var data: [UInt8] = []
    /// The definition that each local type holds.
    private var definitions: [[UInt8]] = []

    public init() {}

    /// Adds one message, with its fields in the order given.
    public mutating func write<Fields: FITMessageType>(_: Fields.Type, _ fields: [FITField<Fields>]) {
        let definition = Self.definition(of: fields)
        let localType = definitions.firstIndex(of: definition) ?? define(definition)
        data.append(UInt8(localType))
        for field in fields {
            data += field.bytes
        }
    }

    /// Header, messages and checksum.
    public var file: [UInt8] {
        let headerSize = UInt8(FileHeader.sizeWithoutChecksum + FileHeader.checksumSize)
        var bytes = [headerSize, Self.protocolVersion]
        bytes += Self.profileVersion.littleEndianBytes
        bytes += UInt32(clamping: data.count).littleEndianBytes
        bytes += FileHeader.signature
        bytes += fitChecksum(bytes[...]).littleEndianBytes
        bytes += data
        bytes += fitChecksum(bytes[...]).littleEndianBytes
        return bytes
    }

    private static func definition<Fields>(of fields: [FITField<Fields>]) -> [UInt8] {
        let reserved: UInt8 = 0
        var bytes = [reserved, ByteOrder.littleEndian.rawValue]
        bytes += Fields.messageNumber.littleEndianBytes
        bytes.append(UInt8(clamping: fields.count))
        for field in fields {
            bytes += [field.number, UInt8(clamping: field.bytes.count), field.type.code]
        }
        return bytes
    }

    /// Returns the local type that it was given. When all are taken, they are used again from the first.
    private mutating func define(_ definition: [UInt8]) -> Int {
        if definitions.count == MessageHeader.localTypeCount {
            definitions = []
        }
        let localType = definitions.count
        definitions.append(definition)
        data.append(MessageHeader.definitionFlag | UInt8(localType))
        data += definition
        return localType
    }
}
