import DataFiles
import Foundation
@_spi(Storage) import Logbook
import People
import Quantities
import Seams

/// One automatic backup.
public struct BackupCopy: Sendable {
    public let day: Day
    /// Of its file.
    public let name: String
    let path: String
    let bytes: Int
}

/// A folder of automatic copies, each named for its day.
struct BackupShelf {
    private static let prefix = "paincave-"
    private static let ending = ".zip"
    private static let keptMark = "-kept-"
    private static let restoredMark = "-restored-"
    /// It names the newest copy, and how the history stood when that was begun.
    private static let stampFile = ".stamp"

    let url: URL

    /// Newest first. It throws if the folder is not there.
    func copies() throws -> [BackupCopy] {
        try files().filter { $0.name == Self.name(ofCopyOn: $0.day) }
    }

    /// Those that were set aside, and have not been restored since. Newest first.
    func keptCopies() throws -> [BackupCopy] {
        try files().filter { $0.name.contains(Self.keptMark) }
    }

    func isUpToDate(with stamp: String) -> Bool {
        copy(madeAt: stamp) != nil
    }

    /// For a change to the history's files that changes no record.
    func carryStamp(from old: String, to new: String) throws {
        guard old != new, let copy = copy(madeAt: old) else { return }
        try note(stamp: "\(copy.name) \(new)")
    }

    /// It stays for good all the same.
    func markAsRestored(_ copy: BackupCopy) throws {
        guard copy.name.contains(Self.keptMark) else { return }
        try rename(copy, to: copy.name.replacingOccurrences(of: Self.keptMark, with: Self.restoredMark))
    }

    /// Takes the place of any earlier one of that day, and then thins out the older ones.
    func addCopy(of household: Household, today: Day, archiver: any Archiver) throws {
        let path = url.appending(path: Self.name(ofCopyOn: today)).path
        let backup = Backup(of: household, archiver: archiver)
        let stamp = "\(Self.name(ofCopyOn: today)) \(household.store.changeStamp)"

        while true {
            let newest = try copies().first { $0.day <= today }
            let earlier = newest.map { BackupFile(file: InputFile(path: $0.path, archiver: archiver)) }
            do {
                _ = try backup.write(to: path, earlier: earlier, includesOriginals: false)
                break
            } catch is Backup.WouldLoseRecords {
                try newest.map(setAside)
            }
        }

        try note(stamp: stamp)
        try removeSpareCopies(today: today)
    }

    private func copy(madeAt stamp: String) -> BackupCopy? {
        let noted = try? String(contentsOf: url.appending(path: Self.stampFile), encoding: .utf8)
        return try? copies().first { noted == "\($0.name) \(stamp)" }
    }

    private func note(stamp: String) throws {
        try Data(stamp.utf8).write(to: url.appending(path: Self.stampFile), options: .atomic)
    }

    private static func name(ofCopyOn day: Day) -> String {
        prefix + day.iso + ending
    }

    /// The history has lost records that this copy has. Under another name it is never removed.
    private func setAside(_ copy: BackupCopy) throws {
        try rename(copy, to: Self.prefix + copy.day.iso + Self.keptMark + .random(length: 4) + Self.ending)
    }

    private func rename(_ copy: BackupCopy, to name: String) throws {
        try FileManager.default.moveItem(atPath: copy.path, toPath: url.appending(path: name).path)
    }

    private func files() throws -> [BackupCopy] {
        try FileManager.default.contentsOfDirectory(atPath: url.path).sorted(by: >).compactMap { name in
            guard name.hasPrefix(Self.prefix), name.hasSuffix(Self.ending) else { return nil }
            guard let day = Day(iso: name.dropFirst(Self.prefix.count).prefix("2026-06-01".count)) else { return nil }

            let path = url.appending(path: name).path
            let size = try FileManager.default.attributesOfItem(atPath: path)[.size] as? NSNumber
            return BackupCopy(day: day, name: name, path: path, bytes: size?.intValue ?? 0)
        }
    }

    private func removeSpareCopies(today: Day) throws {
        let all = try copies()
        let kept = BackupRotation.daysToKeep(of: all.map { .init(day: $0.day, bytes: $0.bytes) }, today: today)
        for copy in all where !kept.contains(copy.day) {
            try FileManager.default.removeItem(atPath: copy.path)
        }
    }
}
