import Foundation
import Quantities
import Riding
import Strength
import TextFormats
import Workouts

/// A file from outside. Every failure to read it begins with its name.
public struct InputFile: Sendable {
    public let path: String
    /// What the rider calls it. An upload lies under another name.
    public let label: String

    public init(path: String, label: String? = nil) {
        self.path = path
        self.label = (label ?? path).singleLine
    }

    var name: String { label.split(separator: "/").last.map(String.init) ?? label }

    var isFolder: Bool {
        (try? URL(filePath: path).resolvingSymlinksInPath().resourceValues(forKeys: [.isDirectoryKey]))?.isDirectory
            == true
    }

    public var ending: String { URL(filePath: name).pathExtension.lowercased() }

    public func workout() throws -> WorkoutFile {
        try naming { try WorkoutFile.read(Array(data(atMost: WorkoutLimits.fileBytes)), fileName: name) }
    }

    public func capture() throws -> Capture { try naming { try Capture(text: text(atMost: Capture.mostBytes)) } }

    public func strengthLog() throws -> StrengthLog {
        try naming { try StrengthLog(text: text(atMost: StrengthLog.mostBytes)) }
    }

    func text(atMost limit: Int) throws -> String {
        try checkSize(atMost: limit)
        var encoding = String.Encoding.utf8
        guard let text = try? String(contentsOfFile: path, usedEncoding: &encoding) else {
            throw Problem("Its text is not in the UTF-8 encoding. Save it again as UTF-8.")
        }
        return text
    }

    func data(atMost limit: Int) throws -> Data {
        try checkSize(atMost: limit)
        return try Data(contentsOf: URL(filePath: path))
    }

    func naming<Value>(_ body: () throws -> Value) throws -> Value {
        do {
            return try body()
        } catch {
            throw Problem("\(label): \((error as? Problem)?.description ?? error.localizedDescription)")
        }
    }

    private func checkSize(atMost limit: Int) throws {
        var status = stat()
        guard stat(path, &status) == 0, access(path, R_OK) == 0 else {
            throw Problem("\(String(cString: strerror(errno))). Check the path.")
        }
        guard status.st_mode & S_IFMT == S_IFREG else { throw Problem("It is not a plain file. Name a file.") }
        guard status.st_size <= limit else {
            throw Problem("It is over \(limit / 1_000_000) MB, which is too big for its kind of file.")
        }
    }
}
