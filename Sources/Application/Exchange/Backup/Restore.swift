import DataFiles
import Foundation
@_spi(Storage) import Logbook
import People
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
    ///
    /// `personName` says whom the backup's only person, or its nameless one, is to be here. Without it, this throws
    /// `UnclearPerson` rather than join two people's records.
    public func run(_ file: InputFile, personName: String? = nil) throws -> BackupSummary {
        let chosenName = try personName.map { try Person.name(typed: $0) }
        return try ScratchFolder.with(in: folder.url) { scratch in
            let backup = try file.naming { try open(BackupFile(file: file), in: scratch) }
            var warnings: [String] = []
            let household = try openHousehold(warnings: &warnings)
            let wasDamaged = !warnings.isEmpty
            try folder.originals.takeAll(from: scratch.originals)

            // The hub files these itself, and has more of them than the backup.
            let underWay = try household.journal().unfiledRides().map(\.asFinished.ticket)
            let leftOut = Set(underWay.map(\.id))
            let merge = BackupMerge(backup: backup, store: household.store, leftOut: leftOut, chosenName: chosenName)
            let outcome = try merge.run()
            household.rereadOutdatedActivities()

            for (old, new) in outcome.changedUIDs {
                try household.secrets().moveKeys(from: old, to: new)
            }
            if wasDamaged, try hasKeyWithoutOwner(household, riders: underWay.map(\.rider.uid)) {
                warnings.append(Self.lostOwnerWarning)
            }
            warnings += try missingOriginalsWarnings(of: backup)
            return BackupSummary(outcome.gained, mendedRides: outcome.mendedRides, warnings: warnings)
        }
    }

    /// Its originals go into the scratch folder too.
    private func open(_ file: BackupFile, in scratch: DataFolder) throws -> Store {
        let backup = try file.open(in: scratch, originals: scratch.originals, log: log)

        let present = try Set(scratch.originals.names() + folder.originals.names())
        for name in try backup.read({ try $0.originalNames() }) where !present.contains(name) {
            guard let contents = try file.originalsNearby.compactMap({ try $0.contents(of: name) }).first else {
                continue
            }
            _ = try scratch.originals.keep(Array(contents), ending: FileName(name).ending)
        }
        return backup
    }

    private func missingOriginalsWarnings(of backup: Store) throws -> [String] {
        let missing = try Set(backup.read { try $0.originalNames() }).subtracting(folder.originals.names())
        guard !missing.isEmpty else { return [] }

        let fault = "The rides are whole, but \(Figure.count(missing.count, "imported file")) did not come with them."
        return ["\(fault) Restore this backup again from where it lies beside its folder of originals."]
    }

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
