import Foundation
import Quantities

/// Other people's sample files, read in place from the folder `shared` beside the project.
public enum Shared {
    public static let project = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../..")
        .standardized
    public static let folder = project.appending(path: "../shared").standardized
    public static let isPresent = FileManager.default.fileExists(atPath: folder.path)

    public static func path(_ name: String) -> String { folder.appending(path: name).path }

    public static func bytes(_ name: String) throws -> [UInt8] {
        try Array(Data(contentsOf: folder.appending(path: name)))
    }

    /// Null where the folder is absent.
    public static func json(_ name: String) -> Loose {
        (try? JSONDecoder().decode(Loose.self, from: Data(bytes(name)))) ?? .null
    }
}

/// Any JSON value.
public enum Loose: Decodable, Equatable, Sendable {
    case null
    case number(Double)
    case text(String)
    case list([Loose])
    case object([String: Loose])

    public init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if let number = (try? value.decode(Double.self)) ?? (try? value.decode(Bool.self)).map({ $0 ? 1 : 0 }) {
            self = .number(number)
        } else if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if let list = try? value.decode([Loose].self) {
            self = .list(list)
        } else {
            self = try value.decodeNil() ? .null : .object(value.decode([String: Loose].self))
        }
    }

    public init(_ value: Any?) {
        switch value {
        case let number as Double: self = .number(number)
        case let number as Int: self = .number(Double(number))
        case let flag as Bool: self = .number(flag ? 1 : 0)
        case let text as String: self = .text(text)
        case let list as [Any]: self = .list(list.map(Loose.init))
        default: self = .null
        }
    }

    public subscript(key: String) -> Loose { members[key] ?? .null }

    public var members: [String: Loose] { if case .object(let members) = self { members } else { [:] } }
    public var list: [Loose] { if case .list(let list) = self { list } else { [] } }
    public var number: Double? { if case .number(let number) = self { number } else { nil } }
    public var whole: Int? { number.map(Int.init(rounding:)) }
    public var text: String? { if case .text(let text) = self { text } else { nil } }

    public func matches(_ other: Loose, within tolerance: Double) -> Bool {
        switch (self, other) {
        case (.number(let first), .number(let second)): abs(first - second) <= tolerance
        case (.list(let first), .list(let second)): first.elementsEqual(second) { $0.matches($1, within: tolerance) }
        default: self == other
        }
    }
}

public func isClose(_ value: Double?, to wanted: Double?, within tolerance: Double) -> Bool {
    Loose(value).matches(Loose(wanted), within: tolerance)
}

/// Removes itself when the test is over.
public final class TemporaryFolder: Sendable {
    public let path = URL.temporaryDirectory.appending(path: "paincave-test-\(UUID())").path

    public init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(atPath: path) }
}

extension [UInt8] {
    /// A few bytes changed, dropped or repeated, as a bad disk or a careless editor would.
    public func mutated(using random: inout SeededRandom) -> [UInt8] {
        var bytes = self
        for _ in 0..<Int.random(in: 1...6, using: &random) where !bytes.isEmpty {
            let at = Int.random(in: bytes.indices, using: &random)
            let span = at..<Swift.min(bytes.count, at + Int.random(in: 1...24, using: &random))
            switch Int.random(in: 0..<8, using: &random) {
            case 0: bytes.removeSubrange(span)
            case 1: bytes.insert(contentsOf: bytes[span], at: at)
            case 2: bytes.insert(contentsOf: "99999999999999999999".utf8, at: at)
            case 3: bytes[at] = 0xFF
            default: bytes[at] = .random(in: 0...255, using: &random)
            }
        }
        return bytes
    }
}
