import Activities
import Logbook
import Quantities
import Routes
import Strength
import TrainingStore
import Workouts

/// Writes what has been read into a person's records, so that nothing is there twice, and counts it.
/// It lasts for one transaction. Its `run` holds only if that succeeds.
struct ImportWriter {
    private static let leftOutNote = "You had deleted or moved this ride. To have it back, import its file by itself."

    var run: ImportRun
    let tables: PersonalTables

    /// For the cards of workouts.
    private let ftps: SportFTPs
    private let filing: ActivityFiling

    init(_ run: ImportRun, ftps: SportFTPs, into tables: PersonalTables) throws {
        self.run = run
        self.ftps = ftps
        self.tables = tables
        filing = try ActivityFiling(into: tables)
    }

    /// `isAlone` says that the rider has picked this one file.
    mutating func add(_ prepared: Prepared, from name: FileName, isAlone: Bool) throws {
        switch prepared {
        case .foreign:
            run.report.add(.passedOver)

        case .index(let index, let withoutFiles):
            run.listings.merge(index.entries) { _, later in later }
            run.report.warn(index.warnings, about: name.path)
            for source in withoutFiles {
                try add(source, askedForByName: false)
            }

        case .activities(let sources, let warnings):
            for source in sources {
                let filed = try add(source, askedForByName: isAlone && sources.count == 1)
                if filed.outcome == .leftOut, sources.count == 1 {
                    run.report.warn([Self.leftOutNote], about: name.path)
                }
                if let id = filed.sourceID {
                    run.unlistedSources[name.last, default: []].append(id)
                }
            }
            run.report.warn(warnings, about: name.path)

        case .document(let document):
            try add(document, from: name, isAlone: isAlone)
        }
    }

    @discardableResult
    mutating func add(_ packed: PackedSource, askedForByName: Bool) throws -> ActivityFiling.Filed {
        var new = packed
        new.source.importID = run.id
        let filed = try filing.admit(new, askedForByName: askedForByName)

        switch filed.outcome {
        case .added: run.report.add(.activities)
        case .merged: run.report.add(.merged)
        case .duplicate: run.report.add(.duplicates)
        case .leftOut: run.report.add(.leftOut)
        }
        if filed.outcome == .added || filed.outcome == .merged {
            try saveRun()
        }
        return filed
    }

    /// Gives the activities the titles, notes and sports that an index has for their files.
    mutating func applyListings() throws {
        for (fileName, ids) in run.unlistedSources {
            guard let listing = run.listings[fileName] else { continue }
            run.unlistedSources[fileName] = nil

            for source in try ids.compactMap(tables.sources.source) {
                var listed = source
                listed.takeListing(
                    title: listing.title, notes: listing.notes, effort: listing.effort, sport: listing.sport)
                try filing.relabel(source, as: listed)
            }
        }
    }

    /// Counts something that was new, and notes it for an undo.
    mutating func note(_ item: ImportedItem, as count: ImportReport.Count) throws {
        run.report.add(count)
        try saveRun()
        try tables.imports.add(item, to: run.id)
    }

    func saveRun() throws {
        try run.past.map(tables.imports.save)
    }

    private mutating func add(_ document: Document, from name: FileName, isAlone: Bool) throws {
        var warnings = document.warnings
        defer { run.report.warn(warnings, about: name.path) }
        switch document {
        case .workout(let file):
            let added = try tables.add(file.workout, ftps: ftps)
            try note(.workout(added.id), as: .workouts, isNew: added.isNew)
        case .strengthLog(let log):
            try add(log, from: name)
        case .route(let route, _):
            let filed = try PlaceFiling(into: tables).add(route)
            warnings.removeAll { filed.hasGround && $0 == Route.flatWarning }
            try note(.course(filed.id), as: .routes, isNew: filed.isNew)
        case .city(let city, _):
            let filed = try PlaceFiling(into: tables).add(city)
            try note(.course(filed.id), as: .maps, isNew: filed.isNew)
        case .heights(let file):
            let outcome = try PlaceFiling(into: tables).add(file)
            try note(.heightFile(file.square), as: .heights, isNew: outcome.isNew)
            for id in outcome.placesRaised where outcome.isNew {
                try tables.imports.add(.ground(under: id), to: run.id)
            }
            if isAlone, !outcome.isOfUse {
                warnings.append("None of your routes or cities lies there. It is kept for one that does.")
            }
            warnings += outcome.placesLacking.map { "\($0.name) also needs \($0.squares.fileNames) for its hills." }
        case .activities, .concept2Season, .capture, .health:
            // The preparer and the importer have dealt with these.
            break
        }
    }

    private mutating func add(_ written: StrengthLog, from name: FileName) throws {
        let units = try tables.settings.read().units ?? .metric
        if written.sets.contains(where: \.lacksWeightUnit) {
            run.report.warn([Self.noteOnUnit(assumedFrom: units)], about: name.path)
        }
        let log = try written.fitted(to: tables.exercises.library(), units: units)
        try tables.exercises.addExercisesAndNames(of: log.sets)

        let stored = try log.days.map(tables.sets.setsWithDeletedOnes) ?? []
        for change in log.changes(to: stored) {
            switch change {
            case .add(let set): try note(.set(set.id), as: .sets, isNew: add(set))
            case .correct(let former, let corrected): try correct(former, to: corrected)
            }
        }
    }

    private static func noteOnUnit(assumedFrom units: UnitSystem) -> String {
        """
        Its weights have no unit, and are taken as \(units.weightUnit). \
        If that is wrong, undo this import, change your units in Settings, and import it again.
        """
    }

    /// It keeps its id, so that the older export still finds it there.
    private mutating func correct(_ former: LoggedSet, to corrected: LoggedSet) throws {
        try tables.sets.update(corrected)
        if try add(corrected) {
            try note(.set(corrected.id), as: .sets)
        } else {
            run.report.add(corrected == former ? .duplicates : .merged)
        }
    }

    /// False if it is there, or if the person has deleted it. One that went with an undone import comes back.
    private func add(_ set: LoggedSet) throws -> Bool {
        if try tables.sets.add(set) { return true }
        guard try tables.imports.releaseIfUndone(set.id) else { return false }

        try tables.sets.update(set)
        try tables.sets.setDeleted(false, set.id)
        return true
    }

    private mutating func note(_ item: ImportedItem, as count: ImportReport.Count, isNew: Bool) throws {
        if isNew {
            try note(item, as: count)
        } else {
            run.report.add(.duplicates)
        }
    }
}
