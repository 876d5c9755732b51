import Foundation

/// An empty folder that removes itself when the test is over.
public final class TemporaryFolder: Sendable {
    public let path = URL.temporaryDirectory.appending(path: "paincave-test-\(UUID())").path

    public init() throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
    }
}
