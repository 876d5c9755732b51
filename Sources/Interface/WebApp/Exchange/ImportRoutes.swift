import Exchange
import Foundation
import HTTPMessages
import Logbook
import Quantities
import TextFormats

/// Files in, and out again if that was a mistake.
enum ImportRoutes {
    static let routes: [Endpoint] = [
        .upload("/api/import", importUpload),
        .get("/api/import/progress", progress),
        .post("/workouts/zwift", importZwiftFolder),
        .get(Paths.undoPage, showWhatCanBeUndone),
        .post("/settings/imports/:id/undo", undo),
        .post("/settings/imports/:id/redo", redo),
    ]

    private static let mostListed = 200

    /// A browser sends its files one by one, each with the id of the import that the first began.
    private static func importUpload(_ context: RequestContext) throws -> Response {
        let form = context.form
        var command = try ImportFiles([context.uploadedFile(named: form.required("name"))])
        command.areFromFolder = form.isYes("found")
        command.areAmongOthers = form.isYes("several")

        let run = importFiles(command, continuing: form.id("import"), context)
        return .json(run.json.merging(["undo": run.hasAdded ? Paths.undoing(run.id) : nil]))
    }

    private static func progress(_ context: RequestContext) -> Response {
        .json(["files": context.app.imports.filesRead(for: context.person.id)])
    }

    private static func importZwiftFolder(_ context: RequestContext) throws -> Response {
        guard let path = context.app.zwiftFolder else { throw Failure.notFound }

        let folder = InputFile(path: path, archiver: context.app.surroundings.archiver)
        let run = importFiles(ImportFiles([folder]), continuing: nil, context)
        let sentences = [run.report.sentence] + run.report.failures.prefix(2)
        let notice = Notice(sentences.joined(separator: " "), undo: run.hasAdded ? Paths.undoing(run.id) : nil)
        return context.redirect(to: "/workouts", saying: notice)
    }

    private static func showWhatCanBeUndone(_ context: RequestContext) throws -> Response {
        let page = try UndoPage(
            imports: context.logbook.pastImports.latest(mostListed),
            deleted: Array(context.logbook.history.deletedActivities().prefix(mostListed)),
            clock: context.request.screenClock
        )
        return context.page(UndoPage.title, in: .settings) { page }
    }

    private static func undo(_ context: RequestContext) throws -> Response {
        let entry = try context.logbook.pastImports.setUndone(true, context.id())
        let notice = Notice("Took back \(entry.contents).", undo: Paths.redoing(entry.id))
        return context.redirect(to: Paths.undoPage, saying: notice)
    }

    private static func redo(_ context: RequestContext) throws -> Response {
        let entry = try context.logbook.pastImports.setUndone(false, context.id())
        return context.redirect(to: Paths.undoPage, saying: Notice("Put back \(entry.contents)."))
    }

    private static func importFiles(_ files: ImportFiles, continuing id: ImportID?, _ context: RequestContext)
        -> ImportRun
    {
        let imports = context.app.imports
        let person = context.person.id
        var command = files
        command.clock = context.request.screenClock

        defer { imports.setFilesRead(nil, for: person) }
        let run = context.logbook.importFiles(command, continuing: imports.run(id, of: person)) { filesRead in
            imports.setFilesRead(filesRead, for: person)
        }
        imports.keep(run, of: person)
        return run
    }
}

extension WebApp {
    /// Nil unless it is on this computer.
    var zwiftFolder: String? {
        guard let path = surroundings.zwiftFolder, FileManager.default.fileExists(atPath: path) else { return nil }
        return path
    }
}

extension RequestContext {
    func uploadedFile(named name: String) throws -> InputFile {
        try InputFile(path: request.uploadPath(), label: name, archiver: app.surroundings.archiver)
    }
}
