internal import CMicroHTTPD
import Foundation
import HTTPMessages
import Sockets

/// One request and its response, on the connection's own thread.
final class Transaction {
    /// A refused body is read on for so long, so that the client gets to see the refusal. Then it is cut off.
    private static let mostBytesPastLimit = 1_000_000
    /// A small buffer soon fills behind a stalled screen, and the idle time-out then drops it.
    private static let streamBufferBytes: Int32 = 8192

    private let connection: OpaquePointer
    private let admission: Admission
    private var body: [UInt8] = []
    /// Open from the first byte of an upload until its handler takes the file over.
    private var spool: FileHandle?
    private var receivedBytes = 0
    /// Found while the body was arriving, when libmicrohttpd cannot send it yet.
    private var refusal: Response?
    private var stream: EventStream?

    init(_ connection: OpaquePointer, admission: Admission) {
        self.connection = connection
        self.admission = admission
    }

    func begin(declaredBytes: Int?) -> MHD_Result {
        if case .refuse(let response) = admission {
            return send(response)
        }
        if let declaredBytes, declaredBytes > admission.mostBytes {
            return send(.tooLarge(mostBytes: admission.mostBytes))
        }
        if case .spool(let path, _, _) = admission {
            _ = FileManager.default.createFile(atPath: path, contents: nil)
            spool = FileHandle(forWritingAtPath: path)
            guard spool != nil else { return send(.noRoom) }
        }
        return http_yes
    }

    /// An empty piece ends the body.
    func receive(_ piece: UnsafeRawBufferPointer) -> MHD_Result {
        guard !piece.isEmpty else { return send(refusal ?? respond()) }
        receivedBytes += piece.count
        let excess = receivedBytes - admission.mostBytes
        guard excess <= Self.mostBytesPastLimit else { return http_no }
        if excess > 0 {
            refusal = .tooLarge(mostBytes: admission.mostBytes)
        }
        if refusal == nil {
            keep(piece)
        }
        return http_yes
    }

    /// However the request has ended.
    func end() {
        stream?.close()
        if spool != nil, case .spool(let path, _, _) = admission {
            unlink(path)
        }
    }

    private func keep(_ piece: UnsafeRawBufferPointer) {
        guard let spool else {
            body += piece
            return
        }
        do {
            try spool.write(contentsOf: Data(piece))
        } catch {
            refusal = .noRoom
        }
    }

    private func respond() -> Response {
        switch admission {
        case .refuse(let response):
            return response
        case .accept(_, let handler):
            return handler(body)
        case .spool(_, _, let handler):
            spool = nil
            return handler()
        }
    }

    private func send(_ response: Response) -> MHD_Result {
        guard let made = makeResponse(with: response.body) else { return http_no }
        defer { MHD_destroy_response(made) }
        for (name, value) in response.headers {
            MHD_add_response_header(made, name, value)
        }
        return MHD_queue_response(connection, UInt32(clamping: response.status), made)
    }

    private func makeResponse(with body: Response.Body) -> OpaquePointer? {
        switch body {
        case .bytes(let bytes):
            return bytes.withUnsafeBytes { buffer in
                let start = UnsafeMutableRawPointer(mutating: buffer.baseAddress)
                return MHD_create_response_from_buffer(buffer.count, start, http_copy_buffer)
            }
        case .file(let file):
            guard let size = try? file.seekToEnd() else { return nil }
            // libmicrohttpd closes the descriptor that it is given.
            return MHD_create_response_from_fd64(size, dup(file.fileDescriptor))
        case .stream(let stream):
            self.stream = stream
            Socket.set(SO_SNDBUF, to: Self.streamBufferBytes, on: socket_of_connection(connection))
            return StreamSender.makeResponse(for: stream)
        }
    }
}
