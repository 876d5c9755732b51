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

    // The message that is being written. They are kept for their room, since a ride has thousands.
    private var definition: [UInt8] = []
    private var content: [UInt8] = []

    public init() {}

    /// Adds one message, with its fields in the order given.
    @inlinable
    public mutating func write<Fields: FITMessageType>(_: Fields.Type, _ fields: [FITField<Fields>]) {
        begin(messageNumber: Fields.messageNumber, fieldCount: fields.count)
        for field in fields {
            add(field.cell)
        }
        endMessage()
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

    @usableFromInline
    mutating func begin(messageNumber: UInt16, fieldCount: Int) {
        let reserved: UInt8 = 0
        content.removeAll(keepingCapacity: true)
        definition.removeAll(keepingCapacity: true)
        definition += [reserved, ByteOrder.littleEndian.rawValue]
        definition += messageNumber.littleEndianBytes
        definition.append(UInt8(clamping: fieldCount))
    }

    @usableFromInline
    mutating func add(_ cell: FITCell) {
        let start = content.count
        cell.value.append(to: &content)
        definition.append(cell.number)
        definition.append(UInt8(clamping: content.count - start))
        definition.append(cell.value.type.code)
    }

    @usableFromInline
    mutating func endMessage() {
        let localType = definitions.firstIndex(of: definition) ?? define(definition)
        data.append(UInt8(localType))
        data += content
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
