import Foundation
import HTTPServer
import TextFormats

enum AssetRoutes {

    private static let types = [
        "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
        "png": "image/png", "webmanifest": "application/manifest+json",
    ]

    static let routes: [Endpoint] = [
        .get("/assets/:folder/:file") { try asset($0["folder"] + "/" + $0["file"], for: $0.head) },
        .get("/assets/js/:folder/:file") { try asset("js/" + $0["folder"] + "/" + $0["file"], for: $0.head) },
    ]

    /// The browser asks each time whether its copy still holds, so an upgrade never meets an old script.
    private static func asset(_ name: String, for head: RequestHead) throws -> Response {
        guard let data = embeddedAsset(name), let type = types[URL(filePath: name).pathExtension] else {
            throw Failure.notFound
        }
        let tag = "\"\(String(stableHashOf: data))\""
        let isCurrent = head.headers["if-none-match"] == tag
        return Response(status: isCurrent ? 304 : 200, type: type, body: .bytes(isCurrent ? [] : Array(data)))
            .with("ETag", tag).with("Cache-Control", "private, no-cache")
    }
}
