import Foundation
import Quantities
import TrainingStore

/// How much one archive, with all the archives inside it, may unpack to. Real ones give at most 40 times their size.
final class Budget {
    private var bytes: Int
    private var entries = 300_000

    init(forArchiveOf size: Int) { bytes = 100_000_000 + size * 200 }

    var isSpent: Bool { bytes < 0 || entries < 0 }

    func spend(bytes spent: Int = 0, entries opened: Int = 0) throws(Problem) {
        (bytes, entries) = (bytes - spent, entries - opened)
        if isSpent {
            throw Problem("It unpacks to over 200 times its size, or to over 300,000 files. No real archive does.")
        }
    }
}

/// A file's bytes as they come. An empty chunk is the end.
final class Chunks {
    private let budget: Budget?
    private let source: () throws(Problem) -> [UInt8]
    private var peeked: [UInt8]?

    init(budget: Budget? = nil, next: @escaping () throws(Problem) -> [UInt8]) {
        self.budget = budget
        source = next
    }

    static func tooBig(_ limit: Int) -> Problem {
        Problem("It is over \(limit / 1_000_000) MB, which is too big for its kind of file.")
    }

    func next() throws(Problem) -> [UInt8] {
        if let chunk = peeked.take() { return chunk }
        let chunk = try source()
        try budget?.spend(bytes: chunk.count)
        return chunk
    }

    /// Whether the text is found near the start.
    func opens(with text: String) throws(Problem) -> Bool {
        let first = try next()
        peeked = first
        return first.filter { $0 != 0 }.firstRange(of: text.utf8) != nil
    }

    func forEach(atMost limit: Int, _ take: ([UInt8]) throws -> Void) throws {
        var total = 0
        while case let chunk = try next(), !chunk.isEmpty {
            total += chunk.count
            guard total <= limit else { throw Self.tooBig(limit) }
            try take(chunk)
        }
    }

    func write(to path: String) throws {
        let handle = try FileHandle(forWritingTo: URL(filePath: makePrivateFile(at: path)))
        try forEach(atMost: 20_000_000_000) { try handle.write(contentsOf: Data($0)) }
    }

    func all(atMost limit: Int, keepingPart: Bool = false) throws(Problem) -> [UInt8] {
        var bytes: [UInt8] = []
        while true {
            let chunk: [UInt8]
            do { chunk = try next() } catch {
                guard keepingPart, !bytes.isEmpty, budget?.isSpent != true else { throw error }
                return bytes
            }
            guard !chunk.isEmpty else { return bytes }
            guard bytes.count + chunk.count <= limit else { throw Self.tooBig(limit) }
            bytes += chunk
        }
    }
}
