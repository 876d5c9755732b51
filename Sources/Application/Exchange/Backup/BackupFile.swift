import Activities
import DataFiles
import Foundation
import Quantities
import Seams
import TextFormats
import TrainingStore

/// A backup on the disk: a zip of the history's database and the imported originals, or a bare database.
struct BackupFile {
    struct Damaged: Error, CustomStringConvertible {
        let description = "It is damaged. Use another backup."
    }

    static let originalsFolder = "originals/"

    private static let databaseMark = "SQLite format 3"
    /// The name of a zip's first entry follows a header of this length.
    private static let zipHeaderBytes = 30

    let file: InputFile

    /// So that no export can take the place of a backup, or of a database.
    static func checkIsNone(at path: String) throws(Problem) {
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return }

        let opening = (try? Chunks(path: path).next()) ?? []
        guard !isZipOfDatabase(opening), !opening.starts(with: databaseMark.utf8) else {
            throw Problem("\(path.singleLine) is a backup or a database, and stays as it is. Choose another name.")
        }
    }

    /// As `Backup` writes them, whole or not.
    var isZipOfDatabase: Bool {
        get throws { try Self.isZipOfDatabase(file.chunks().next()) }
    }

    /// Unpacks the database, and brings that copy up to date. With `originals`, those go there.
    func open(in scratch: DataFolder, originals: Originals?, log: Log) throws -> Store {
        let database = scratch.path(Store.fileName)
        if try file.chunks().next().starts(with: "PK".utf8) {
            try unzip(databaseTo: database, originals: originals)
        } else if try file.chunks().opens(with: Self.databaseMark) {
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
            throw Damaged()
        } catch let error as StorageError {
            // The path of the scratch copy would mean nothing to the reader.
            throw StorageError(error.cause, path: "It", detail: error.detail)
        }
    }

    /// Reads every byte, which checks it against the zip's own checksums.
    func check() throws {
        let zip = try file.archive(.zip)
        while try zip.nextEntry() != nil {
            while try !zip.nextChunk().isEmpty {}
        }
    }

    /// An automatic copy has no originals in it. They lie beside it, or in the data folder that holds it.
    var originalsNearby: [Originals] {
        guard case .path(let path) = file.content else { return [] }

        let folder = URL(filePath: path).absoluteURL.deletingLastPathComponent()
        return [folder, folder.deletingLastPathComponent()].map(Originals.init(in:))
    }

    private static func isZipOfDatabase(_ opening: [UInt8]) -> Bool {
        opening.starts(with: "PK".utf8) && opening.dropFirst(zipHeaderBytes).starts(with: Store.fileName.utf8)
    }

    private func unzip(databaseTo database: String, originals: Originals?) throws {
        let zip = try file.archive(.zip)
        let budget = try UnpackBudget(forArchiveOfBytes: file.size())
        while let path = try zip.nextEntry() {
            try budget.spend(entries: 1)
            let name = FileName(path)
            let chunks = Chunks(of: zip, budget: budget)
            if name.last == Store.fileName {
                try chunks.write(to: database)
            } else if path.contains(Self.originalsFolder), DocumentReader.endings.contains(name.ending) {
                // It is named anew from its content, so no name in the archive can lead anywhere.
                _ = try originals?.keep(chunks.all(atMost: ActivityFile.mostBytes), ending: name.ending)
            }
        }
    }
}
