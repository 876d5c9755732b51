import ByteCoding

public struct FITWriter: Sendable {
    private var records: [UInt8] = []
    /// The definition that each of the 16 local types holds now.
    private var definitions: [[UInt8]] = []

    public init() {}

    public mutating func write(_ message: FITMessage) {
        let definition =
            [0, 0] + message.number.littleEndianBytes + [UInt8(clamping: message.fields.count)]
            + message.fields.flatMap { [$0.number, UInt8(clamping: $0.bytes.count), $0.baseType] }
        let localType = definitions.firstIndex(of: definition) ?? define(definition)
        records.append(UInt8(localType))
        for field in message.fields { records += field.bytes }
    }

    /// Header, records and checksum.
    public var file: [UInt8] {
        let (headerSize, protocolVersion, profileVersion): (UInt8, UInt8, UInt16) = (14, 0x20, 2100)
        var bytes = [headerSize, protocolVersion] + profileVersion.littleEndianBytes
        bytes += UInt32(clamping: records.count).littleEndianBytes + ".FIT".utf8
        bytes += fitChecksum(bytes[...]).littleEndianBytes + records
        return bytes + fitChecksum(bytes[...]).littleEndianBytes
    }

    private mutating func define(_ definition: [UInt8]) -> Int {
        if definitions.count == 16 { definitions = [] }
        records += [0x40 | UInt8(definitions.count)] + definition
        definitions.append(definition)
        return definitions.count - 1
    }
}
