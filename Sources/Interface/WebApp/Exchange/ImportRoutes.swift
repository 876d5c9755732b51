import Exchange
import Foundation
import HTTPServer
import Quantities
import Synchronization
import TextFormats
import TrainingStore

enum ImportRoutes {
    static let routes: [Endpoint] = [
        .upload("/api/import", mostBytes: 8_000_000_000) { visit in
            try visit.withUpload { path in
                let file = try InputFile(path: path, label: visit.fields.required("name"))
                var report = try run([file], areNamed: visit.fields["found"] == nil, visit)
                report.add(tally: visit.fields["tally"] ?? "")
                return .json(report.json.merging(["tally": report.tally]))
            }
        },
        .get("/api/import/progress") { visit in .json(["files": progress.withLock { $0[visit.person.id] }]) },
        .post("/workouts/zwift") { visit in
            guard let folder = zwiftFolder else { throw Failure.notFound }
            let report = try run([InputFile(path: folder)], areNamed: true, visit)
            return visit.redirect(
                to: "/workouts", saying: Notice(([report.sentence] + report.failures.prefix(2)).joined(separator: " ")))
        },
        .get("/settings/backup.zip") { visit in
            try visit.download(named: "paincave-backup-\(visit.today.iso).zip") {
                try Backup.write(of: visit.store.folder, to: $0)
            }
        },
        .upload("/api/restore", mostBytes: 8_000_000_000) { visit in
            try visit.withUpload { path in
                let summary = try Backup.restore(
                    InputFile(path: path, label: visit.fields["name"] ?? "The backup"), into: visit.store.folder)
                return .json(summary.json.merging(["errors": [String]()]))
            }
        },
        .get("/history/everything.zip") { visit in
            try visit.download(named: "paincave-\(visit.today.iso).zip") { try visit.logbook.exportEverything(to: $0) }
        },
    ]

    static let button: Markup = """
        <label class="button">\(Icon.upload.markup)Import<input class="unseen" type="file" multiple data-import></label>
        <label class="button if-mouse">Import a folder<input class="unseen" type="file" webkitdirectory data-import></label>
        """

    static let restoreButton: Markup = """
        <label class="button">\(Icon.upload.markup)Restore a backup<input class="unseen" type="file" data-import="/api/restore"></label>
        """

    static var zwiftFolder: String? {
        let path = (ProcessInfo.processInfo.environment["HOME"] ?? "") + "/Documents/Zwift/Workouts"
        return FileManager.default.fileExists(atPath: path) ? path : nil
    }

    /// Files read so far, by person.
    private static let progress = Mutex<[Int: Int]>([:])

    private static func run(_ files: [InputFile], areNamed: Bool, _ visit: Visit) throws -> ImportReport {
        let person = visit.person.id
        defer { progress.withLock { $0[person] = nil } }
        return try Importer(into: visit.logbook) { report in progress.withLock { $0[person] = report.filesSeen } }.run(
            files, areNamed: areNamed)
    }
}

extension Visit {
    func withUpload(_ use: (String) throws -> Response) throws -> Response {
        guard case .file(let path) = body else { throw Failure.notFound }
        defer { unlink(path) }
        return try use(path)
    }

    /// For a file too big to hold in memory. It is gone from the folder before it is sent.
    func download(named name: String, write: (String) throws -> Void) throws -> Response {
        let path = store.folder.uploadPath()
        defer { unlink(path) }
        try write(path)
        return try Response(type: "application/zip", body: .file(FileHandle(forReadingFrom: URL(filePath: path))))
            .with("Content-Disposition", "attachment; filename=\"\(name)\"")
    }
}
