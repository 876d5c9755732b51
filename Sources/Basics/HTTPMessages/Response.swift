import Foundation

/// The answer to a request.
public struct Response: Sendable {
    /// What follows the headers.
    public enum Body: Sendable {
        case bytes([UInt8])
        /// Too big to hold in memory. The handle is at the start of the file.
        case file(FileHandle)
        /// Goes on until either side closes it.
        case stream(EventStream)
    }

    public var status: Int
    public var headers: [(name: String, value: String)]
    public var body: Body

    public init(status: Int = 200, type: String, body: Body) {
        self.status = status
        headers = [("Content-Type", type)]
        self.body = body
    }

    /// Plain text, with a line break added at its end.
    public static func text(_ text: String, status: Int) -> Response {
        Response(status: status, type: "text/plain; charset=utf-8", body: .bytes(Array((text + "\n").utf8)))
    }

    /// The body as text. It is empty for a file or a stream.
    public var text: String {
        guard case .bytes(let bytes) = body else { return "" }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The first header of that name, in any letter case.
    public func header(_ name: String) -> String? {
        headers.first { $0.name.lowercased() == name.lowercased() }?.value
    }

    /// With one more header.
    public func with(_ name: String, _ value: String) -> Response {
        var response = self
        response.headers.append((name, value))
        return response
    }
}
