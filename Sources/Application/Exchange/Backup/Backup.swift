import DataFiles
import Foundation
@_spi(Storage) import Logbook
import Quantities
import Seams
import TextFormats
import TrainingStore

/// A zip of the history's database and the imported originals.
public enum Backup {
    static let originalsFolder = "originals/"

    /// A ride that is under way goes in as far as it has come.
    @discardableResult
    public static func write(of household: Household, to path: String, archiver: any Archiver) throws -> BackupSummary {
        try checkMayOverwrite(path, archiver: archiver)
        // The journal first, so that a ride that finishes meanwhile is in one of the two.
        let unfiled = try household.journal().unfiledRides().map { RideFiling($0.asFinished) }
        return try household.folder.withScratchFolder { scratch in
            let holdings = try copy(household.store, with: unfiled, into: scratch)
            try archiver.writeZip(to: path) { zip in
                let database = URL(filePath: scratch.path(Store.fileName))
                try zip.add(Store.fileName, Data(contentsOf: database, options: .alwaysMapped))
                try add(household.folder.originals, to: zip)
            }
            return BackupSummary(holdings)
        }
    }

    /// Only an empty file or an earlier backup is written over. One that cannot be read is neither.
    private static func checkMayOverwrite(_ path: String, archiver: any Archiver) throws {
        guard FileManager.default.fileExists(atPath: path) else { return }
        let existing = InputFile(path: path, archiver: archiver)
        guard try existing.naming({ try existing.size() }) > 0 else { return }
        let firstEntry = try? existing.archive(.zip).nextEntry()
        guard firstEntry == Store.fileName else {
            let advice = "Choose a new one, such as paincave-backup.zip."
            throw Problem("\(path.singleLine): Another kind of file has that name, or a damaged backup. \(advice)")
        }
    }

    private static func copy(_ store: Store, with rides: [RideFiling], into scratch: DataFolder) throws -> Holdings {
        let copy = try store.copy(into: scratch)
        let holdings = try copy.write { tables in
            for ride in rides {
                try ride.file(in: tables)
            }
            return try tables.holdings()
        }
        try copy.closeWriteAheadLog()
        return holdings
    }

    private static func add(_ originals: Originals, to zip: any ZipContents) throws {
        for name in try originals.names() {
            guard let contents = try originals.contents(of: name) else {
                throw Problem("The original \(name.singleLine) cannot be read, so no backup was made.")
            }
            try zip.add(originalsFolder + name, contents)
        }
    }
}
