import HTTPMessages

/// One address and method, and what answers it.
struct Endpoint: Sendable {
    typealias Handler = @Sendable (RequestContext) throws -> Response
    /// It knows no person, and so needs nothing of the history's database.
    typealias PlainHandler = @Sendable (AdmittedRequest) throws -> Response

    enum Access {
        /// And this computer.
        case pairedScreens
        case anyone
        /// Whoever has a person's Shortcut token.
        case shortcut
    }

    enum BodyKind {
        case form
        /// The handler reads the bytes itself.
        case raw
        /// It goes to a file, not to memory.
        case upload
    }

    private static let formBytes = 64_000
    private static let uploadBytes = 8_000_000_000

    let method: String
    /// A segment that begins with ":" takes any text.
    let pattern: String
    let handler: PlainHandler
    private(set) var access = Access.pairedScreens
    private(set) var bodyKind = BodyKind.form
    private(set) var mostBytes = formBytes
    private let segments: [String]

    private init(_ method: String, _ pattern: String, _ handler: @escaping PlainHandler) {
        self.method = method
        self.pattern = pattern
        self.handler = handler
        segments = pattern.split(separator: "/").map(String.init)
    }

    static func get(_ pattern: String, _ handler: @escaping Handler) -> Endpoint {
        Endpoint("GET", pattern) { try handler(RequestContext($0)) }
    }

    static func post(_ pattern: String, _ handler: @escaping Handler) -> Endpoint {
        Endpoint("POST", pattern) { try handler(RequestContext($0)) }
    }

    static func upload(_ pattern: String, _ handler: @escaping Handler) -> Endpoint {
        post(pattern, handler).taking(.upload, mostBytes: uploadBytes)
    }

    /// For a ride's commands and packets, and for assets, which must go through whatever the history is doing.
    static func getWithoutHistory(_ pattern: String, _ handler: @escaping PlainHandler) -> Endpoint {
        Endpoint("GET", pattern, handler)
    }

    static func postWithoutHistory(_ pattern: String, _ handler: @escaping PlainHandler) -> Endpoint {
        Endpoint("POST", pattern, handler)
    }

    func open(to access: Access) -> Endpoint {
        var endpoint = self
        endpoint.access = access
        return endpoint
    }

    func taking(_ bodyKind: BodyKind, mostBytes: Int = formBytes) -> Endpoint {
        var endpoint = self
        endpoint.bodyKind = bodyKind
        endpoint.mostBytes = mostBytes
        return endpoint
    }

    /// Nil if the path with those segments is not this endpoint's.
    func parameters(in given: [String]) -> [String: String]? {
        guard given.count == segments.count else { return nil }
        var parameters: [String: String] = [:]
        for (segment, text) in zip(segments, given) {
            if segment.hasPrefix(":") {
                parameters[String(segment.dropFirst())] = text
            } else if segment != text {
                return nil
            }
        }
        return parameters
    }
}
