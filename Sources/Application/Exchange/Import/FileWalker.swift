import Activities
import DataFiles
import Foundation
import Quantities
import Seams
import TrainingStore

/// Goes through files, folders and archives, and hands on each file that may be ours. A bad one never stops the rest.
struct FileWalker {
    enum Finding {
        /// A file that the rider named must be ours; one that was merely found need not be.
        case file(InputFile, isNamed: Bool)
        /// It is too big to hold, so it was read on the way.
        case health(HealthFile, label: String)
        case passedOver
        case failure(any Error, label: String)
    }

    /// A zip file that is being walked.
    private struct Archive {
        let entries: any ArchiveEntries
        let label: String
        let budget: UnpackBudget
        let depth: Int
        let archiver: any Archiver
    }

    private static let deepestArchive = 3

    /// For an archive inside another.
    let scratch: DataFolder
    let take: (Finding) -> Void

    func walk(_ file: InputFile, isNamed: Bool) {
        attempt(file.label) {
            if let path = file.folderPath {
                try walkFolder(file, at: path, isNamed: isNamed)
            } else if file.name.ending == "zip" {
                try walkZip(file)
            } else if isNamed || Self.mayBeOurs(file.name) {
                take(.file(file, isNamed: isNamed))
            } else {
                take(.passedOver)
            }
        }
    }

    private func attempt(_ label: String, _ body: () throws -> Void) {
        do {
            try body()
        } catch {
            take(.failure(error, label: label))
        }
    }

    /// A capture is ridden, not imported. Health's export holds a GPX file for every walk, and those are no rides.
    private static func mayBeOurs(_ name: FileName) -> Bool {
        guard name.ending != "jsonl", !name.path.contains("workout-routes/") else { return false }
        return DocumentReader.endings.contains(name.ending)
    }

    private func walkFolder(_ folder: InputFile, at path: String, isNamed: Bool) throws {
        // A link may lead in a circle, so only one that the rider named is followed.
        let isLink =
            try FileManager.default.attributesOfItem(atPath: path)[.type] as? FileAttributeType == .typeSymbolicLink
        guard isNamed || !isLink else { return }
        let names = try FileManager.default.contentsOfDirectory(atPath: path)
        for name in names.sorted() where !name.hasPrefix(".") {
            let file = InputFile(path: "\(path)/\(name)", label: "\(folder.label)/\(name)", archiver: folder.archiver)
            walk(file, isNamed: false)
        }
    }

    private func walkZip(_ file: InputFile) throws {
        let archive = try Archive(
            entries: file.archive(.zip),
            label: file.label,
            budget: UnpackBudget(forArchiveOfBytes: file.size()),
            depth: 1,
            archiver: file.archiver
        )
        try walk(archive)
    }

    private func walk(_ archive: Archive) throws {
        while !archive.budget.isSpent, let entry = try archive.entries.nextEntry() {
            try archive.budget.spend(entries: 1)
            guard entry != Store.fileName else {
                throw Problem("It is a backup. Restore it in the settings, or with \"paincave restore\".")
            }
            let name = FileName("\(archive.label)/\(entry)")
            if !name.isHidden {
                attempt(name.path) { try read(name, in: archive) }
            }
        }
    }

    /// The entry that the archive stands at.
    private func read(_ name: FileName, in archive: Archive) throws {
        let chunks = Chunks(of: archive.entries, budget: archive.budget)
        switch name.ending {
        case "zip":
            try walkInnerZip(chunks, label: name.path, in: archive)
        case "xml" where try HealthFile.isOne(chunks):
            try take(.health(HealthFile(chunks), label: name.path))
        case "xml" where try !chunks.opens(with: "<workout_file"):
            take(.passedOver)
        case _ where Self.mayBeOurs(name):
            try take(.file(unpacked(name, from: chunks, in: archive), isNamed: false))
        default:
            take(.passedOver)
        }
    }

    /// A gzipped entry is unzipped here too, where that counts against the archive's budget.
    private func unpacked(_ name: FileName, from chunks: Chunks, in archive: Archive) throws -> InputFile {
        let bytes = try chunks.all(atMost: ActivityFile.mostBytes)
        let entry = InputFile(label: name.path, .bytes(bytes), archiver: archive.archiver)
        guard name.isGzipped else { return entry }
        let plain = try entry.bytes(atMost: ActivityFile.mostBytes)
        try archive.budget.spend(bytes: plain.count)
        return InputFile(label: name.unzippedPath, .bytes(plain), archiver: archive.archiver)
    }

    /// A zip is read from its end, so one inside another has to lie on the disk for a while.
    private func walkInnerZip(_ chunks: Chunks, label: String, in outer: Archive) throws {
        guard outer.depth < Self.deepestArchive else {
            throw Problem("It lies more than \(Self.deepestArchive) archives deep. Unpack it first.")
        }
        let path = scratch.temporaryPath()
        defer { unlink(path) }
        try chunks.write(to: path)
        let inner = try Archive(
            entries: outer.archiver.open(.zip, path: path),
            label: label,
            budget: outer.budget,
            depth: outer.depth + 1,
            archiver: outer.archiver
        )
        try walk(inner)
    }
}
