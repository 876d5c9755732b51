import Exchange
import HTTPMessages
import TextFormats

extension Response {
    private static let securityHeaders: KeyValuePairs = [
        "Content-Security-Policy": contentPolicy(connectingTo: "'self'"),
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
    ]
    /// Browsers keep a cookie for 400 days at most.
    private static let longestCookieSeconds = 400 * 86_400

    private static func contentPolicy(connectingTo sources: String) -> String {
        """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src \(sources); \
        manifest-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'
        """
    }

    static var stopped: Response {
        text("paincave has stopped.", status: 503)
    }

    static func html(_ view: some View, status: Int = 200) -> Response {
        Response(status: status, type: "text/html; charset=utf-8", body: .bytes(Array(view.body.text.utf8)))
    }

    static func json(_ json: JSON, status: Int = 200) -> Response {
        Response(status: status, type: "application/json", body: .bytes(Array(json.text.utf8)))
    }

    static func events(_ stream: EventStream) -> Response {
        Response(type: "text/event-stream", body: .stream(stream))
    }

    static func seeOther(_ location: String) -> Response {
        text("See \(location)", status: 303).with("Location", location)
    }

    static func download(_ file: OutputFile) -> Response {
        Response(type: "application/octet-stream", body: .bytes(file.bytes)).saved(as: file.name)
    }

    /// The browser saves it, and does not show it.
    func saved(as fileName: String) -> Response {
        with("Content-Disposition", "attachment; filename=\"\(fileName.urlEncoded)\"")
    }

    func withCookie(
        _ name: String,
        _ value: String,
        seconds: Int = longestCookieSeconds,
        isForScripts: Bool = false,
        isSecure: Bool = false
    ) -> Response {
        let httpOnly = isForScripts ? "" : "HttpOnly; "
        let secure = isSecure ? "Secure; " : ""
        return with("Set-Cookie", "\(name)=\(value); Path=/; Max-Age=\(seconds); \(httpOnly)\(secure)SameSite=Lax")
    }

    func withScreenToken(_ token: String, isSecure: Bool) -> Response {
        withCookie(isSecure ? AccessControl.secureScreenCookie : AccessControl.screenCookie, token, isSecure: isSecure)
    }

    /// Lets the page's scripts ask one other address of ours.
    func mayConnect(to address: String) -> Response {
        with("Content-Security-Policy", Self.contentPolicy(connectingTo: "'self' \(address)"))
    }

    /// With each security header that it does not set itself.
    var secured: Response {
        var response = self
        for (name, value) in Self.securityHeaders where !headers.contains(where: { $0.name == name }) {
            response.headers.append((name, value))
        }
        return response
    }
}
