import Foundation
import Quantities

/// The few calls on IPv4 sockets that servers make themselves.
package enum Socket {
    package struct Listening {
        package let descriptor: Int32
        package let port: Int
    }

    #if os(Linux)
        static let streamType = Int32(SOCK_STREAM.rawValue)
    #else
        static let streamType = SOCK_STREAM
    #endif
    private static let anyAddress: UInt32 = 0
    private static let loopbackAddress: UInt32 = 0x7F00_0001
    private static let backlog: Int32 = 128

    /// Port 0 takes any free one. `option` is the one that chooses another.
    package static func listening(port: Int, onAllAddresses: Bool, option: String) throws(Problem) -> Listening {
        let descriptor = socket(AF_INET, streamType, 0)
        prepare(descriptor)
        set(SO_REUSEADDR, to: 1, on: descriptor)

        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(clamping: port).bigEndian
        address.sin_addr.s_addr = (onAllAddresses ? anyAddress : loopbackAddress).bigEndian
        let isListening = withGeneric(&address) { address, size in
            guard bind(descriptor, address, size) == 0, listen(descriptor, backlog) == 0 else { return false }
            // Fills in the port that was taken.
            return getsockname(descriptor, address, &size) == 0
        }
        guard isListening else {
            let cause = String(cString: strerror(errno))
            close(descriptor)
            throw Problem("Port \(port) cannot be opened: \(cause). Choose another with \(option).")
        }
        return Listening(descriptor: descriptor, port: Int(UInt16(bigEndian: address.sin_port)))
    }

    /// Nil if nobody is waiting.
    package static func accept(on listening: Int32) -> (descriptor: Int32, peer: String)? {
        var address = sockaddr_in()
        return withGeneric(&address) { address, size in
            let client = Foundation.accept(listening, address, &size)
            guard client >= 0 else { return nil }
            prepare(client)
            return (client, text(of: address) ?? "")
        }
    }

    /// It never blocks, and no program that we start inherits it.
    package static func prepare(_ descriptor: Int32) {
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
    }

    package static func set(_ option: Int32, to value: Int32, on descriptor: Int32, level: Int32 = SOL_SOCKET) {
        var value = value
        _ = setsockopt(descriptor, level, option, &value, socklen_t(MemoryLayout<Int32>.size))
    }

    /// Such as "192.168.1.20". Nil for any but an IPv4 address.
    package static func text(of address: UnsafePointer<sockaddr>?) -> String? {
        guard let address, address.pointee.sa_family == sa_family_t(AF_INET) else { return nil }
        let number = address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) { $0.pointee.sin_addr.s_addr }
        let octets = withUnsafeBytes(of: number) { Array($0) }
        return octets.map(String.init).joined(separator: ".")
    }

    /// The system's calls take any kind of address, with its size.
    package static func withGeneric<Result>(
        _ address: inout sockaddr_in,
        _ body: (UnsafeMutablePointer<sockaddr>, inout socklen_t) -> Result
    ) -> Result {
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        return withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { body($0, &size) }
        }
    }
}
