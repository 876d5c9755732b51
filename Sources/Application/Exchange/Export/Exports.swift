import Activities
import DataFiles
import Foundation
@_spi(Storage) import Logbook
import Planning
import Quantities
import Seams
import Strength
import TextFormats
import TrainingStore
import Workouts

/// A person's records, in formats that other programs read.
public struct Exports: Sendable {
    /// What went into the export of everything.
    public struct Tally: Sendable {
        public fileprivate(set) var activities = 0
        public private(set) var warnings: [String] = []

        fileprivate mutating func leaveOut(_ name: String) {
            warnings.append("\(name.singleLine) is damaged, and is left out.")
        }
    }

    private static let longestStem = 60

    private let logbook: Logbook

    public init(_ logbook: Logbook) {
        self.logbook = logbook
    }

    /// As "fit", "tcx" or "csv", or its capture as "jsonl".
    public func activity(_ id: ActivityID, ending: String) throws -> OutputFile {
        guard ending != "jsonl" else { return try capture(of: id) }
        return try OutputFile(logbook.history.activity(id), ending: ending)
    }

    public func workout(_ id: WorkoutID, format: WorkoutFormat) throws -> OutputFile {
        let workout = try logbook.library.entry(id).workout
        let stem = String(workout.name.prefix(Self.longestStem)).slug
        return OutputFile(
            name: "\(stem.isEmpty ? "workout" : stem).\(format.ending)",
            bytes: format.file(of: workout, ftp: logbook.person.ftpsForTargets[workout.sport]).bytes
        )
    }

    public func sets() throws -> OutputFile {
        try OutputFile(logbook.strength.allSets())
    }

    /// Every activity, workout and set, as one zip file. What cannot be read is named in its "left-out.txt".
    @discardableResult
    public func writeEverything(to path: String, archiver: any Archiver) throws -> Tally {
        try BackupFile.checkIsNone(at: path)
        return try ScratchFolder.replace(path) { _, partial in
            try logbook.read { try writeEverything(in: $0, to: partial, archiver: archiver) }
        }
    }

    private func writeEverything(in tables: PersonalTables, to path: String, archiver: any Archiver) throws -> Tally {
        var tally = Tally()
        try archiver.writeZip(to: path) { zip in
            try addActivities(from: tables, to: zip, tally: &tally)
            try addWorkouts(from: tables.workouts, to: zip, tally: &tally)
            try zip.add("strength.csv", Data(OutputFile(tables.sets.all()).bytes))
            if !tally.warnings.isEmpty {
                try zip.add("left-out.txt", Data(tally.warnings.joined(separator: "\n").utf8))
            }
        }
        return tally
    }

    private func capture(of id: ActivityID) throws -> OutputFile {
        let header = try logbook.history.entry(id).header
        guard let capture = try logbook.household.journal().capture(header.id) else {
            throw Problem("This activity has no capture. Only the last \(RideJournal.capturesKept) rides keep theirs.")
        }
        return OutputFile(name: "\(header.fileStem).jsonl", bytes: Array(capture.utf8))
    }

    /// Laid out as Strava's archive is.
    private func addActivities(from tables: PersonalTables, to zip: any ZipContents, tally: inout Tally) throws {
        let entries = try tables.activities.entries()
        guard !entries.isEmpty else { return }
        var index = ActivityIndex.headingLine
        var results: [RecordedSource] = []
        for entry in entries {
            guard let group = try tables.sourceGroup(of: entry), let activity = group.activity(of: entry) else {
                tally.leaveOut("\(entry.header.title) of \(entry.header.localStart.day.iso)")
                continue
            }
            tally.activities += 1
            results += group.members.filter { $0.source.kind == .concept2 && !$0.isDamaged }
            guard group.main.source.kind != .concept2 else { continue }

            let file = try OutputFile(activity, ending: "fit")
            let path = "activities/" + file.name
            try zip.add(path, Data(file.bytes))
            index += ActivityIndex.line(for: entry.header, path: path)
        }
        try zip.add(ActivityIndex.fileName, Data(index.utf8))
        if !results.isEmpty {
            try zip.add("concept2-results.csv", Data(Concept2Season.csv(of: results).utf8))
        }
    }

    private func addWorkouts(from workouts: WorkoutTable, to zip: any ZipContents, tally: inout Tally) throws {
        for card in try workouts.cards() {
            guard let entry = try workouts.entry(card.id) else {
                tally.leaveOut(card.name)
                continue
            }
            guard entry.sharing.isOwn else { continue }

            let stem = "\(card.name.prefix(Self.longestStem)) \(card.id)".slug
            try zip.add("workouts/\(stem).txt", Data(entry.workout.text.utf8))
        }
    }
}
