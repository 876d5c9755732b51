import Foundation

/// A Swift file of the repository, or one that a test has made up.
struct SourceFile: Sendable {
    private static let accessLevels: Set = ["public", "package", "internal", "fileprivate", "private"]
    private static let declarationKinds: Set = [
        "struct", "class", "enum", "protocol", "typealias", "func", "var", "let",
    ]

    /// From the repository's root.
    let path: String
    let lines: [String]
    let imports: Set<String>

    init(_ path: String, _ text: String) {
        self.path = path
        lines = text.components(separatedBy: "\n")
        imports = Set(lines.compactMap(Self.importedModule))
    }

    /// Reads such a line as `@_exported public import struct Module.Name`.
    private static func importedModule(in line: String) -> String? {
        let hasKeyword = line.withCString { strstr($0, "import ") != nil }
        guard hasKeyword else { return nil }
        let words = line.split(separator: " ").map(String.init)
        let statement = words.drop { $0.hasPrefix("@") || accessLevels.contains($0) }
        guard statement.first == "import" else { return nil }
        let name = statement.dropFirst().first { !declarationKinds.contains($0) }
        return name?.components(separatedBy: ".").first
    }
}
