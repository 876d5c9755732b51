import Foundation

/// A TCP connection for small messages that must not wait. Use it only on the queue that it was given.
///
/// It never blocks and keeps nothing back: a peer that has let the system's buffer fill up is dropped.
package final class Connection {
    private static let readSize = 4096
    private static let sendBufferBytes: Int32 = 65_536
    private static let secondsIdleToProbe: Int32 = 3
    private static let secondsBetweenProbes: Int32 = 2
    private static let probesToGiveUp: Int32 = 3
    private static let secondsUnansweredToGiveUp: Int32 = 10

    package var onBytes: ([UInt8]) -> Void = { _ in }
    /// Called once, however it ends.
    package var onClose: () -> Void = {}

    private let descriptor: Int32
    private let readable: any DispatchSourceRead
    private var isOpen = true

    package init(descriptor: Int32, queue: DispatchQueue) {
        self.descriptor = descriptor
        Self.tune(descriptor)
        readable = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        readable.setEventHandler { [weak self] in
            self?.receive()
        }
        readable.setCancelHandler {
            Foundation.close(descriptor)
        }
        readable.resume()
    }

    deinit {
        readable.cancel()
    }

    package func send(_ bytes: [UInt8]) {
        guard isOpen else { return }
        if Foundation.send(descriptor, bytes, bytes.count, Int32(MSG_NOSIGNAL)) != bytes.count {
            close()
        }
    }

    package func close() {
        guard isOpen else { return }
        isOpen = false
        readable.cancel()
        onClose()
    }

    /// One read at a time, so that a peer that floods us takes turns with the others.
    private func receive() {
        guard isOpen else { return }
        var buffer = [UInt8](repeating: 0, count: Self.readSize)
        let count = read(descriptor, &buffer, buffer.count)
        if count > 0 {
            onBytes(Array(buffer.prefix(count)))
        } else if count == 0 || (errno != EAGAIN && errno != EINTR) {
            close()
        }
    }

    /// A peer that has vanished is noticed within about ten seconds, whether or not we are sending.
    private static func tune(_ descriptor: Int32) {
        func setTCP(_ option: Int32, to value: Int32) {
            Socket.set(option, to: value, on: descriptor, level: Int32(IPPROTO_TCP))
        }

        Socket.set(SO_SNDBUF, to: sendBufferBytes, on: descriptor)
        Socket.set(SO_KEEPALIVE, to: 1, on: descriptor)
        setTCP(TCP_NODELAY, to: 1)
        setTCP(TCP_KEEPINTVL, to: secondsBetweenProbes)
        setTCP(TCP_KEEPCNT, to: probesToGiveUp)
        #if os(Linux)
            setTCP(TCP_KEEPIDLE, to: secondsIdleToProbe)
            setTCP(TCP_USER_TIMEOUT, to: secondsUnansweredToGiveUp * 1000)
        #else
            setTCP(TCP_KEEPALIVE, to: secondsIdleToProbe)
            setTCP(TCP_RXT_CONNDROPTIME, to: secondsUnansweredToGiveUp)
        #endif
    }
}
