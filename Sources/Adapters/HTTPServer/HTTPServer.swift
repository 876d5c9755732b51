internal import CMicroHTTPD
import Foundation
import Quantities
import Synchronization

/// libmicrohttpd with a thread for each connection, so that a slow handler or screen holds up nobody else.
///
/// It accepts connections itself, which lets it refuse them with a message, and move between loopback and the whole
/// network without dropping any. It serves until the process ends.
public final class HTTPServer: @unchecked Sendable {
    private let admit: @Sendable (RequestHead) -> Admission
    private let connections = Mutex<[String: Int]>([:])
    private let queue = DispatchQueue(label: "accept")
    // Touched only on `queue`.
    private var daemon: OpaquePointer?
    private var listener: (source: any DispatchSourceRead, closed: DispatchSemaphore)?

    public init(admit: @escaping @Sendable (RequestHead) -> Admission) { self.admit = admit }

    /// Returns the port. Call it again to change where the server listens.
    @discardableResult
    public func listen(port: Int, onAllAddresses: Bool) throws -> Int {
        stopListening()
        let (descriptor, port) = try Socket.listening(port: port, onAllAddresses: onAllAddresses)
        try queue.sync {
            daemon = daemon ?? startDaemon()
            guard daemon != nil else { throw Problem("The web server could not start. Check the limit on open files.") }
            let source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
            let closed = DispatchSemaphore(value: 0)
            source.setEventHandler { [self] in while acceptConnection(on: descriptor) {} }
            source.setCancelHandler {
                close(descriptor)
                closed.signal()
            }
            source.resume()
            listener = (source, closed)
        }
        return port
    }

    private func stopListening() {
        let closed: DispatchSemaphore? = queue.sync {
            defer { listener = nil }
            listener?.source.cancel()
            return listener?.closed
        }
        closed?.wait()
    }

    private func acceptConnection(on listener: Int32) -> Bool {
        var address = sockaddr_in()
        return Socket.withGeneric(&address) { address, size in
            let client = accept(listener, address, &size)
            guard client >= 0 else { return false }
            Socket.prepare(client)
            let peer = Network.text(of: address) ?? ""
            if !reserveConnection(for: peer) {
                refuse(client)
            } else if MHD_add_connection(daemon, client, address, size) != http_yes {
                releaseConnection(for: peer)
            }
            return true
        }
    }

    private func reserveConnection(for peer: String) -> Bool {
        connections.withLock { open in
            let isLocal = peer.hasPrefix("127.")
            let limit = ServerLimits.connections - (isLocal ? 0 : ServerLimits.connectionsPerAddress)
            guard open.values.reduce(0, +) < limit,
                isLocal || open[peer, default: 0] < ServerLimits.connectionsPerAddress
            else { return false }
            open[peer, default: 0] += 1
            return true
        }
    }

    private func releaseConnection(for peer: String) {
        connections.withLock { open in open[peer] = open[peer].flatMap { $0 > 1 ? $0 - 1 : nil } }
    }

    private func refuse(_ client: Int32) {
        let text = "Too many connections to paincave are open. Close some tabs and try again.\n"
        let response = """
            HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nContent-Length: \(text.utf8.count)\r\n\
            Retry-After: 5\r\nConnection: close\r\n\r\n\(text)
            """
        _ = write(client, response, response.utf8.count)
        shutdown(client, Int32(SHUT_WR))
        // Closing with the request unread would reset the connection before the message is seen.
        queue.asyncAfter(deadline: .now() + 0.1) { close(client) }
    }

    private func startDaemon() -> OpaquePointer? {
        signal(SIGPIPE, SIG_IGN)
        return start_http_daemon(
            { server, connection, path, method, _, data, size, slot in
                guard let server, let connection, let path, let method, let size, let slot else { return http_no }
                guard let transaction = slot.pointee else {
                    let head = RequestHead(connection, method: String(cString: method), path: String(cString: path))
                    let admission = Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue().admit(head)
                    let transaction = Transaction(connection, admission: admission)
                    slot.pointee = Unmanaged.passRetained(transaction).toOpaque()
                    return transaction.begin(declaredBytes: head.headers["content-length"].flatMap { Int($0) })
                }
                defer { size.pointee = 0 }
                return Unmanaged<Transaction>.fromOpaque(transaction).takeUnretainedValue()
                    .receive(UnsafeRawBufferPointer(start: data, count: size.pointee))
            },
            { _, _, slot, _ in
                if let transaction = slot?.pointee {
                    Unmanaged<Transaction>.fromOpaque(transaction).takeRetainedValue().end()
                }
                slot?.pointee = nil
            },
            { server, connection, _, code in
                guard let server, code == http_closed else { return }
                Unmanaged<HTTPServer>.fromOpaque(server).takeUnretainedValue()
                    .releaseConnection(for: Network.text(of: peer_of_connection(connection)) ?? "")
            },
            Unmanaged.passRetained(self).toOpaque(), UInt32(ServerLimits.idleSeconds), ServerLimits.headerBytes)
    }
}
