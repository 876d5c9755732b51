/// What to do with a request, decided from its head alone, so that a stranger or an oversized upload is turned away
/// before its body is read.
public enum Admission: Sendable {
    case refuse(Response)
    case accept(mostBytes: Int, handler: @Sendable ([UInt8]) -> Response)
    /// The body goes to this file as it arrives. Once called, the handler removes the file; until then the caller must.
    case spool(path: String, mostBytes: Int, handler: @Sendable () -> Response)

    /// The longest body that it takes.
    public var mostBytes: Int {
        switch self {
        case .refuse: 0
        case .accept(let limit, _), .spool(_, let limit, _): limit
        }
    }
}

extension Response {
    /// For an upload that could not be spooled.
    public static var noRoom: Response {
        .text("The upload could not be stored. Free some disk space.", status: 507)
    }

    /// For a body that is longer than its admission allows.
    public static func tooLarge(mostBytes: Int) -> Response {
        let limit = mostBytes < 1_000_000 ? "\(mostBytes / 1000) kB" : "\(mostBytes / 1_000_000) MB"
        return .text("That is too large. The limit here is \(limit).", status: 413)
    }
}

/// A socket that other screens can reach the pages through.
public protocol Listener: Sendable {
    /// The first label of this computer's name, in lower case.
    var hostName: String { get }
    /// This computer's IPv4 addresses, without loopback, the likeliest for a phone first.
    var addresses: [String] { get }

    /// Returns the port; 0 asks for any free one. It is called again to move between loopback and the whole network,
    /// which must drop no connection.
    func listen(port: Int, onAllAddresses: Bool, admit: @escaping @Sendable (RequestHead) -> Admission) throws -> Int

    /// Takes no more connections.
    func stopListening()
}
