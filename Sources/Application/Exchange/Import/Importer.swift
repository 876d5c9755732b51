import Activities
import Archives
import Foundation
import Logbook
import Quantities
import Routes
import Synchronization
import TextFormats
import TrainingStore

/// Walks files, folders and archives, reads what it finds on all cores, and files it. One bad file never stops the rest.
public final class Importer {
    private static let (batchFiles, batchBytes, deepestArchive) = (64, 24_000_000, 3)

    private var filer: Filer
    private let progress: (ImportReport) -> Void
    /// A file that the rider named must be ours; one that was merely found need not be.
    private var batch: [(file: InputFile, isNamed: Bool)] = []
    private var batchSize = 0
    private var healthFiles: [(label: String, file: HealthFile)] = []

    public init(
        into logbook: Logbook, mapCentre: Coordinate? = nil, progress: @escaping (ImportReport) -> Void = { _ in }
    ) throws {
        filer = try Filer(logbook, mapCentre: mapCentre)
        self.progress = progress
    }

    public func run(_ files: [InputFile], areNamed: Bool = true) -> ImportReport {
        for file in files { add(file, isNamed: areNamed) }
        flush()
        // Last, so that its heart rates also reach the rides that came with it.
        for (label, file) in healthFiles { attempt(label) { try filer.file(file, label: label) } }
        attempt("activities.csv") { try filer.applyIndex() }
        return filer.report
    }

    private func attempt(_ label: String, _ body: () throws -> Void) {
        do { try body() } catch { filer.report.fail(error, about: label) }
    }

    private func add(_ file: InputFile, isNamed: Bool) {
        attempt(file.label) {
            if let folder = file.folder {
                // A link may lead in a circle.
                guard isNamed || (try? FileManager.default.destinationOfSymbolicLink(atPath: folder)) == nil else {
                    return
                }
                for name in try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
                where !name.hasPrefix(".") {
                    add(InputFile(path: folder + "/" + name, label: file.label + "/" + name), isNamed: false)
                }
            } else if file.ending == "zip" {
                try walk(file.archive(.zip), label: file.label, budget: Budget(forArchiveOf: file.size()), depth: 1)
            } else if isNamed || Self.isWanted(file) {
                try queue(file, isNamed: isNamed)
            } else {
                filer.report.add(.passedOver)
            }
        }
    }

    private func walk(_ zip: ArchiveReader, label: String, budget: Budget, depth: Int) throws {
        while let name = try zip.nextEntry() {
            try budget.spend(entries: 1)
            guard name != Store.fileName else {
                throw Problem("It is a backup. Restore it in the settings, or with \"paincave restore\".")
            }
            let (entry, chunks) = (
                InputFile(label: label + "/" + name, .bytes([])), Chunks(budget: budget, next: zip.nextChunk)
            )
            guard !entry.name.hasPrefix(".") else { continue }
            attempt(entry.label) {
                if entry.ending == "zip" {
                    try walkInner(chunks, label: entry.label, budget: budget, depth: depth + 1)
                } else if entry.ending == "xml", try HealthFile.isOne(chunks) {
                    try healthFiles.append((entry.label, HealthFile(chunks)))
                } else if Self.isWanted(entry), try entry.ending != "xml" || chunks.opens(with: "<workout_file") {
                    let bytes = try chunks.all(atMost: ActivityFile.mostBytes)
                    // Unzipped here, where it counts against the archive's budget.
                    let inner = InputFile(label: entry.label, .bytes(bytes))
                    let plain = try inner.bytes(atMost: ActivityFile.mostBytes)
                    try budget.spend(bytes: inner.isGzipped ? plain.count : 0)
                    try queue(
                        InputFile(label: String(entry.label.dropLast(inner.isGzipped ? 3 : 0)), .bytes(plain)),
                        isNamed: false)
                } else {
                    filer.report.add(.passedOver)
                }
            }
            if budget.isSpent { return }
        }
    }

    /// A zip is read from its end, so one inside another has to lie on the disk for a while.
    private func walkInner(_ chunks: Chunks, label: String, budget: Budget, depth: Int) throws {
        guard depth <= Self.deepestArchive else {
            throw Problem("It lies more than \(Self.deepestArchive) archives deep. Unpack it first.")
        }
        let path = filer.logbook.store.folder.uploadPath()
        defer { unlink(path) }
        try chunks.write(to: path)
        try walk(ArchiveReader(.zip, path: path), label: label, budget: budget, depth: depth)
    }

    /// Health's export holds a GPX file for every walk, and those are no rides.
    private static func isWanted(_ file: InputFile) -> Bool {
        Document.endings.contains(file.ending) && file.ending != "jsonl" && !file.label.contains("workout-routes/")
    }

    private func queue(_ file: InputFile, isNamed: Bool) throws {
        batchSize += try file.size()
        batch.append((file, isNamed))
        if batch.count >= Self.batchFiles || batchSize >= Self.batchBytes { flush() }
    }

    private func flush() {
        let (files, preparer) = (batch, filer.preparer)
        (batch, batchSize) = ([], 0)
        let results = Mutex([Result<Prepared, any Error>?](repeating: nil, count: files.count))
        DispatchQueue.concurrentPerform(iterations: files.count) { index in
            let result = Result { try preparer.prepare(files[index].file, isNamed: files[index].isNamed) }
            results.withLock { $0[index] = result }
        }
        let before = filer.report
        do {
            try filer.logbook.store.transaction {
                for (entry, result) in zip(files, results.withLock { $0 }) {
                    switch result {
                    case .success(.document(.health(let health))): healthFiles.append((entry.file.label, health))
                    case .success(let prepared): try filer.file(prepared, from: entry.file)
                    case .failure(let error): filer.report.fail(error, about: entry.file.label)
                    case nil: break
                    }
                }
            }
        } catch {
            filer.report = before
            for entry in files { filer.report.fail(error, about: entry.file.label) }
        }
        filer.report.filesSeen += files.count
        progress(filer.report)
    }
}
