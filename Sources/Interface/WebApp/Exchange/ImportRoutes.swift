import Exchange
import Foundation
import HTTPServer
import Quantities
import Synchronization
import TextFormats
import TrainingStore

enum ImportRoutes {
    static let routes: [Endpoint] = [
        .upload("/api/import", mostBytes: 8_000_000_000) { context in
            try context.withUpload { path in
                let file = try InputFile(path: path, label: context.form.required("name"))
                var report = try run([file], areNamed: context.form["found"] == nil, context)
                report.add(tally: context.form["tally"] ?? "")
                return .json(report.json.merging(["tally": report.tally]))
            }
        },
        .get("/api/import/progress") { context in .json(["files": progress.withLock { $0[context.person.id] }]) },
        .post("/workouts/zwift") { context in
            guard let folder = zwiftFolder else { throw Failure.notFound }
            let report = try run([InputFile(path: folder)], areNamed: true, context)
            return context.redirect(
                to: "/workouts", saying: Notice(([report.sentence] + report.failures.prefix(2)).joined(separator: " ")))
        },
        .get("/settings/backup.zip") { context in
            try context.download(named: "paincave-backup-\(context.today.iso).zip") {
                try Backup.write(of: context.store.folder, to: $0)
            }
        },
        .upload("/api/restore", mostBytes: 8_000_000_000) { context in
            try context.withUpload { path in
                let summary = try Backup.restore(
                    InputFile(path: path, label: context.form["name"] ?? "The backup"), into: context.store.folder)
                return .json(summary.json.merging(["errors": [String]()]))
            }
        },
        .get("/history/everything.zip") { context in
            try context.download(named: "paincave-\(context.today.iso).zip") {
                try context.logbook.exportEverything(to: $0)
            }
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

    private static func run(_ files: [InputFile], areNamed: Bool, _ context: RequestContext) throws -> ImportReport {
        let person = context.person.id
        defer { progress.withLock { $0[person] = nil } }
        return try Importer(into: context.logbook) { report in progress.withLock { $0[person] = report.filesSeen } }
            .run(
                files, areNamed: areNamed)
    }
}

extension RequestContext {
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
