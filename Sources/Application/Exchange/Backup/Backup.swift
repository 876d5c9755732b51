import Activities
import DataFiles
import Foundation
@_spi(Storage) import Logbook
import Quantities
import Seams
import TextFormats
import TrainingStore

/// Writes a backup. It only reads the data folder, so a full disk there does not stop one to another disk.
public struct Backup {
    /// The earlier backup holds records that this one would not.
    struct WouldLoseRecords: Error {}

    private let household: Household
    private let originals: Originals
    private let archiver: any Archiver

    public init(of household: Household, archiver: any Archiver) {
        self.init(of: household, originals: household.folder.originals, archiver: archiver)
    }

    private init(of household: Household, originals: Originals, archiver: any Archiver) {
        self.household = household
        self.originals = originals
        self.archiver = archiver
    }

    /// For a command, which has not opened the folder. It never makes one.
    public static func write(ofFolderAt url: URL, to path: String, archiver: any Archiver, log: Log) throws
        -> BackupSummary
    {
        guard FileManager.default.fileExists(atPath: url.appending(path: Store.fileName).path) else {
            throw Problem("\(url.path) holds no paincave data, so no backup was made. Check --data.")
        }

        let folder = try DataFolder(at: url)
        do {
            return try Backup(of: Household(folder: folder, clock: .system, log: log), archiver: archiver).write(
                to: path)
        } catch let error as StorageError where error.isLackOfRoom && HubLock.holder(of: folder) == nil {
            // Even to read a database, SQLite must make a small file beside it.
            return try ScratchFolder.with(in: URL(filePath: path).absoluteURL.deletingLastPathComponent()) { scratch in
                try Store.copyFiles(from: folder, to: scratch)
                let copy = try Household(folder: scratch, clock: .system, log: log)
                return try Backup(of: copy, originals: folder.originals, archiver: archiver).write(to: path)
            }
        }
    }

    /// With the originals. It takes the place only of an empty file, or of a backup that holds nothing more.
    @discardableResult
    public func write(to path: String) throws -> BackupSummary {
        do {
            return try write(to: path, earlier: earlierBackup(at: path), includesOriginals: true)
        } catch is WouldLoseRecords {
            let fault =
                "\(path.singleLine) holds records that \(household.folder.url.path) does not, and stays as it is."
            throw Problem("\(fault) Check --data, or restore it first, or choose another name.")
        } catch let error as StorageError where error.isLackOfRoom && error.path.contains(ScratchFolder.prefix) {
            throw Problem("\(path.singleLine): There is no room for the backup on that disk. Nothing was changed.")
        }
    }

    /// A ride that is under way goes in as far as it has come. What is damaged here is taken from the earlier backup.
    func write(to path: String, earlier: BackupFile?, includesOriginals: Bool) throws -> BackupSummary {
        // The journal first, so that a ride that finishes meanwhile is in one of the two.
        let unfiled = try household.journal().unfiledRides().map { RideFiling($0.asFinished) }

        return try ScratchFolder.replace(path) { scratch, partial in
            let copy = try household.store.copy(into: scratch)
            try copy.write { tables in
                for ride in unfiled {
                    try ride.file(in: tables, isUnderWay: true)
                }
            }
            try earlier.map { try compare(copy, with: $0, in: scratch) }
            let summary = try copy.write { try BackupSummary($0.holdings(), warnings: damageWarnings(in: $0)) }
            try copy.closeWriteAheadLog()

            try archiver.writeZip(to: partial) { zip in
                let database = URL(filePath: scratch.path(Store.fileName))
                try zip.add(Store.fileName, Data(contentsOf: database, options: .alwaysMapped))
                if includesOriginals {
                    try addOriginals(to: zip)
                }
            }
            try BackupFile(file: InputFile(path: partial, archiver: archiver)).check()
            return summary
        }
    }

    private func earlierBackup(at path: String) throws -> BackupFile? {
        guard FileManager.default.fileExists(atPath: path) else { return nil }
        let existing = InputFile(path: path, archiver: archiver)
        guard try existing.naming({ try existing.size() }) > 0 else { return nil }

        let backup = BackupFile(file: existing)
        guard try backup.isZipOfDatabase else {
            let advice = "Choose a new one, such as paincave-backup.zip."
            throw Problem("\(path.singleLine): Another kind of file has that name. \(advice)")
        }
        return backup
    }

    private func compare(_ copy: Store, with earlier: BackupFile, in scratch: DataFolder) throws {
        try ScratchFolder.with(in: scratch.url) { unpacked in
            let earlierStore: Store
            do {
                earlierStore = try earlier.open(in: unpacked, originals: nil, log: Log { _ in })
            } catch  where error is BackupFile.Damaged || error is Problem {
                // Nothing could be restored from it, so nothing is lost with it.
                return
            } catch {
                throw Problem("\(earlier.file.label.singleLine): \(error.sentence)")
            }

            try copy.write(restoringFrom: earlierStore) { _, rows in
                guard try !rows.holdsMore() else { throw WouldLoseRecords() }
                try rows.mendDamagedRecords()
            }
        }
    }

    private func damageWarnings(in tables: Tables) throws -> [String] {
        try tables.damagedSources().filter { $0.source.state == .kept }.map { _, source in
            let name = "\(source.header.title.singleLine) of \(source.header.localStart.day.iso)"
            return "The samples of \(name) are damaged. Keep your older backups: restoring one mends it."
        }
    }

    private func addOriginals(to zip: any ZipContents) throws {
        for name in try originals.names() {
            guard let contents = try originals.contents(of: name) else {
                throw Problem("The original \(name.singleLine) cannot be read, so no backup was made.")
            }
            try zip.add(BackupFile.originalsFolder + name, contents)
        }
    }
}
