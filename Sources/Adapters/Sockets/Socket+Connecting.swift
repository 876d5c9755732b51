import Foundation
import Quantities

extension Socket {
    package struct Connected: Sendable {
        package let descriptor: Int32
        /// The other end is on this computer.
        package let isLocal: Bool
    }

    private static let millisecondsToConnect: Int32 = 5000

    /// It waits, for the name and then for the other end.
    package static func connected(to host: String, port: Int) throws(Problem) -> Connected {
        var hints = addrinfo()
        hints.ai_family = AF_INET
        hints.ai_socktype = streamType
        var found: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, String(port), &hints, &found) == 0, let found else {
            throw Problem("Nothing on the network is called \(host).")
        }
        defer { freeaddrinfo(found) }

        let descriptor = socket(AF_INET, streamType, 0)
        prepare(descriptor)
        let failure = connectAndWait(descriptor, to: found.pointee)
        guard failure == 0 else {
            close(descriptor)
            throw Problem("\(host):\(port) cannot be reached: \(String(cString: strerror(failure))).")
        }
        let peer = text(of: found.pointee.ai_addr) ?? ""
        return Connected(descriptor: descriptor, isLocal: ThisComputer.has(address: peer))
    }

    /// Returns the system's number for the error, or 0.
    private static func connectAndWait(_ descriptor: Int32, to address: addrinfo) -> Int32 {
        guard connect(descriptor, address.ai_addr, address.ai_addrlen) == 0 || errno == EINPROGRESS else {
            return errno
        }

        var wait = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        guard poll(&wait, 1, millisecondsToConnect) > 0 else { return ETIMEDOUT }

        var failure: Int32 = 0
        var size = socklen_t(MemoryLayout<Int32>.size)
        getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &failure, &size)
        return failure
    }
}
