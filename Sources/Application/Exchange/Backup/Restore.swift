import Activities
import DataFiles
import Foundation
@_spi(Storage) import Logbook
import Quantities
import Seams
import TrainingStore

/// Adds whatever a backup has and a data folder lacks or has deleted. Where both have a thing, the folder's stays.
///
/// It opens the folder itself, because its database may be too damaged for anyone else to.
public struct Restore {
    private static let lostOwnerWarning = """
        An intervals.icu key or a Shortcut token belongs to nobody who is here. Whoever misses one must set it up again.
        """

    private let folder: DataFolder
    private let clock: WallClock
    private let log: Log

    public init(into folder: DataFolder, clock: WallClock, log: Log) {
        self.folder = folder
        self.clock = clock
        self.log = log
    }

    /// It also takes a bare database, such as the copy made before a migration. Returns what was gained.
    public func run(_ file: InputFile) throws -> BackupSummary {
        try folder.withScratchFolder { scratch in
            let backup = try file.naming { try open(file, in: scratch) }
            var warnings: [String] = []
            let household = try openHousehold(warnings: &warnings)
            let wasDamaged = !warnings.isEmpty
            try folder.originals.takeAll(from: scratch.originals)

            // The hub files these itself, and has more of them than the backup.
            let underWay = try household.journal().unfiledRides().map(\.asFinished.ticket)
            let merge = BackupMerge(from: backup, into: household.store, leavingOut: Set(underWay.map(\.id)))
            let outcome = try file.naming(merge.run)
            for (old, new) in outcome.changedUIDs {
                try household.secrets().moveKeys(from: old, to: new)
            }
            if wasDamaged, try hasKeyWithoutOwner(household, riders: underWay.map(\.rider.uid)) {
                warnings.append(Self.lostOwnerWarning)
            }
            return BackupSummary(outcome.gained, warnings: warnings)
        }
    }

    // MARK: The backup

    private func open(_ file: InputFile, in scratch: DataFolder) throws -> Store {
        let database = scratch.path(Store.fileName)
        if try file.chunks().next().starts(with: "PK".utf8) {
            try unzip(file, into: scratch)
        } else if try file.chunks().opens(with: "SQLite format 3") {
            try file.chunks().write(to: database)
        }
        // An empty file would open as a new, empty store.
        let unpacked = InputFile(path: database, archiver: file.archiver)
        guard FileManager.default.fileExists(atPath: database), try unpacked.size() > 0 else {
            throw Problem("It is not a paincave backup. Other files come in by \"paincave import\".")
        }
        do {
            return try Store(scratch, unreadable: UnreadableRecords(log: log))
        } catch let error as StorageError where error.isDamage {
            throw Problem("It is damaged. Use another backup.")
        } catch let error as StorageError {
            // The path of the scratch copy would mean nothing to the reader.
            throw Problem(StorageError(error.cause, path: "It", detail: error.detail).description)
        }
    }

    private func unzip(_ file: InputFile, into scratch: DataFolder) throws {
        let zip = try file.archive(.zip)
        let budget = try UnpackBudget(forArchiveOfBytes: file.size())
        while let path = try zip.nextEntry() {
            try budget.spend(entries: 1)
            let name = FileName(path)
            let chunks = Chunks(of: zip, budget: budget)
            if name.last == Store.fileName {
                try chunks.write(to: scratch.path(Store.fileName))
            } else if path.contains(Backup.originalsFolder), DocumentReader.endings.contains(name.ending) {
                // It is named anew from its content, so no name in the archive can lead anywhere.
                _ = try scratch.originals.keep(chunks.all(atMost: ActivityFile.mostBytes), ending: name.ending)
            }
        }
    }

    // MARK: The data folder

    private func openHousehold(warnings: inout [String]) throws -> Household {
        do {
            return try Household(folder: folder, clock: clock, log: log)
        } catch let error as StorageError where error.isDamage {
            let lock = try HubLock(folder)
            defer { lock.release() }
            warnings += try setDamagedHistoryAside()
            return try Household(folder: folder, clock: clock, log: log)
        }
    }

    /// A rider whose ride is still in the journal is added again with it, and so keeps their keys.
    private func hasKeyWithoutOwner(_ household: Household, riders: [PersonUID]) throws -> Bool {
        let known = try Set(household.people().map(\.uid) + riders)
        do {
            return try !known.isSuperset(of: household.secrets().keyOwners())
        } catch let error as StorageError where error.isDamage {
            // The records are back all the same. Whatever needs that file refuses it, with the remedy.
            return false
        }
    }

    /// Returns what to tell the reader.
    private func setDamagedHistoryAside() throws -> [String] {
        // This is the last moment at which the damaged file can say whose keys and rides the other files hold.
        let unreadable = UnreadableRecords(log: log)
        try NumberedPeople.replaceByUIDs(in: folder, unreadable: unreadable)

        var warnings = try ["The damaged database is kept as \(Store.setAside(in: folder))."]
        if unreadable.all.contains(.keyWithoutOwner) {
            warnings.append("It no longer says whose intervals.icu key or Shortcut token was whose. Set them up again.")
        }
        return warnings
    }
}
