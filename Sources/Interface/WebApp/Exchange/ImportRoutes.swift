import Exchange
import Foundation
import HTTPMessages
import Logbook
import Quantities
import Synchronization
import TextFormats

/// Files in.
enum ImportRoutes {
    static let routes: [Endpoint] = [
        .upload("/api/import", importUpload),
        .get("/api/import/progress", progress),
        .post("/workouts/zwift", importZwiftFolder),
    ]

    /// A browser sends its files one by one, each with the tally of those before it.
    private static func importUpload(_ context: RequestContext) throws -> Response {
        let form = context.form
        var command = try ImportFiles([context.uploadedFile(named: form.required("name"))])
        command.areFromFolder = form.isYes("found")
        var report = try run(command, context)
        report.add(tally: form["tally"] ?? "")
        return .json(report.json.merging(["tally": report.tally]))
    }

    private static func progress(_ context: RequestContext) -> Response {
        .json(["files": context.app.importProgress.filesRead(for: context.person.id)])
    }

    private static func importZwiftFolder(_ context: RequestContext) throws -> Response {
        guard let path = context.app.zwiftFolder else { throw Failure.notFound }
        let folder = InputFile(path: path, archiver: context.app.surroundings.archiver)
        let report = try run(ImportFiles([folder]), context)
        let sentences = [report.sentence] + report.failures.prefix(2)
        return context.redirect(to: "/workouts", saying: Notice(sentences.joined(separator: " ")))
    }

    private static func run(_ command: ImportFiles, _ context: RequestContext) throws -> ImportReport {
        let progress = context.app.importProgress
        let person = context.person.id
        defer { progress.set(nil, for: person) }
        return try context.logbook.importFiles(command) { progress.set($0, for: person) }
    }
}

/// How far each person's import has come.
final class ImportProgress: Sendable {
    private let counts = Mutex<[PersonID: Int]>([:])

    /// Nil while none is under way.
    func filesRead(for person: PersonID) -> Int? {
        counts.withLock { $0[person] }
    }

    func set(_ filesRead: Int?, for person: PersonID) {
        counts.withLock { $0[person] = filesRead }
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
