// Writes a Swift file that holds the named files of a folder.
import Foundation

func dictionaryEntry(for name: String, in folder: URL) throws -> String {
    let content = try Data(contentsOf: folder.appending(path: name))
    let keyLiteral = name.debugDescription
    return "    \(keyLiteral): \"\(content.base64EncodedString())\","
}

func source(embedding names: [String], in folder: URL) throws -> String {
    let entries = try names.map { try dictionaryEntry(for: $0, in: folder) }
    return """
        import Foundation

        private let encoded: [String: String] = [
        \(entries.joined(separator: "\n"))
        ]

        let embeddedAssetNames = encoded.keys.sorted()

        /// The bytes of a file in this module's `Assets` folder.
        func embeddedAsset(_ name: String) -> Data? { encoded[name].flatMap { Data(base64Encoded: $0) } }

        """
}

/// SwiftPM runs this tool again whenever the environment changes. Left alone, the file costs no rebuild.
func writeIfChanged(_ text: String, toFile path: String) throws {
    let present = try? String(contentsOfFile: path, encoding: .utf8)
    guard text != present else { return }
    try text.write(toFile: path, atomically: true, encoding: .utf8)
}

var arguments = CommandLine.arguments.dropFirst()
guard let outputPath = arguments.popFirst(), let folderPath = arguments.popFirst() else {
    FileHandle.standardError.write(Data("Usage: AssetEmbedder OUTPUT FOLDER NAME...\n".utf8))
    exit(EXIT_FAILURE)
}
let swiftSource = try source(embedding: Array(arguments), in: URL(filePath: folderPath))
try writeIfChanged(swiftSource, toFile: outputPath)
