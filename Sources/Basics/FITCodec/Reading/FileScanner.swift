/// Walks through a file once, and notes where its messages lie. It checks that each lies wholly inside the file.
struct FileScanner {
    /// What the walk needs of the definition that a local type holds.
    private struct LocalType {
        /// An index into the definitions.
        let definition: Int32
        let messageSize: Int
        let timeOffset: Int?
        let byteOrder: ByteOrder
        let isIndexed: Bool
        let isRecord: Bool
    }

    private static let mostMessages = 3_000_000
    private static let mostDefinitions = 200_000
    private static let usualRecordSize = 24
    /// A reserved byte, the byte order and the message's number.
    private static let definitionPreambleSize = 4
    /// Its number, its size and its type.
    private static let fieldDefinitionSize = 3

    private let bytes: [UInt8]
    private(set) var index = MessageIndex()

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    func hasFileHeader(at start: Int) -> Bool {
        let end = start + FileHeader.sizeWithoutChecksum
        guard end <= bytes.count, bytes[start] >= FileHeader.sizeWithoutChecksum else { return false }
        return bytes[start + FileHeader.signatureOffset..<end].elementsEqual(FileHeader.signature)
    }

    /// Another file may follow a file's checksum. Stops at the first damage, and returns it.
    mutating func scanChainedFiles() -> FITFile.Damage? {
        index.records.reserveCapacity(bytes.count / Self.usualRecordSize)
        var start = 0
        while hasFileHeader(at: start) {
            let dataSize = Int(bytes.uint32(at: start + FileHeader.dataSizeOffset, .littleEndian))
            let dataStart = start + Int(bytes[start])
            // A device that never closed its file has left the size at zero.
            let dataEnd = dataSize > 0 ? dataStart + dataSize : bytes.count
            let end = dataEnd + FileHeader.checksumSize

            let damage = scanMessages(from: dataStart, to: min(dataEnd, bytes.count))
            if damage == .tooManyMessages { return damage }
            guard end <= bytes.count else { return .cutOff }
            if let damage { return damage }
            // The checksum is taken whether or not it covers the header.
            let isSound = fitChecksum(bytes[start..<end]) == 0 || fitChecksum(bytes[dataStart..<end]) == 0
            guard isSound else { return .wrongChecksum }
            start = end
        }
        return nil
    }

    private mutating func scanMessages(from start: Int, to end: Int) -> FITFile.Damage? {
        let bytes = bytes
        var localTypes = [LocalType?](repeating: nil, count: MessageHeader.localTypeCount)
        var lastTime: UInt32 = 0
        var offset = start
        while offset < end {
            let header = MessageHeader(byte: bytes[offset])
            offset += 1
            if header.isDefinition {
                guard let defined = readDefinition(after: header, at: &offset, end: end) else {
                    return .malformed(offset: offset)
                }
                localTypes[header.localType] = defined
                continue
            }
            guard let local = localTypes[header.localType] else { return .malformed(offset: offset - 1) }
            guard offset + local.messageSize <= end else { return .cutOff }

            var time: UInt32 = 0
            if header.hasCompressedTime {
                time = header.compressedTime(after: lastTime)
            } else if let timeOffset = local.timeOffset {
                time = bytes.uint32(at: offset + timeOffset, local.byteOrder)
            }
            if time == BaseType.uint32.invalid { time = 0 }
            if time != 0 { lastTime = time }

            if local.isIndexed {
                guard index.messageCount < Self.mostMessages else { return .tooManyMessages }
                addEntry(for: local, at: offset, time: time)
            }
            offset += local.messageSize
        }
        return nil
    }

    @inline(__always)
    private mutating func addEntry(for local: LocalType, at offset: Int, time: UInt32) {
        let offset = Int32(truncatingIfNeeded: offset)
        let entry = MessageIndex.Entry(offset: offset, definition: local.definition, time: time)
        if local.isRecord {
            index.records.append(entry)
        } else {
            index.others.append(entry)
        }
    }

    /// Nil if it is malformed, or one too many.
    private mutating func readDefinition(after header: MessageHeader, at offset: inout Int, end: Int) -> LocalType? {
        guard index.definitions.count < Self.mostDefinitions else { return nil }
        guard offset + Self.definitionPreambleSize < end else { return nil }
        guard let byteOrder = ByteOrder(rawValue: bytes[offset + 1]) else { return nil }
        let messageNumber = bytes.uint16(at: offset + 2, byteOrder)
        offset += Self.definitionPreambleSize

        var messageSize = 0
        guard let fields = readFields(at: &offset, end: end, messageSize: &messageSize) else { return nil }
        if header.hasDeveloperFields {
            // They are skipped, so only their size matters.
            guard readFields(at: &offset, end: end, messageSize: &messageSize) != nil else { return nil }
        }

        let isIndexed = MessageIndex.indexedMessages.contains(messageNumber)
        let timeField = fields.last { $0.number == FITTime.fieldNumber && $0.size == BaseType.uint32.size }
        index.definitions.append(
            MessageDefinition(messageNumber: messageNumber, byteOrder: byteOrder, fields: isIndexed ? fields : [])
        )
        return LocalType(
            definition: Int32(index.definitions.count - 1),
            messageSize: messageSize,
            timeOffset: timeField.map { Int($0.offset) },
            byteOrder: byteOrder,
            isIndexed: isIndexed,
            isRecord: messageNumber == FITRecord.messageNumber
        )
    }

    /// Reads a count and that many fields, and adds their sizes to the message's. Nil if they run past the end.
    private func readFields(at offset: inout Int, end: Int, messageSize: inout Int) -> [MessageDefinition.Field]? {
        guard offset < end else { return nil }
        let count = Int(bytes[offset])
        let listStart = offset + 1
        let listEnd = listStart + count * Self.fieldDefinitionSize
        guard listEnd <= end else { return nil }

        var fields: [MessageDefinition.Field] = []
        fields.reserveCapacity(count)
        for start in stride(from: listStart, to: listEnd, by: Self.fieldDefinitionSize) {
            let field = MessageDefinition.Field(
                number: bytes[start],
                size: bytes[start + 1],
                type: BaseType(code: bytes[start + 2]),
                offset: Int32(messageSize)
            )
            fields.append(field)
            messageSize += Int(field.size)
        }
        offset = listEnd
        return fields
    }
}
