import Foundation
import PaincaveKit
import TestSupport
import Testing

/// A request in its parts, so that a test can change one of them.
struct Call: Sendable {
    typealias Fields = KeyValuePairs<String, String>

    struct Field {
        let name: String
        var value: String
    }

    var method: String
    var path: String
    /// They are a post's body, unless it has one of its own. Otherwise they are the query.
    var fields: [Field] = []
    var body: [UInt8]?
    var headers: [String: String] = [:]
    var peer = "127.0.0.1"
    var version = "HTTP/1.1"
    var cameOverTLS = false

    static func get(_ path: String, _ fields: Fields = [:]) -> Call {
        Call(method: "GET", path: path, fields: fields.map { Field(name: $0.key, value: $0.value) })
    }

    static func post(_ path: String, _ fields: Fields = [:]) -> Call {
        var call = get(path, fields)
        call.method = "POST"
        return call
    }

    static func post(_ path: String, _ fields: Fields = [:], body: some Sequence<UInt8>) -> Call {
        var call = post(path, fields)
        call.body = Array(body)
        return call
    }

    static func encoded(_ text: String) -> String {
        text.utf8.map { String(format: "%%%02X", $0) }.joined()
    }

    var request: Request {
        let form = fields.map { "\($0.name)=\(Self.encoded($0.value))" }.joined(separator: "&")
        var request: Request
        if method == "POST", body == nil {
            request = Request(method, path, headers: headers, body: Array(form.utf8))
        } else {
            let target = form.isEmpty ? path : "\(path)?\(form)"
            request = Request(method, target, headers: headers, body: body ?? [])
        }
        request.head.peer = peer
        request.head.version = version
        request.head.cameOverTLS = cameOverTLS
        return request
    }

    /// From an iPhone on the home network.
    var fromPhone: Call {
        var call = with(header: "Host", "\(FakeListener.address):\(FakeListener.port)")
        call.peer = "192.0.2.20"
        return call.with(header: "User-Agent", "iPhone")
    }

    var overHTTPS: Call {
        var call = with(header: "Host", "shed.local:\(FakeListener.port)")
        call.cameOverTLS = true
        return call
    }

    func with(field name: String, _ value: String) -> Call {
        var call = self
        call.fields.append(Field(name: name, value: value))
        return call
    }

    func with(header name: String, _ value: String) -> Call {
        var call = self
        call.headers[name] = value
        return call
    }

    func withCookies(of response: Response) -> Call {
        let cookies = response.headers.filter { $0.name == "Set-Cookie" }
        let pairs = cookies.map { $0.value.prefix { $0 != ";" } }
        return with(header: "Cookie", pairs.joined(separator: "; "))
    }
}

extension Response {
    var location: String? { header("Location") }

    var json: Loose {
        get throws { try JSONDecoder().decode(Loose.self, from: Data(bytes)) }
    }

    /// A file can be read only once.
    var bytes: [UInt8] {
        get throws {
            switch body {
            case .bytes(let bytes): bytes
            case .file(let file): try Array(file.readToEnd() ?? Data())
            case .stream: []
            }
        }
    }

    var stream: EventStream? {
        guard case .stream(let stream) = body else { return nil }
        return stream
    }
}

extension EventStream {
    /// The JSON of a `data:` event. Nil for any other.
    static func json(in event: [UInt8]) throws -> Loose? {
        let opening = "data: ".utf8
        guard event.starts(with: opening) else { return nil }
        return try JSONDecoder().decode(Loose.self, from: Data(event.dropFirst(opening.count)))
    }

    var isClosed: Bool {
        guard case .closed = read(orWake: {}) else { return false }
        return true
    }

    /// Takes the events that are waiting.
    func takeWaitingJSON() throws -> [Loose] {
        var values: [Loose] = []
        while case .event(let event) = read(orWake: {}) {
            if let value = try Self.json(in: event) { values.append(value) }
        }
        return values
    }
}
