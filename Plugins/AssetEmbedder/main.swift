import Foundation

// Usage: AssetEmbedder OUTPUT FOLDER NAME...
let arguments = CommandLine.arguments
let entries = try arguments.dropFirst(3).map { name in
    let content = try Data(contentsOf: URL(filePath: arguments[2]).appending(path: name))
    return "    \(name.debugDescription): \"\(content.base64EncodedString())\","
}
let source = """
    import Foundation

    private let encoded: [String: String] = [
    \(entries.joined(separator: "\n"))
    ]

    /// The bytes of a file in this module's `Assets` folder.
    func embeddedAsset(_ name: String) -> Data? { encoded[name].flatMap { Data(base64Encoded: $0) } }

    """
// SwiftPM runs this again whenever the environment changes. Left alone, the file costs no rebuild.
if (try? String(contentsOfFile: arguments[1], encoding: .utf8)) != source {
    try source.write(toFile: arguments[1], atomically: true, encoding: .utf8)
}
