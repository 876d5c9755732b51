internal import CMicroHTTPD
import Foundation
import HTTPMessages
import Quantities
import Seams
import Sockets
import Synchronization

/// libmicrohttpd with a thread for each connection, so that a slow handler or screen holds up nobody else.
///
/// It accepts connections itself, which lets it refuse them with a message, and move between loopback and the whole
/// network without dropping any. A connection that it has accepted is served until the process ends.
public final class HTTPServer: Listener, @unchecked Sendable {
    private struct Acceptor {
        let source: any DispatchSourceRead
        let closed: DispatchSemaphore
    }

    private static let headerBytes = 32_768
    /// A connection that neither sends nor takes a byte for this long is dropped.
    private static let idleSeconds: UInt32 = 10

    private let admit = Mutex<(@Sendable (RequestHead) -> Admission)?>(nil)
    private let connections = Mutex(ConnectionCount())
    private let queue = DispatchQueue(label: "accept")
    /// Nil for plain HTTP.
    private let credential: (@Sendable () -> Credential)?
    // Touched only on `queue`.
    private var daemon: OpaquePointer?
    private var credentialOfDaemon: Credential?
    private var acceptor: Acceptor?

    /// With `credential` it speaks HTTPS, and asks for the certificate at each new connection.
    public init(credential: (@Sendable () -> Credential)? = nil) {
        self.credential = credential
    }

    public var hostName: String { ThisComputer.hostName }
    public var addresses: [String] { ThisComputer.addresses }

    public func listen(
        port: Int,
        onAllAddresses: Bool,
        admit: @escaping @Sendable (RequestHead) -> Admission
    ) throws -> Int {
        stopListening()
        self.admit.withLock { $0 = admit }
        let socket = try Socket.listening(
            port: port, onAllAddresses: onAllAddresses, option: credential == nil ? "--port" : "--https-port")
        try queue.sync {
            startDaemonIfNeeded()
            guard daemon != nil else { throw Problem("The web server could not start. Check the limit on open files.") }
            acceptor = startAccepting(on: socket.descriptor)
        }
        return socket.port
    }

    /// Returns once the port is free again.
    public func stopListening() {
        let stopped = queue.sync { acceptor.take() }
        stopped?.source.cancel()
        stopped?.closed.wait()
    }

    // MARK: Connections

    private func startAccepting(on descriptor: Int32) -> Acceptor {
        let source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        let closed = DispatchSemaphore(value: 0)
        source.setEventHandler { [self] in
            while acceptConnection(on: descriptor) {}
        }
        source.setCancelHandler {
            close(descriptor)
            closed.signal()
        }
        source.resume()
        return Acceptor(source: source, closed: closed)
    }

    /// False when no more are waiting.
    private func acceptConnection(on listener: Int32) -> Bool {
        var address = sockaddr_in()
        return Socket.withGeneric(&address) { address, size in
            let client = accept(listener, address, &size)
            guard client >= 0 else { return false }
            Socket.prepare(client)
            let peer = Socket.text(of: address) ?? ""
            guard connections.withLock({ $0.reserve(for: peer) }) else {
                refuse(client)
                return true
            }
            startDaemonIfNeeded()
            if MHD_add_connection(daemon, client, address, size) != http_yes {
                connections.withLock { $0.release(for: peer) }
            }
            return true
        }
    }

    private func refuse(_ client: Int32) {
        let text = "Too many connections to paincave are open. Close some tabs and try again.\n"
        let response = """
            HTTP/1.1 503 Service Unavailable\r
            Content-Type: text/plain\r
            Content-Length: \(text.utf8.count)\r
            Retry-After: 5\r
            Connection: close\r
            \r
            \(text)
            """
        _ = write(client, response, response.utf8.count)
        shutdown(client, Int32(SHUT_WR))
        // Closing with the request unread would reset the connection before the message is seen.
        queue.asyncAfter(deadline: .now() + 0.1) { close(client) }
    }

    // MARK: libmicrohttpd's callbacks

    /// A daemon keeps the certificate that it started with, so a renewed one gets a new daemon. The old one goes on
    /// serving its connections.
    private func startDaemonIfNeeded() {
        let wanted = credential?()
        guard daemon == nil || wanted != credentialOfDaemon else { return }
        signal(SIGPIPE, SIG_IGN)
        let started = start_http_daemon(
            Self.onRequestData,
            Self.onRequestEnd,
            Self.onConnectionChange,
            Unmanaged.passRetained(self).toOpaque(),
            Self.idleSeconds,
            Self.headerBytes,
            wanted.flatMap { strdup($0.certificate) },
            wanted.flatMap { strdup($0.key) }
        )
        daemon = started ?? daemon
        credentialOfDaemon = wanted
    }

    private static func server(at pointer: UnsafeMutableRawPointer) -> HTTPServer {
        Unmanaged<HTTPServer>.fromOpaque(pointer).takeUnretainedValue()
    }

    /// Called first with the head alone, then with each piece of the body, and last with an empty piece. `slot` is
    /// ours to keep the request's `Transaction` in.
    private static var onRequestData: MHD_AccessHandlerCallback {
        { server, connection, path, method, version, data, size, slot in
            guard let server, let connection, let size, let slot else { return http_no }
            guard let path, let method, let version else { return http_no }
            if let kept = slot.pointee {
                let piece = UnsafeRawBufferPointer(start: data, count: size.pointee)
                // Zero says that all of it has been taken.
                defer { size.pointee = 0 }
                return Unmanaged<Transaction>.fromOpaque(kept).takeUnretainedValue().receive(piece)
            }
            guard let admit = HTTPServer.server(at: server).admit.withLock({ $0 }) else { return http_no }
            var head = RequestHead(connection, method: String(cString: method), path: String(cString: path))
            head.version = String(cString: version)
            head.cameOverTLS = HTTPServer.server(at: server).credential != nil
            let transaction = Transaction(connection, admission: admit(head))
            slot.pointee = Unmanaged.passRetained(transaction).toOpaque()
            return transaction.begin(declaredBytes: head.headers["content-length"].flatMap { Int($0) })
        }
    }

    private static var onRequestEnd: MHD_RequestCompletedCallback {
        { _, _, slot, _ in
            guard let kept = slot?.pointee else { return }
            Unmanaged<Transaction>.fromOpaque(kept).takeRetainedValue().end()
            slot?.pointee = nil
        }
    }

    private static var onConnectionChange: MHD_NotifyConnectionCallback {
        { server, connection, _, change in
            guard let server, change == http_closed else { return }
            let peer = Socket.text(of: peer_of_connection(connection)) ?? ""
            HTTPServer.server(at: server).connections.withLock { $0.release(for: peer) }
        }
    }
}
