internal import CMicroHTTPD
import Foundation

/// One request and its response, on the connection's own thread.
final class Transaction {
    private let connection: OpaquePointer
    private let admission: Admission
    private var body: [UInt8] = []
    private var spool: FileHandle?
    private var received = 0
    /// Found while the body was arriving, when libmicrohttpd cannot send it yet.
    private var refusal: Response?
    private var stream: EventStream?

    init(_ connection: OpaquePointer, admission: Admission) {
        self.connection = connection
        self.admission = admission
    }

    func begin(declaredBytes: Int?) -> MHD_Result {
        if case .refuse(let response) = admission { return send(response) }
        guard declaredBytes ?? 0 <= mostBytes else { return send(tooLarge) }
        if case .spool(let path, _, _) = admission {
            _ = FileManager.default.createFile(atPath: path, contents: nil)
            spool = FileHandle(forWritingAtPath: path)
            guard spool != nil else { return send(noRoom) }
        }
        return http_yes
    }

    /// An empty chunk ends the body.
    func receive(_ chunk: UnsafeRawBufferPointer) -> MHD_Result {
        guard !chunk.isEmpty else { return send(refusal ?? respond()) }
        received += chunk.count
        if received > mostBytes { refusal = tooLarge }
        guard refusal == nil else { return received - mostBytes > 1_000_000 ? http_no : http_yes }
        do { if let spool { try spool.write(contentsOf: Data(chunk)) } else { body += chunk } } catch {
            refusal = noRoom
        }
        return http_yes
    }

    func end() {
        stream?.close()
        if spool != nil, case .spool(let path, _, _) = admission { try? FileManager.default.removeItem(atPath: path) }
    }

    private var mostBytes: Int {
        switch admission {
        case .refuse: 0
        case .accept(let limit, _), .spool(_, let limit, _): limit
        }
    }

    private var tooLarge: Response {
        let limit = mostBytes < 1_000_000 ? "\(mostBytes / 1000) kB" : "\(mostBytes / 1_000_000) MB"
        return .text("That is too large. The limit here is \(limit).", status: 413)
    }

    private var noRoom: Response { .text("The upload could not be stored. Free some disk space.", status: 507) }

    private func respond() -> Response {
        switch admission {
        case .refuse(let response): return response
        case .accept(_, let handler): return handler(body)
        case .spool(_, _, let handler):
            spool = nil
            return handler()
        }
    }

    private func send(_ response: Response) -> MHD_Result {
        let made: OpaquePointer?
        switch response.body {
        case .bytes(let bytes):
            made = bytes.withUnsafeBytes {
                MHD_create_response_from_buffer($0.count, .init(mutating: $0.baseAddress), http_copy_buffer)
            }
        case .file(let file):
            made = MHD_create_response_from_fd64((try? file.seekToEnd()) ?? 0, dup(file.fileDescriptor))
        case .stream(let stream): made = makeResponse(streaming: stream)
        }
        guard let made else { return http_no }
        defer { MHD_destroy_response(made) }
        for (name, value) in response.headers { MHD_add_response_header(made, name, value) }
        return MHD_queue_response(connection, UInt32(clamping: response.status), made)
    }

    private func makeResponse(streaming stream: EventStream) -> OpaquePointer? {
        self.stream = stream
        // A small buffer soon fills behind a stalled screen, and the idle time-out then drops it.
        Socket.set(socket_of_connection(connection), SOL_SOCKET, SO_SNDBUF, 8192)
        let unknownSize = UInt64.max
        return MHD_create_response_from_callback(
            unknownSize, 8192,
            { context, _, buffer, capacity in
                let endOfStream = -1
                guard let context,
                    let bytes = Unmanaged<EventStream>.fromOpaque(context).takeUnretainedValue().next(atMost: capacity)
                else { return endOfStream }
                UnsafeMutableRawBufferPointer(start: buffer, count: capacity).copyBytes(from: bytes)
                return bytes.count
            },
            Unmanaged.passRetained(stream).toOpaque(),
            { context in context.map { Unmanaged<EventStream>.fromOpaque($0).release() } })
    }
}

extension RequestHead {
    init(_ connection: OpaquePointer, method: String, path: String) {
        func values(_ kind: MHD_ValueKind) -> [String: String] {
            var values: [String: String] = [:]
            let collect: MHD_KeyValueIterator = { context, kind, key, value in
                guard let name = key.map(String.init(cString:)) else { return http_yes }
                context?.assumingMemoryBound(to: [String: String].self)
                    .pointee[kind == http_headers ? name.lowercased() : name] = value.map(String.init(cString:)) ?? ""
                return http_yes
            }
            _ = withUnsafeMutablePointer(to: &values) { MHD_get_connection_values(connection, kind, collect, $0) }
            return values
        }
        self.init(
            method: method, path: path, query: values(http_query), headers: values(http_headers),
            cookies: values(http_cookies), peer: Network.text(of: peer_of_connection(connection)) ?? "")
    }
}
