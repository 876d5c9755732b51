/// A FIT file, indexed: where each message lies. Values are read later, a message or a column at a time.
public struct FITFile: Sendable {
    /// What a file is for.
    public enum Kind: Sendable {
        case activity
        case workout
        case course
        case other
    }

    /// Why a file could not be read to its end, or cannot be trusted. The description is a sentence without its stop.
    public enum Damage: Equatable, Sendable, CustomStringConvertible {
        case cutOff
        case wrongChecksum
        case malformed(offset: Int)
        case tooManyMessages

        public var description: String {
            switch self {
            case .cutOff: "It is cut off"
            case .wrongChecksum: "Its checksum is wrong"
            case .malformed(let offset): "It is damaged at byte \(offset)"
            case .tooManyMessages: "It has over three million messages"
            }
        }
    }

    /// The largest file that is read.
    public static let mostBytes = 100_000_000

    /// Nil for a sound file. The messages before the fault are kept.
    public let damage: Damage?

    private let bytes: [UInt8]
    private let index: MessageIndex

    /// Nil if it is too large, or does not begin as a FIT file does.
    public init?(_ bytes: [UInt8]) {
        guard bytes.count <= Self.mostBytes else { return nil }
        var scanner = FileScanner(bytes)
        guard scanner.hasFileHeader(at: 0) else { return nil }
        damage = scanner.scanChainedFiles()
        index = scanner.index
        self.bytes = bytes
    }

    /// A file that does not say is taken for an activity.
    public var kind: Kind {
        let type: FITFileID.FileType? = messages(FITFileID.self).first?.enumeration(.type)
        switch type ?? .activity {
        case .activity: return .activity
        case .workout: return .workout
        case .course: return .course
        default: return .other
        }
    }

    /// Every message of one type, in the order of the file.
    public func messages<Fields: FITMessageType>(_: Fields.Type) -> [FITMessage<Fields>] {
        index.entries(ofMessage: Fields.messageNumber).map { entry in
            FITMessage(bytes: bytes, definition: index.definition(of: entry), entry: entry)
        }
    }
}

// A ride has thousands of records, so they are read a column at a time.
extension FITFile {
    /// Unix seconds for each record; zero where it has no time.
    public var recordTimes: [Int] { index.records.map { $0.unixTime ?? 0 } }

    /// Where each record lies in the file.
    public var recordOffsets: [Int] { index.records.map { Int($0.offset) } }

    /// Whether any record is defined with that field, even if it is never given a value.
    public func recordsHave(_ field: FITRecord) -> Bool {
        index.definitions.contains { definition in
            definition.messageNumber == FITRecord.messageNumber && definition.field(field.rawValue) != nil
        }
    }

    /// One field of every record, with `Int32.min` for "absent". Nil if no record has it.
    public func recordColumn(_ field: FITRecord) -> [Int32]? {
        guard recordsHave(field) else { return nil }
        let readers = index.definitions.map { IntegerReader(field: field.rawValue, in: $0) }
        // Records come in long runs of one definition, so the reader is seldom changed.
        var definition: Int32 = 0
        var reader = readers[0]
        return index.records.map { [bytes] record in
            if record.definition != definition {
                definition = record.definition
                reader = readers[Int(definition)]
            }
            guard let value = reader.value(in: bytes, at: Int(record.offset)) else { return .min }
            return Int32(clamping: value)
        }
    }
}
