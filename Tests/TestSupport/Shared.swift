import Foundation

/// Other people's sample files, read in place from the folder `shared` beside the project.
public enum Shared {
    /// The root of this repository.
    public static let project = URL(filePath: #filePath)
        .deletingLastPathComponent()
        .appending(path: "../..")
        .standardized
    public static let folder = project.appending(path: "../shared").standardized
    /// Tests that need the samples are skipped without them.
    public static let isPresent = FileManager.default.fileExists(atPath: folder.path)

    public static func path(_ name: String) -> String {
        folder.appending(path: name).path
    }

    public static func bytes(_ name: String) throws -> [UInt8] {
        let data = try Data(contentsOf: folder.appending(path: name))
        return Array(data)
    }

    /// Null where the folder is absent.
    public static func json(_ name: String) -> Loose {
        let json = try? JSONDecoder().decode(Loose.self, from: Data(bytes(name)))
        return json ?? .null
    }
}
