import Activities
@_spi(Storage) import Logbook
import People
import Quantities
import Routes
import Seams
import TextFormats
import TrainingStore

/// Files, folders and archives to bring into a person's records.
public struct ImportFiles: Sendable {
    let files: [InputFile]
    /// From Concept2's Logbook itself, and in no file.
    var results: [Concept2Result] = []
    /// They came along in a folder, so one that is none of ours is passed over, not refused.
    public var areFromFolder = false
    /// More were picked with them, which come in other calls.
    public var areAmongOthers = false
    /// Says which part of a large map to keep.
    public var mapCentre: Coordinate?
    /// What the list of imports calls it. Nil is the name of the first file or folder.
    var name: String?
    /// The screen's, whose zone serves for a file that names none. Nil is the hub's.
    public var clock: WallClock?

    public init(_ files: [InputFile]) {
        self.files = files
    }
}

extension Logbook {
    /// One bad file never stops the rest. `progress` is told after each batch how many files have been read.
    public func importFiles(
        _ command: ImportFiles,
        continuing run: ImportRun = ImportRun(),
        progress: @escaping (Int) -> Void = { _ in }
    ) -> ImportRun {
        let importer = Importer(command, continuing: run, into: self, progress: progress)
        importer.importAll()
        return importer.run
    }
}

/// Takes the files that the walker finds in batches: each is read on all cores, and written in one transaction.
final class Importer {
    private struct Waiting: Sendable {
        let file: InputFile
        let isNamed: Bool
    }

    private struct HealthImport {
        let file: HealthFile
        let label: String
    }

    private static let batchFiles = 64
    private static let batchBytes = 24_000_000

    let logbook: Logbook
    let preparer: Preparer
    var run: ImportRun

    private let command: ImportFiles
    private let progress: (Int) -> Void
    private var batch: [Waiting] = []
    private var bytesInBatch = 0
    private var healthImports: [HealthImport] = []

    init(_ command: ImportFiles, continuing run: ImportRun, into logbook: Logbook, progress: @escaping (Int) -> Void) {
        self.command = command
        self.run = run
        self.logbook = logbook
        self.progress = progress
        preparer = Preparer(
            originals: logbook.household.folder.originals,
            clock: command.clock ?? logbook.household.clock,
            mapCentre: command.mapCentre
        )
    }

    func importAll() {
        run.report.forgetLines()
        run.past =
            run.past ?? PastImport(id: run.id, name: command.name ?? name, unixTime: logbook.household.clock.unixTime)

        let walker = FileWalker(scratch: logbook.household.folder, take: take)
        for file in command.files {
            walker.walk(file, isNamed: !command.areFromFolder)
        }
        writeBatch()
        writeResults()

        if run.unlistedSources.keys.contains(where: { run.listings[$0] != nil }) {
            attempt(ActivityIndex.fileName) { try write { try $0.applyListings() } }
        }
        // Last, so that its heart rates also reach the rides that came with it.
        for health in healthImports {
            attempt(health.label) { try add(health.file, label: health.label) }
        }
    }

    // MARK: Writing

    /// One transaction. If it fails, nothing of it is counted.
    func write(_ body: (inout ImportWriter) throws -> Void) throws {
        run = try logbook.write { tables in
            var writer = try ImportWriter(run, ftps: logbook.person.ftpsForTargets, into: tables)
            try body(&writer)
            return writer.run
        }
    }

    /// All in one transaction. If that fails, each has one of its own, so that only those at fault are refused.
    func writeEach<Item>(_ items: [Item], label: (Item) -> String, _ body: (inout ImportWriter, Item) throws -> Void) {
        do {
            try write { writer in
                for item in items {
                    try body(&writer, item)
                }
            }
        } catch  where items.count == 1 || (error as? StorageError)?.isBusy == true {
            fail(error, about: items.map(label))
        } catch {
            for item in items {
                writeEach([item], label: label, body)
            }
        }
    }

    // MARK: Batches

    /// Of the first file, or of the folder that it came in.
    private var name: String {
        let parts = command.files.first?.label.split(separator: "/") ?? []
        let name = command.areFromFolder ? parts.first : parts.last
        let hasMore = !command.areFromFolder && (command.files.count > 1 || command.areAmongOthers)
        return String(name?.prefix(200) ?? "").singleLine + (hasMore ? " and more" : "")
    }

    private func take(_ finding: FileWalker.Finding) {
        switch finding {
        case .file(let file, let isNamed):
            attempt(file.label) { try addToBatch(Waiting(file: file, isNamed: isNamed)) }
        case .health(let file, let label):
            healthImports.append(HealthImport(file: file, label: label))
        case .passedOver:
            run.report.add(.passedOver)
        case .failure(let error, let label):
            fail(error, about: [label])
        }
    }

    private func addToBatch(_ waiting: Waiting) throws {
        bytesInBatch += try waiting.file.size()
        batch.append(waiting)
        if batch.count >= Self.batchFiles || bytesInBatch >= Self.batchBytes {
            writeBatch()
        }
    }

    private func writeBatch() {
        guard !batch.isEmpty else { return }
        let waiting = exchange(&batch, with: [])
        bytesInBatch = 0

        let isOnlyFile = command.files.count == 1 && !command.areAmongOthers
        writeEach(read(waiting), label: \.waiting.file.label) { writer, item in
            try writer.add(item.prepared, from: item.waiting.file.name, isAlone: isOnlyFile && item.waiting.isNamed)
        }

        run.report.filesSeen += waiting.count
        progress(run.report.filesSeen)
    }

    private func writeResults() {
        for first in stride(from: 0, to: command.results.count, by: Self.batchFiles) {
            let sources = command.results[first...].prefix(Self.batchFiles).map(preparer.pack)
            writeEach(sources, label: \.source.header.title) { try $0.add($1, askedForByName: false) }
        }
    }

    /// Returns those that are ready to be written now.
    private func read(_ files: [Waiting]) -> [(waiting: Waiting, prepared: Prepared)] {
        let results = BackgroundWork.map(files) { [preparer] item in
            Result { try preparer.prepare(item.file, isNamed: item.isNamed) }
        }

        var ready: [(waiting: Waiting, prepared: Prepared)] = []
        for (waiting, result) in zip(files, results) {
            switch result {
            case .success(.document(.health(let health))):
                healthImports.append(HealthImport(file: health, label: waiting.file.label))
            case .success(let prepared):
                ready.append((waiting, prepared))
            case .failure(let error):
                fail(error, about: [waiting.file.label])
            }
        }
        // Heights go first, so that a route which comes with them is never flat.
        return ready.filter(\.prepared.isHeights) + ready.filter { !$0.prepared.isHeights }
    }

    private func attempt(_ label: String, _ body: () throws -> Void) {
        do {
            try body()
        } catch {
            fail(error, about: [label])
        }
    }

    /// A bad file is the rider's news. Any other failure is the hub's too, and is logged.
    private func fail(_ error: any Error, about labels: [String]) {
        if !(error is Problem || error is DamagedRecord || error is ForeignFile) {
            logbook.household.log.error("An import failed: \(kindOf: error)")
        }
        for label in labels {
            run.report.fail(error, about: label)
        }
    }
}
