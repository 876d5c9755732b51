import Foundation
import TextFormats

/// What a path says about its file. A name that ends in ".gz" is taken for that of the file inside.
public struct FileName: Sendable {
    private static let gzipEnding = ".gz"
    private static let longestStem = 200

    public let path: String

    public init(_ path: String) {
        self.path = path
    }

    var isGzipped: Bool { path.lowercased().hasSuffix(Self.gzipEnding) }

    var unzippedPath: String { isGzipped ? String(path.dropLast(Self.gzipEnding.count)) : path }

    /// Without its folders.
    var last: String { String(unzippedPath.split(separator: "/").last ?? "") }

    /// In lower case, and without its dot. Empty if there is none.
    public var ending: String {
        guard last.contains(".") else { return "" }
        return last.split(separator: ".").last?.lowercased() ?? ""
    }

    /// Without any endings.
    var stem: String {
        let bare = String(last.prefix { $0 != "." })
        return String(bare.singleLine.prefix(Self.longestStem))
    }

    /// Of the folder that it lies in.
    var folderName: String {
        URL(filePath: path).absoluteURL.standardized.deletingLastPathComponent().lastPathComponent
    }

    var isHidden: Bool { last.hasPrefix(".") }
}
