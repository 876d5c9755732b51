import Foundation

/// Asks a service on the internet, and waits for its answer.
///
/// It must follow no redirect, which could carry a key to another host.
public protocol WebClient: Sendable {
    func send(_ request: OutgoingRequest) throws(Unreachable) -> ServiceReply
}

/// An HTTP request from the hub to an online service.
public struct OutgoingRequest: Sendable {
    public var url: URL
    public var headers: [String: String] = [:]
    /// With a body it is a POST, and without one a GET.
    public var body: Data?
    public var timeoutSeconds = 30.0
    /// A longer answer is given up.
    public var mostBytes = 30_000_000

    public init(url: URL) {
        self.url = url
    }
}

/// An online service's answer, whatever its status.
public struct ServiceReply: Sendable {
    public let status: Int
    public let body: Data
    /// From the header `Retry-After`.
    public let retryAfterSeconds: Int?

    public init(status: Int, body: Data = Data(), retryAfterSeconds: Int? = nil) {
        self.status = status
        self.body = body
        self.retryAfterSeconds = retryAfterSeconds
    }
}

/// No answer came.
public struct Unreachable: Error {
    /// Ends the sentence "It cannot be reached: …".
    public let reason: String

    public init(reason: String) {
        self.reason = reason
    }
}
