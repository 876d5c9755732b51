import DataFiles
import Foundation
@_spi(Storage) import Logbook
import Quantities
import Seams
import Synchronization
import TrainingStore
import Upkeep

/// Keeps checked copies of the history in the data folder, and in one more folder if the owner has named it.
/// It writes only after a change.
public final class AutomaticBackups: Sendable {
    /// How one of the two folders stands.
    public struct Status: Sendable {
        public let path: String
        /// Newest first.
        public let copies: [BackupCopy]
        /// Those with records that the history has lost.
        public let keptCopies: [BackupCopy]
        /// Nothing has changed since the newest.
        public let isUpToDate: Bool
        /// Why the last try failed.
        public let failure: String?
    }

    private struct Attempt {
        let unixTime: Int
        let failure: String?
    }

    private static let secondsBetweenCopies = 3600
    private static let secondsBetweenLooks = 60
    private static let folderName = "backups"
    /// It holds the other folder's path. It is no part of the history, which may be what needs restoring.
    private static let otherFolderFile = "backup-folder.txt"

    private let household: Household
    private let archiver: any Archiver
    private let wakeUp = DispatchSemaphore(value: 0)
    private let isStopped = Atomic(false)
    /// One copy at a time.
    private let turn = NSLock()
    /// By folder.
    private let lastAttempts = Mutex<[URL: Attempt]>([:])

    /// Nil where zip files cannot be written.
    public init?(of household: Household, archiver: any Archiver) {
        guard !(archiver is NoArchiver) else { return nil }
        self.household = household
        self.archiver = archiver
    }

    /// `isRiding` puts a copy off, so that the ride has the disk to itself.
    public func start(unless isRiding: @escaping @Sendable () -> Bool) {
        BackgroundWork.start { [self] in
            while !isStopped.load(ordering: .relaxed) {
                if !isRiding() {
                    copyIfDue()
                }
                _ = wakeUp.wait(timeout: .now() + .seconds(Self.secondsBetweenLooks))
            }
        }
    }

    /// A copy that is under way is finished, or else is never seen.
    public func stop() {
        isStopped.store(true, ordering: .relaxed)
        wakeUp.signal()
    }

    /// `Household.checkpoint`, after which a copy that was up to date still counts as that.
    public func checkpoint() {
        let before = household.store.changeStamp
        household.checkpoint()
        let after = household.store.changeStamp
        for shelf in [ownShelf, otherShelf] {
            // A failure only costs one more copy at the next start.
            try? shelf?.carryStamp(from: before, to: after)
        }
    }

    // MARK: Folders

    public var ownFolder: Status { status(of: ownShelf) }

    /// Nil unless the owner has named one.
    public var otherFolder: Status? { otherShelf.map(status) }

    /// Nil switches it off. The copies go into a new folder inside it, so that two hubs never share one.
    /// The first is made before this returns.
    public func setOtherFolder(_ typed: String?) throws {
        let setting = household.folder.url.appending(path: Self.otherFolderFile)
        guard let typed else { return try Data().write(to: setting, options: .atomic) }

        let chosen = try URL(filePath: writableFolder(typed)).standardized
        let current = otherShelf.map { [$0.url.path, $0.url.deletingLastPathComponent().path] } ?? []
        if !current.contains(chosen.path) || otherShelf.flatMap({ try? $0.copies() }) == nil {
            let shelf = try DataFolder(at: chosen.appending(path: "paincave-backups-" + .random(length: 4)))
            try Data(shelf.url.path.utf8).write(to: setting, options: .atomic)
        }

        lastAttempts.withLock { $0 = [:] }
        copyIfDue()
    }

    /// One of those in the data folder. It is this hub's own, so a nameless person in it is the one who asks.
    public func restore(copyNamed name: String, for asker: String) throws -> BackupSummary {
        let status = ownFolder
        guard let copy = (status.copies + status.keptCopies).first(where: { $0.name == name }) else {
            throw Problem("That backup is no longer there.")
        }

        let file = InputFile(path: copy.path, label: "The backup of \(copy.day.text)", archiver: archiver)
        let restore = Restore(into: household.folder, clock: household.clock, log: household.log)
        let summary: BackupSummary
        do {
            summary = try restore.run(file)
        } catch is UnclearPerson {
            summary = try restore.run(file, personName: asker)
        }
        try ownShelf.markAsRestored(copy)
        return summary
    }

    /// The newest, if the history has no record at all. None is ever made of such a history, so it has been lost.
    public func copyForEmptyHistory() throws -> BackupCopy? {
        guard try !household.store.read({ try $0.hasAnyRecord() }) else { return nil }
        return ownFolder.copies.first
    }

    func holdLostRecords() throws -> Bool {
        try !ownFolder.keptCopies.isEmpty || copyForEmptyHistory() != nil
    }

    static func hasAnyCopy(in folder: DataFolder) -> Bool {
        (try? ownShelf(in: folder).copies().first) != nil
    }

    /// Reads the newest copy in each folder through.
    func checkedStates() throws -> (own: BackupState, other: BackupState?) {
        guard try household.store.read({ try $0.hasAnyRecord() }) else { return (.nothingToKeep, nil) }
        let other = otherShelf.map { shelf in
            FileManager.default.fileExists(atPath: shelf.url.path) ? checkedState(of: shelf) : .folderMissing
        }
        return (checkedState(of: ownShelf), other)
    }

    private func checkedState(of shelf: BackupShelf) -> BackupState {
        guard let newest = try? shelf.copies().first else { return .noCopy }
        let backup = BackupFile(file: InputFile(path: newest.path, archiver: archiver))
        do {
            guard try backup.isZipOfDatabase else { return .damaged(newest.day) }
            try backup.check()
        } catch {
            return .damaged(newest.day)
        }
        return .sound(newest.day, isUpToDate: isUpToDate(shelf))
    }

    private var ownShelf: BackupShelf { Self.ownShelf(in: household.folder) }

    private static func ownShelf(in folder: DataFolder) -> BackupShelf {
        BackupShelf(url: folder.url.appending(path: folderName))
    }

    private var otherShelf: BackupShelf? {
        let path = try? String(contentsOfFile: household.folder.path(Self.otherFolderFile), encoding: .utf8)
        guard let path, !path.isEmpty else { return nil }
        return BackupShelf(url: URL(filePath: path))
    }

    private func status(of shelf: BackupShelf) -> Status {
        Status(
            path: shelf.url.path,
            copies: (try? shelf.copies()) ?? [],
            keptCopies: (try? shelf.keptCopies()) ?? [],
            isUpToDate: isUpToDate(shelf),
            failure: lastAttempts.withLock { $0[shelf.url]?.failure }
        )
    }

    private func isUpToDate(_ shelf: BackupShelf) -> Bool {
        shelf.isUpToDate(with: household.store.changeStamp)
    }

    // MARK: Copying

    /// At most once an hour for each folder. A failure goes to the log and to `Status`.
    public func copyIfDue() {
        turn.withLock {
            attemptIfDue(ownShelf) { _ = try DataFolder(at: ownShelf.url) }

            // Its folder is never made again: with the disk unplugged, that would be on this one.
            guard let otherShelf else { return }
            attemptIfDue(otherShelf) {
                guard FileManager.default.fileExists(atPath: otherShelf.url.path) else {
                    throw Problem("The folder is not there. Check that its disk is plugged in.")
                }
                try Originals(in: otherShelf.url).copyMissing(from: household.folder.originals)
            }
        }
    }

    private func attemptIfDue(_ shelf: BackupShelf, preparing prepare: () throws -> Void) {
        let now = household.clock.now
        let last = lastAttempts.withLock { $0[shelf.url] }
        let isTooSoon = last.map { abs(now.unixTime - $0.unixTime) < Self.secondsBetweenCopies } ?? false
        guard !isTooSoon, !isUpToDate(shelf) else { return }

        var failure: String?
        do {
            guard try household.store.read({ try $0.hasAnyRecord() }) else { return }
            try prepare()
            try shelf.addCopy(of: household, today: now.day, archiver: archiver)
        } catch {
            household.log.error("An automatic backup failed: \(kindOf: error)")
            failure = error.sentence
        }
        lastAttempts.withLock { $0[shelf.url] = Attempt(unixTime: now.unixTime, failure: failure) }
    }
}
