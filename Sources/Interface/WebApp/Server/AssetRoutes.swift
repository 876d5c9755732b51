import Foundation
import HTTPMessages
import TextFormats

/// The scripts, styles and pictures that are built into the program.
enum AssetRoutes {
    static let routes: [Endpoint] = [
        .getWithoutHistory("/assets/:folder/:file") { request in
            try asset(named: "\(request["folder"])/\(request["file"])", for: request.head)
        },
        .getWithoutHistory("/assets/js/:folder/:file") { request in
            try asset(named: "js/\(request["folder"])/\(request["file"])", for: request.head)
        },
        // A worker serves only the addresses at and below its own.
        .getWithoutHistory("/service-worker.js") { try asset(named: "js/away/service-worker.js", for: $0.head) },
    ]

    static let paths = embeddedAssetNames.map { "/assets/\($0)" }

    private static let typesByEnding = [
        "css": "text/css; charset=utf-8",
        "js": "text/javascript; charset=utf-8",
        "png": "image/png",
        "svg": "image/svg+xml",
        "webmanifest": "application/manifest+json",
    ]

    /// The browser asks each time whether its copy still holds, so an upgrade never meets an old script.
    private static func asset(named name: String, for head: RequestHead) throws -> Response {
        guard let data = embeddedAsset(name), let type = typesByEnding[URL(filePath: name).pathExtension] else {
            throw Failure.notFound
        }
        let tag = "\"\(String(stableHashOf: data))\""
        var response = Response(type: type, body: .bytes(Array(data)))
        if head.headers["if-none-match"] == tag {
            response = Response(status: 304, type: type, body: .bytes([]))
        }
        return response.with("ETag", tag).with("Cache-Control", "private, no-cache")
    }
}
