import Exchange
import Foundation
import HTTPMessages
import Logbook
import Quantities
import TextFormats

/// Everything out as one file, and a backup in.
enum BackupRoutes {
    static let routes: [Endpoint] = [
        .get("/settings/backup.zip", backUp),
        .upload("/api/restore", restore),
        .post("/settings/backups/folder", setOtherFolder),
        .post("/settings/backups/restore", restoreAutomaticCopy),
        .get("/history/everything.zip", exportEverything),
    ]

    private static func backUp(_ context: RequestContext) throws -> Response {
        try zipFile(named: "paincave-backup-\(context.today.iso).zip", context) { path in
            try Backup(of: context.app.household, archiver: context.app.surroundings.archiver).write(to: path)
        }
    }

    private static func restore(_ context: RequestContext) throws -> Response {
        let file = try context.uploadedFile(named: context.form["name"] ?? "The backup")
        do {
            let report = try restore(file, personName: context.form["person"], context)
            return .json(report.json.merging(["errors": [String]()]))
        } catch let unclear as UnclearPerson {
            let text =
                "Whose backup is this? Keep “\(unclear.name)” if it is your own, or type the other person's name."
            let question: JSON = ["text": text, "suggestion": unclear.name]
            return .json(
                ["error": "Nothing was restored, because it is not clear whose it is.", "question": question],
                status: 409)
        }
    }

    private static func restoreAutomaticCopy(_ context: RequestContext) throws -> Response {
        guard let backups = context.app.backups else { throw Failure.notFound }

        let summary = try backups.restore(copyNamed: context.form.required("name"), for: context.person.name)
        let report = BackupReport(restored: summary)
        return context.redirect(to: "/history", saying: Notice(report.sentence))
    }

    private static func restore(_ file: InputFile, personName: String?, _ context: RequestContext) throws
        -> BackupReport
    {
        let household = context.app.household
        let restore = Restore(into: household.folder, clock: household.clock, log: household.log)
        return try BackupReport(restored: restore.run(file, personName: personName))
    }

    private static func setOtherFolder(_ context: RequestContext) throws -> Response {
        guard let backups = context.app.backups else { throw Failure.notFound }

        try backups.setOtherFolder(context.form["folder"])
        return context.redirect(to: "/settings", saying: Notice("Saved."))
    }

    private static func exportEverything(_ context: RequestContext) throws -> Response {
        try zipFile(named: "paincave-\(context.today.iso).zip", context) { path in
            try Exports(context.logbook).writeEverything(to: path, archiver: context.app.surroundings.archiver)
        }
    }

    /// It is too big to hold in memory. The open file is sent after its name has gone from the folder.
    private static func zipFile(named name: String, _ context: RequestContext, write: (String) throws -> Void) throws
        -> Response
    {
        let path = context.app.household.folder.temporaryPath()
        defer { unlink(path) }
        try write(path)
        let file = try FileHandle(forReadingFrom: URL(filePath: path))
        return Response(type: "application/zip", body: .file(file)).saved(as: name)
    }
}
