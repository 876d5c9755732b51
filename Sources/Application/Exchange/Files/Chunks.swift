import DataFiles
import Foundation
import Quantities
import Seams

/// A file's bytes as they come. An empty chunk is the end.
final class Chunks {
    private static let chunkBytes = 65_536
    private static let mostBytesToDisk = 20_000_000_000

    private let budget: UnpackBudget?
    private let source: () throws -> [UInt8]
    private var peeked: [UInt8]?

    private init(budget: UnpackBudget?, source: @escaping () throws -> [UInt8]) {
        self.budget = budget
        self.source = source
    }

    /// Of the entry that the archive stands at.
    convenience init(of archive: any ArchiveEntries, budget: UnpackBudget) {
        self.init(budget: budget) { try archive.nextChunk() }
    }

    convenience init(path: String) throws(Problem) {
        guard let handle = FileHandle(forReadingAtPath: path) else {
            throw Problem("It could not be opened. Check that this user may read it.")
        }
        self.init(budget: nil) {
            do {
                return try releasingAtOnce { try Array(handle.read(upToCount: Self.chunkBytes) ?? Data()) }
            } catch {
                throw Problem("It could not be read. Check the disk.")
            }
        }
    }

    convenience init(bytes: [UInt8]) {
        var rest = bytes[...]
        self.init(budget: nil) {
            defer { rest = rest.dropFirst(Self.chunkBytes) }
            return Array(rest.prefix(Self.chunkBytes))
        }
    }

    static func tooBig(limit: Int) -> Problem {
        Problem("It is over \(limit / 1_000_000) MB, which is too big for its kind of file.")
    }

    /// Empty at the end. A chunk that was peeked at has been counted against the budget already.
    func next() throws -> [UInt8] {
        if let chunk = peeked.take() {
            return chunk
        }
        let chunk = try source()
        try budget?.spend(bytes: chunk.count)
        return chunk
    }

    /// Whether the text is found near the start, in UTF-8 or UTF-16. Nothing is used up.
    func opens(with text: String) throws -> Bool {
        let first = try next()
        peeked = first
        return first.filter { $0 != 0 }.firstRange(of: text.utf8) != nil
    }

    func forEach(atMost limit: Int, _ take: ([UInt8]) throws -> Void) throws {
        var total = 0
        var chunk = try next()
        while !chunk.isEmpty {
            total += chunk.count
            guard total <= limit else { throw Self.tooBig(limit: limit) }
            try take(chunk)
            chunk = try next()
        }
    }

    func write(to path: String) throws {
        PrivateFiles.makeFile(at: path)
        let handle = try FileHandle(forWritingTo: URL(filePath: path))
        try forEach(atMost: Self.mostBytesToDisk) { chunk in
            try releasingAtOnce { try handle.write(contentsOf: Data(chunk)) }
        }
    }

    /// With `keepingPart`, a source that breaks off gives what it had until then.
    func all(atMost limit: Int, keepingPart: Bool = false) throws -> [UInt8] {
        var bytes: [UInt8] = []
        while true {
            let chunk: [UInt8]
            do {
                chunk = try next()
            } catch  where keepingPart && !bytes.isEmpty && budget?.isSpent != true {
                return bytes
            }
            guard !chunk.isEmpty else { return bytes }
            guard bytes.count + chunk.count <= limit else { throw Self.tooBig(limit: limit) }
            bytes += chunk
        }
    }
}

/// On Apple's systems a `FileHandle` otherwise keeps every chunk until the thread's work is over.
private func releasingAtOnce<Value>(_ body: () throws -> Value) rethrows -> Value {
    #if canImport(ObjectiveC)
        try autoreleasepool(invoking: body)
    #else
        try body()
    #endif
}
