import Activities
import Archives
import Foundation
import Quantities
import TextFormats
import TrainingStore

/// A zip of the database and the imported originals. Each job opens the database anew, so that it holds up no page.
public enum Backup {
    public struct Summary: Sendable {
        let verb: String
        let holdings: Holdings
        public var warnings: [String] = []

        public var sentence: String {
            let parts = [
                Figure.count(holdings.activities, "activity", plural: "activities"), Figure.count(holdings.sets, "set"),
                Figure.count(holdings.workouts, "workout"),
                Figure.count(holdings.courses, "route or city", plural: "routes and cities"),
            ]
            return "\(verb) \(parts.joined(separator: ", "))."
        }

        public var json: JSON {
            [
                "kind": "backup", "activities": holdings.activities, "sets": holdings.sets,
                "workouts": holdings.workouts, "courses": holdings.courses, "summary": sentence, "warnings": warnings,
            ]
        }
    }

    /// A ride that is under way goes in as far as it has come.
    @discardableResult public static func write(of folder: DataFolder, to path: String) throws -> Summary {
        let existing = InputFile(path: path)
        guard (try? existing.size()) ?? 0 == 0 || (try? existing.archive(.zip).nextEntry()) == Store.fileName else {
            throw Problem(
                "\(path.singleLine): Another kind of file has that name. Choose a new one, such as paincave-backup.zip."
            )
        }
        // The journal first, so that a ride that finishes meanwhile is in one of the two.
        let (store, unfiled) = try (Store(folder), RideJournal(folder).unfiledRides())
        return try folder.withScratchFolder { scratch in
            let copy = try store.copy(into: scratch)
            for (ride, _) in unfiled where try !copy.hasActivity(ride.ticket.id) { try copy.add(ride) }
            try copy.closeLog()
            try ZipWriter.write(to: path) { zip in
                try zip.add(
                    Store.fileName,
                    Data(contentsOf: URL(filePath: scratch.path(Store.fileName)), options: .alwaysMapped))
                let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.originals.path)) ?? []
                for name in names.sorted() where !name.hasPrefix(".") {
                    try zip.add("originals/" + name, Data(contentsOf: folder.originals.appending(path: name)))
                }
            }
            return try Summary(verb: "Backed up", holdings: copy.holdings())
        }
    }

    /// It also takes a bare database, such as the copy made before a migration.
    public static func restore(_ file: InputFile, into folder: DataFolder) throws -> Summary {
        try folder.withScratchFolder { scratch in
            let backup = try file.naming { try unpack(file, into: scratch) }
            var warnings: [String] = []
            let store: Store
            do { store = try Store(folder) } catch is DamagedDatabase {
                let lock = try HubLock(folder)
                try warnings.append("The damaged database is kept as \(Store.setAside(in: folder)).")
                store = try withExtendedLifetime(lock) { try Store(folder) }
            }
            for name in (try? FileManager.default.contentsOfDirectory(atPath: scratch.originals.path)) ?? [] {
                try FileManager.default.createDirectory(
                    at: folder.originals, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
                rename(scratch.originals.appending(path: name).path, folder.originals.appending(path: name).path)
            }
            let underWay = try RideJournal(folder).unfiledRides().map(\.ride.ticket.id)
            let gained = try file.naming { try store.absorb(backup, exceptActivities: underWay) }
            return Summary(verb: "Brought back", holdings: gained, warnings: warnings)
        }
    }

    private static func unpack(_ file: InputFile, into scratch: DataFolder) throws -> Store {
        let (database, size) = try (scratch.path(Store.fileName), file.size())
        if try file.chunks().next().starts(with: "PK".utf8) {
            let (zip, budget) = try (file.archive(.zip), Budget(forArchiveOf: size))
            while let name = try zip.nextEntry() {
                try budget.spend(entries: 1)
                let (entry, chunks) = (InputFile(path: name), Chunks(budget: budget, next: zip.nextChunk))
                if entry.name == Store.fileName {
                    try chunks.write(to: database)
                } else if name.contains("originals/"), Document.endings.contains(entry.ending) {
                    _ = try scratch.keepOriginal(chunks.all(atMost: ActivityFile.mostBytes), ending: entry.ending)
                }
            }
        } else if try file.chunks().opens(with: "SQLite format 3") {
            try file.chunks().write(to: database)
        }
        guard (try? InputFile(path: database).size()) ?? 0 > 0 else {
            throw Problem("It is not a paincave backup. Other files come in by \"paincave import\".")
        }
        do { return try Store(scratch) } catch is DamagedDatabase {
            throw Problem("It is damaged. Use another backup.")
        } catch {
            throw Problem("\(error)".replacing(database, with: "It"))
        }
    }
}
