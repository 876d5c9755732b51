import Foundation
import Logbook
import Quantities
import Strength
import TextFormats
import TrainingStore
import Workouts

public struct ImportReport: Sendable {
    public var workoutIDs: [String] = []
    public var added = 0
    public var duplicates = 0
    public var warnings: [String] = []
    public var failures: [String] = []

    public init() {}

    public var sentence: String {
        "Added \(added) workout\(added == 1 ? "" : "s")\(duplicates > 0 ? "; \(duplicates) already there" : "")."
    }

    public var json: JSON {
        ["kind": "import", "workouts": added, "duplicates": duplicates, "errors": failures, "warnings": warnings]
    }
}

/// One bad file never stops the rest.
public struct Importer {
    private let logbook: Logbook
    public private(set) var report = ImportReport()

    public init(into logbook: Logbook) { self.logbook = logbook }

    public mutating func add(_ file: InputFile) {
        if file.isFolder, let names = try? FileManager.default.subpathsOfDirectory(atPath: file.path) {
            for name in names.sorted() where WorkoutFile.canRead(fileName: name) {
                add(InputFile(path: file.path + "/" + name))
            }
            return
        }
        do {
            if file.ending == "csv" {
                let log = try file.strengthLog()
                try logbook.store.transaction {
                    for set in log.sets { try logbook.store.add(set, for: logbook.person.id) }
                }
                return report.warnings += log.skipped.map { "\(file.label): \($0)" }
            }
            let read = try file.workout()
            let (id, isNew) = try logbook.add(read.workout)
            report.workoutIDs.append(id)
            if isNew { report.added += 1 } else { report.duplicates += 1 }
            report.warnings += read.warnings.map { "\(file.label): \($0)" }
        } catch {
            report.failures.append("\(error)")
        }
    }
}
