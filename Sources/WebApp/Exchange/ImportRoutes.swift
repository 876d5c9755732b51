import Exchange
import Foundation
import HTTPServer
import TextFormats

enum ImportRoutes {
    static let routes: [Route] = [
        .upload("/api/import", mostBytes: 2_000_000) { visit in
            guard case .file(let path) = visit.body else { throw Failure.notFound }
            defer { try? FileManager.default.removeItem(atPath: path) }
            var importer = Importer(into: visit.logbook)
            try importer.add(InputFile(path: path, label: visit.fields.required("name")))
            return .json(importer.report.json)
        }
    ]

    static let button: Markup = """
        <label class="button">\(Icon.upload.markup)Import<input class="unseen" type="file" multiple data-import></label>
        """
}
