import Activities
import Logbook
import Quantities
import Routes
import Strength
import TrainingStore
import Workouts

/// Writes what has been read into a person's records, so that nothing is there twice, and counts it.
struct ImportWriter {
    var report = ImportReport()

    /// For the cards of workouts.
    private let ftp: Watts
    private var index = ActivityIndex()
    /// By the name of the file that each came in.
    private var activityIDs: [String: ActivityID] = [:]

    init(ftp: Watts) {
        self.ftp = ftp
    }

    mutating func add(_ prepared: Prepared, from name: FileName, in tables: PersonalTables) throws {
        switch prepared {
        case .foreign:
            report.add(.passedOver)
        case .index(let found):
            index.entries.merge(found.entries) { _, later in later }
        case .activities(let activities, let originalName, let warnings):
            for activity in activities {
                let id = try add(activity, in: tables)
                try tables.activities.addOriginal(named: originalName, to: id)
                activityIDs[name.last] = id
            }
            report.warn(warnings, about: name.path)
        case .document(let document):
            report.warn(document.warnings, about: name.path)
            try add(document, in: tables)
        }
    }

    /// Returns the id under which it is kept.
    mutating func add(_ activity: PackedActivity, in tables: PersonalTables) throws -> ActivityID {
        let filed = try ActivityFiling(into: tables).add(activity)
        switch filed.outcome {
        case .added: report.add(.activities)
        case .merged: report.add(.merged)
        case .duplicate: report.add(.duplicates)
        }
        return filed.id
    }

    var hasIndex: Bool { !index.entries.isEmpty }

    /// Gives the activities the titles and notes that an index has for their files. It may have come before or after.
    func applyIndex(in tables: PersonalTables) throws {
        for (fileName, written) in index.entries {
            guard let id = activityIDs[fileName], var header = try tables.activities.entry(id)?.header else { continue }
            header.complete(title: written.title, notes: written.notes, effort: written.effort)
            try tables.activities.saveDescription(in: header)
        }
    }

    private mutating func add(_ document: Document, in tables: PersonalTables) throws {
        switch document {
        case .workout(let file):
            try count(.workouts, isNew: tables.add(file.workout, ftp: ftp).isNew)
        case .strengthLog(let log):
            for set in log.sets {
                try count(.sets, isNew: tables.sets.add(set))
            }
        case .route(let route, _):
            try count(.routes, isNew: tables.courses.add(route))
        case .city(let city, _):
            try count(.maps, isNew: tables.courses.add(city))
        case .activities, .capture, .health:
            // The preparer and the importer have dealt with these.
            break
        }
    }

    private mutating func count(_ kind: ImportReport.Count, isNew: Bool) {
        report.add(isNew ? kind : .duplicates)
    }
}
