@_spi(Storage) import Logbook
import People
import Quantities
import Routes
import Seams
import TrainingStore

/// Files, folders and archives to bring into a person's records.
public struct ImportFiles: Sendable {
    let files: [InputFile]
    /// They came along in a folder, so one that is none of ours is passed over, not refused.
    public var areFromFolder = false
    /// Says which part of a large map to keep.
    public var mapCentre: Coordinate?

    public init(_ files: [InputFile]) {
        self.files = files
    }
}

extension Logbook {
    /// One bad file never stops the rest. `progress` is told after each batch how many files have been read.
    public func importFiles(_ command: ImportFiles, progress: @escaping (Int) -> Void = { _ in }) throws -> ImportReport
    {
        try Importer(into: self, mapCentre: command.mapCentre, progress: progress).run(command)
    }
}

/// Takes the files that the walker finds in batches: each is read on all cores, and written in one transaction.
private final class Importer {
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

    private let logbook: Logbook
    private let preparer: Preparer
    private let progress: (Int) -> Void
    private var writer: ImportWriter
    private var batch: [Waiting] = []
    private var bytesInBatch = 0
    private var healthImports: [HealthImport] = []

    init(into logbook: Logbook, mapCentre: Coordinate?, progress: @escaping (Int) -> Void) throws {
        self.logbook = logbook
        self.progress = progress
        writer = ImportWriter(ftp: logbook.person.ftpForTargets)
        preparer = try Preparer(
            originals: logbook.household.folder.originals,
            body: logbook.read { try $0.measurements.bodyHistory() },
            clock: logbook.household.clock,
            mapCentre: mapCentre
        )
    }

    func run(_ command: ImportFiles) -> ImportReport {
        let walker = FileWalker(scratch: logbook.household.folder, take: take)
        for file in command.files {
            walker.walk(file, isNamed: !command.areFromFolder)
        }
        writeBatch()
        // Last, so that its heart rates also reach the rides that came with it.
        for health in healthImports {
            attempt(health.label) {
                try writer.add(health.file, label: health.label, preparer: preparer, into: logbook)
            }
        }
        if writer.hasIndex {
            attempt(ActivityIndex.fileName) { try logbook.write(writer.applyIndex) }
        }
        return writer.report
    }

    private func take(_ finding: FileWalker.Finding) {
        switch finding {
        case .file(let file, let isNamed):
            attempt(file.label) { try addToBatch(Waiting(file: file, isNamed: isNamed)) }
        case .health(let file, let label):
            healthImports.append(HealthImport(file: file, label: label))
        case .passedOver:
            writer.report.add(.passedOver)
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
        let results = BackgroundWork.map(waiting) { [preparer] item in
            Result { try preparer.prepare(item.file, isNamed: item.isNamed) }
        }

        let reportBefore = writer.report
        do {
            try logbook.write { tables in
                for (item, result) in zip(waiting, results) {
                    try add(result, from: item.file.name, in: tables)
                }
            }
        } catch {
            // Nothing of the batch was written.
            writer.report = reportBefore
            fail(error, about: waiting.map(\.file.label))
        }
        writer.report.filesSeen += waiting.count
        progress(writer.report.filesSeen)
    }

    private func add(_ result: Result<Prepared, any Error>, from name: FileName, in tables: PersonalTables) throws {
        switch result {
        case .success(.document(.health(let health))):
            healthImports.append(HealthImport(file: health, label: name.path))
        case .success(let prepared):
            do {
                try writer.add(prepared, from: name, in: tables)
            } catch let damage as DamagedRecord {
                // It is this file's alone. Only a fault of the store ends the batch.
                fail(damage, about: [name.path])
            }
        case .failure(let error):
            fail(error, about: [name.path])
        }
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
            writer.report.fail(error, about: label)
        }
    }
}
