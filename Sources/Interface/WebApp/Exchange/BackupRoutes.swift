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
        .get("/history/everything.zip", exportEverything),
    ]

    private static func backUp(_ context: RequestContext) throws -> Response {
        try zipFile(named: "paincave-backup-\(context.today.iso).zip", context) { path in
            try Backup.write(of: context.app.household, to: path, archiver: context.app.surroundings.archiver)
        }
    }

    private static func restore(_ context: RequestContext) throws -> Response {
        let household = context.app.household
        let file = try context.uploadedFile(named: context.form["name"] ?? "The backup")
        let gained = try Restore(into: household.folder, clock: household.clock, log: household.log).run(file)
        return .json(BackupReport(restored: gained).json.merging(["errors": [String]()]))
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
