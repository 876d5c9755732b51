import Foundation

public struct RequestHead: Sendable {
    public let method: String
    /// Percent-decoded.
    public let path: String
    public let query: [String: String]
    /// Names are in lower case.
    public let headers: [String: String]
    public let cookies: [String: String]
    /// The client's IPv4 address.
    public let peer: String

    public init(
        method: String, path: String, query: [String: String] = [:], headers: [String: String] = [:],
        cookies: [String: String] = [:], peer: String = "127.0.0.1"
    ) {
        self.method = method
        self.path = path
        self.query = query
        self.headers = headers
        self.cookies = cookies
        self.peer = peer
    }

    public var isFromThisComputer: Bool { peer.hasPrefix("127.") }
}

public struct Response: Sendable {
    public enum Body: Sendable {
        case bytes([UInt8])
        case file(FileHandle)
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

    public static func text(_ text: String, status: Int) -> Response {
        Response(status: status, type: "text/plain; charset=utf-8", body: .bytes(Array((text + "\n").utf8)))
    }

    public func with(_ name: String, _ value: String) -> Response {
        var response = self
        response.headers.append((name, value))
        return response
    }
}

/// Decided from the head alone, so that a stranger or an oversized upload is turned away before its body is read.
public enum Admission: Sendable {
    case refuse(Response)
    case accept(mostBytes: Int, handler: @Sendable ([UInt8]) -> Response)
    /// The body goes to this file as it arrives. The handler owns the file; without it the file is removed.
    case spool(path: String, mostBytes: Int, handler: @Sendable () -> Response)
}

public enum ServerLimits {
    public static let connections = 200
    /// This computer is exempt, so that nothing on the network can lock it out.
    public static let connectionsPerAddress = 40
    public static let headerBytes = 32_768
    /// A connection that neither sends nor takes a byte for this long is dropped.
    public static let idleSeconds = 10
}
