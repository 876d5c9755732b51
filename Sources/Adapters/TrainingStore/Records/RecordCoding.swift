import Foundation

/// How a record is written as JSON.
enum RecordCoding {
    /// Keys are sorted, so that equal values give equal text.
    static func text(of record: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return try String(decoding: encoder.encode(record), as: UTF8.self)
    }

    static func decode<Record: Decodable>(_ type: Record.Type, from bytes: [UInt8]) throws -> Record {
        try JSONDecoder().decode(type, from: Data(bytes))
    }
}

/// The key "version" of the records that the store itself defines. Decoding refuses any other version.
struct RecordVersion: Codable {
    private static let current = 2

    init() {}

    init(from decoder: any Decoder) throws {
        guard try Int(from: decoder) == Self.current else {
            throw DecodingError.dataCorrupted(
                .init(codingPath: decoder.codingPath, debugDescription: "Unknown version")
            )
        }
    }

    func encode(to encoder: any Encoder) throws {
        try Self.current.encode(to: encoder)
    }
}

/// A record is sound JSON, but names something that this version does not know.
struct UnknownValue: Error {}
