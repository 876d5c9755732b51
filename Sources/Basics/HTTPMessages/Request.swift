import Foundation

/// All of a request but its body.
public struct RequestHead: Sendable {
    /// Proxies add these to say whom they ask for, and so does every header that begins with `X-Forwarded`.
    private static let forwardingHeaders: Set = [
        "forwarded", "via", "x-real-ip", "x-client-ip", "true-client-ip", "cf-connecting-ip",
    ]

    public var method: String
    /// Percent-decoded.
    public var path: String
    public var query: [String: String]
    /// Names are in lower case.
    public var headers: [String: String]
    /// The client's IPv4 address.
    public var peer: String
    /// As the request line has it.
    public var version = "HTTP/1.1"
    public var cameOverTLS = false

    public init(method: String, path: String, query: [String: String], headers: [String: String], peer: String) {
        self.method = method
        self.path = path
        self.query = query
        self.headers = headers
        self.peer = peer
    }

    /// Without the port, and in lower case.
    public var hostName: String {
        String((headers["host"] ?? "").lowercased().prefix { $0 != ":" })
    }

    /// Nobody on the network has read it. Only a proxy on this computer is believed when it says so.
    public var isSecure: Bool {
        cameOverTLS || (Self.isLoopback(peer) && headers["x-forwarded-proto"] == "https")
    }

    /// A proxy on this computer connects from loopback too, but asks for anyone who can reach it.
    public var isFromThisComputer: Bool { Self.isLoopback(peer) && !isForwarded }

    /// A bare `proxy_pass` in nginx adds no header, but speaks HTTP/1.0, which no browser does.
    public var isForwarded: Bool {
        if version == "HTTP/1.0" {
            return true
        }
        return headers.keys.contains { Self.forwardingHeaders.contains($0) || $0.hasPrefix("x-forwarded") }
    }

    /// Knows IPv4 addresses only.
    public static func isLoopback(_ address: String) -> Bool { address.hasPrefix("127.") }

    /// The last cookie of that name, as it was sent. Nil if there is none.
    public func cookie(_ name: String) -> String? {
        let pairs = (headers["cookie"] ?? "").split(separator: ";")
        for pair in pairs.reversed() {
            let parts = pair.drop { $0 == " " }.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            if parts.count == 2, parts[0] == name {
                return String(parts[1])
            }
        }
        return nil
    }
}

/// A whole request, in memory.
public struct Request: Sendable {
    public var head: RequestHead
    public var body: [UInt8]

    /// `target` is a path with its query, as in a link: "/history?page=2". The request comes from this computer, and
    /// is for the host "localhost" unless `headers` names another.
    public init(_ method: String = "GET", _ target: String, headers: [String: String] = [:], body: [UInt8] = []) {
        let path = String(target.prefix { $0 != "?" })
        let query = target.drop { $0 != "?" }.dropFirst()
        var lowerCaseHeaders = ["host": "localhost"]
        for (name, value) in headers {
            lowerCaseHeaders[name.lowercased()] = value
        }
        head = RequestHead(
            method: method,
            path: path.removingPercentEncoding ?? path,
            query: Dictionary(FormEncoding.fields(in: String(query))) { _, later in later },
            headers: lowerCaseHeaders,
            peer: "127.0.0.1"
        )
        self.body = body
    }
}

/// `application/x-www-form-urlencoded`, which queries and posted forms share.
public enum FormEncoding {
    /// In order, with repeated names. A field without "=" has an empty value.
    public static func fields(in text: String) -> [(name: String, value: String)] {
        text.utf8.split(separator: UInt8(ascii: "&")).map { field in
            let name = field.prefix { $0 != UInt8(ascii: "=") }
            let value = field.dropFirst(name.count + 1)
            return (name: decoded(name), value: decoded(value))
        }
    }

    /// Each part is decoded by itself, so that what a script left unescaped in one cannot spoil the others.
    private static func decoded(_ part: Substring.UTF8View) -> String {
        let spaced = part.map { $0 == UInt8(ascii: "+") ? UInt8(ascii: " ") : $0 }
        let text = String(decoding: spaced, as: UTF8.self)
        return text.removingPercentEncoding ?? text
    }
}
