import Exchange
import HTTPServer
import TextFormats

/// A refusal with a status of its own. Any other error is answered with 400.
struct Failure: Error {
    static let notFound = Failure(
        status: 404, message: "There is nothing here. It may have been deleted, or be someone else's.")

    let status: Int
    let message: String

    func response(to head: RequestHead) -> Response {
        guard !head.wantsJSON else { return .json(["error": message], status: status) }
        let body: Markup = """
            <main class="narrow"><div class="empty"><h1>That did not work</h1><p>\(message)</p>
            <a class="button primary" href="/">Go to Today</a></div></main>
            """
        return .html(Layout.document(title: "That did not work", body: body), status: status)
    }
}

extension Response {
    static let contentPolicy = """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
        manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'
        """

    static func html(_ view: some View, status: Int = 200) -> Response {
        Response(status: status, type: "text/html; charset=utf-8", body: .bytes(Array(view.body.text.utf8)))
    }

    static func json(_ json: JSON, status: Int = 200) -> Response {
        Response(status: status, type: "application/json", body: .bytes(Array(json.text.utf8)))
    }

    static func events(_ stream: EventStream) -> Response { Response(type: "text/event-stream", body: .stream(stream)) }

    static func download(_ file: OutputFile) -> Response {
        Response(type: "application/octet-stream", body: .bytes(file.bytes))
            .with("Content-Disposition", "attachment; filename=\"\(file.name.urlEncoded)\"")
    }

    /// Browsers keep a cookie for 400 days at most.
    func withCookie(_ name: String, _ value: String, seconds: Int = 400 * 86_400, isForScripts: Bool = false)
        -> Response
    {
        with(
            "Set-Cookie",
            "\(name)=\(value); Path=/; Max-Age=\(seconds); \(isForScripts ? "" : "HttpOnly; ")SameSite=Lax")
    }

    var secured: Response {
        let defaults = [
            ("Content-Security-Policy", Self.contentPolicy), ("Cache-Control", "no-store"),
            ("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "same-origin"),
            ("Cross-Origin-Resource-Policy", "same-origin"),
        ]
        return defaults.reduce(self) { response, header in
            headers.contains { $0.name == header.0 } ? response : response.with(header.0, header.1)
        }
    }
}
