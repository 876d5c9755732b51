import Activities
import Logbook
import Quantities
import Routes
import Strength
import TrainingStore
import Workouts

/// Writes what has been read into a person's records, so that nothing is there twice.
struct Filer {
    let logbook: Logbook
    let preparer: Preparer
    var report = ImportReport()
    private var index = ActivityIndex()
    private var activityIDs: [String: String] = [:]

    private var store: Store { logbook.store }
    private var person: Int { logbook.person.id }

    init(_ logbook: Logbook, mapCentre: Coordinate?) throws {
        self.logbook = logbook
        let (store, id) = (logbook.store, logbook.person.id)
        preparer = try Preparer(
            folder: store.folder, ftps: store.history(of: .ftp, for: id), weights: store.history(of: .weight, for: id),
            mapCentre: mapCentre)
    }

    mutating func file(_ prepared: Prepared, from file: InputFile) throws {
        switch prepared {
        case .foreign: report.add(.passedOver)
        case .index(let found): index.entries.merge(found.entries) { $1 }
        case .activities(let activities, let original, let warnings):
            for activity in activities {
                let id = try self.file(activity)
                try store.noteOriginal(original, of: id)
                activityIDs[file.name] = id
            }
            report.warn(warnings, about: file.label)
        case .document(let document):
            report.warn(document.warnings, about: file.label)
            try self.file(document)
        }
    }

    /// A Watch workout that overlaps one of ours joins it, and ours is then known to be in Health.
    mutating func file(_ health: HealthFile, label: String) throws {
        let isEmpty = health.weights.isEmpty && health.workouts.allSatisfy { $0.sport == nil }
        report.warn(
            health.warnings + (isEmpty ? ["It holds no cycling or strength workout, and no weight."] : []), about: label
        )
        try store.transaction {
            for (day, kilograms) in health.weights where try store.recordIfNew(.weight, kilograms, on: day, for: person)
            { report.add(.weights) }
        }
        let sessions = try logbook.journal().sessions.compactMap { session in session.times.map { (session, $0) } }
        for first in stride(from: 0, to: health.workouts.count, by: 50) {
            let activities = health.workouts[first...].prefix(50).compactMap {
                $0.activity(heartRates: health.heartRates)
            }
            try store.transaction {
                for activity in activities {
                    let times = activity.header.start...activity.header.start + activity.recording.elapsedSeconds
                    guard activity.header.sport == .strength,
                        let (own, _) = sessions.first(where: { $0.1.overlaps(times) })
                    else {
                        try logbook.markInHealth(file(preparer.pack(activity)))
                        continue
                    }
                    if let mean = activity.summary.meanHeartRate {
                        try store.setStrengthHeartRate(mean, on: own.day, for: person)
                    }
                    try logbook.markInHealth(own.healthID)
                    report.add(.merged)
                }
            }
        }
        try report.add(.heartRatesFilled, logbook.fillHeartRate(from: health.heartRates))
    }

    func applyIndex() throws {
        try store.transaction {
            for (name, written) in index.entries {
                guard let id = activityIDs[name], var header = try store.activityEntry(id, for: person)?.header else {
                    continue
                }
                header.complete(title: written.title, notes: written.notes, effort: written.effort)
                try store.describe(header)
            }
        }
    }

    private mutating func file(_ document: Document) throws {
        switch document {
        case .workout(let read): try report.add(logbook.add(read.workout).isNew ? .workouts : .duplicates)
        case .strengthLog(let log):
            for set in log.sets { try report.add(store.add(set, for: person) ? .sets : .duplicates) }
        case .route(let route, _): try report.add(logbook.add(route) ? .routes : .duplicates)
        case .city(let city, _): try report.add(logbook.add(city) ? .maps : .duplicates)
        case .activities, .capture, .health: break
        }
    }

    /// Returns the id under which it is kept.
    private mutating func file(_ new: PackedActivity) throws -> String {
        let (id, filing) = try store.file(new, for: person)
        report.add(filing == .added ? .activities : filing == .merged ? .merged : .duplicates)
        return id
    }
}
