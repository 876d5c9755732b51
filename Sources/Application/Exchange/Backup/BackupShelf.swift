import DataFiles
import Foundation
import Logbook
import People
import Quantities
import Seams

/// A folder of automatic copies, each named for its day.
struct BackupShelf {
    struct Copy {
        let day: Day
        let path: String
        let bytes: Int
        /// What has changed since is not in it.
        let madeAt: Date
    }

    private static let prefix = "paincave-"
    private static let ending = ".zip"

    let url: URL

    /// Newest first. It throws if the folder is not there.
    func copies() throws -> [Copy] {
        let files = FileManager.default
        return try files.contentsOfDirectory(atPath: url.path).sorted(by: >).compactMap { name in
            let date = name.dropFirst(Self.prefix.count).dropLast(Self.ending.count)
            guard let day = Day(iso: date), name == Self.name(ofCopyOn: day) else { return nil }

            let path = url.appending(path: name).path
            let attributes = try files.attributesOfItem(atPath: path)
            return Copy(
                day: day,
                path: path,
                bytes: (attributes[.size] as? NSNumber)?.intValue ?? 0,
                madeAt: attributes[.modificationDate] as? Date ?? .distantPast
            )
        }
    }

    /// Takes the place of any earlier one of that day, and then thins out the older ones.
    func addCopy(of household: Household, today: Day, archiver: any Archiver) throws {
        let path = url.appending(path: Self.name(ofCopyOn: today)).path
        let backup = Backup(of: household, archiver: archiver)
        let began = Date()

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

        try FileManager.default.setAttributes([.modificationDate: began], ofItemAtPath: path)
        try removeSpareCopies(today: today)
    }

    private static func name(ofCopyOn day: Day) -> String {
        prefix + day.iso + ending
    }

    /// The history has lost records that this copy has. Under another name it is never removed.
    private func setAside(_ copy: Copy) throws {
        let name = "\(Self.prefix)\(copy.day.iso)-kept-\(String.random(length: 4))\(Self.ending)"
        try FileManager.default.moveItem(atPath: copy.path, toPath: url.appending(path: name).path)
    }

    private func removeSpareCopies(today: Day) throws {
        let all = try copies()
        let kept = BackupRotation.daysToKeep(of: all.map { .init(day: $0.day, bytes: $0.bytes) }, today: today)
        for copy in all where !kept.contains(copy.day) {
            try FileManager.default.removeItem(atPath: copy.path)
        }
    }
}
