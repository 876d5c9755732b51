import Foundation
import Quantities

public enum Network {
    /// This computer's IPv4 addresses, without loopback.
    public static var addresses: [String] {
        var list: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&list) == 0, let first = list else { return [] }
        defer { freeifaddrs(list) }
        // Bridges of containers and tunnels of VPNs are no way in for a phone, so they come last.
        let virtual = ["docker", "br-", "virbr", "tun", "utun", "wg"]
        let found = sequence(first: first) { $0.pointee.ifa_next }.compactMap { entry -> (String, Bool)? in
            guard let text = text(of: entry.pointee.ifa_addr), !text.hasPrefix("127.") else { return nil }
            return (text, virtual.contains(where: String(cString: entry.pointee.ifa_name).hasPrefix))
        }
        return (found.filter { !$0.1 } + found.filter(\.1)).map(\.0)
    }

    /// The first label of this computer's name. `ProcessInfo.hostName` would wait for DNS.
    public static var hostName: String {
        var name = [UInt8](repeating: 0, count: 256)
        _ = name.withUnsafeMutableBytes { $0.bindMemory(to: CChar.self).baseAddress.map { gethostname($0, 255) } }
        return String(decoding: name.prefix { $0 != 0 && $0 != UInt8(ascii: ".") }, as: UTF8.self).lowercased()
    }

    static func text(of address: UnsafePointer<sockaddr>?) -> String? {
        guard let address, address.pointee.sa_family == sa_family_t(AF_INET) else { return nil }
        let number = address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) { $0.pointee.sin_addr.s_addr }
        return withUnsafeBytes(of: number) { $0.map(String.init).joined(separator: ".") }
    }
}

enum Socket {
    #if os(Linux)
        private static let streamType = Int32(SOCK_STREAM.rawValue)
    #else
        private static let streamType = SOCK_STREAM
    #endif

    /// Port 0 takes any free one.
    static func listening(port: Int, onAllAddresses: Bool) throws(Problem) -> (descriptor: Int32, port: Int) {
        let descriptor = socket(AF_INET, streamType, 0)
        prepare(descriptor)
        set(descriptor, SOL_SOCKET, SO_REUSEADDR, 1)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(clamping: port).bigEndian
        address.sin_addr.s_addr = onAllAddresses ? 0 : UInt32(0x7F00_0001).bigEndian
        let isListening = withGeneric(&address) {
            bind(descriptor, $0, $1) == 0 && listen(descriptor, 128) == 0 && getsockname(descriptor, $0, &$1) == 0
        }
        guard isListening else {
            let cause = String(cString: strerror(errno))
            close(descriptor)
            throw Problem("Port \(port) cannot be opened: \(cause). Choose another with --port.")
        }
        return (descriptor, Int(UInt16(bigEndian: address.sin_port)))
    }

    static func prepare(_ descriptor: Int32) {
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
    }

    static func set(_ descriptor: Int32, _ level: Int32, _ option: Int32, _ value: Int32) {
        withUnsafePointer(to: value) {
            _ = setsockopt(descriptor, level, option, $0, socklen_t(MemoryLayout<Int32>.size))
        }
    }

    static func withGeneric<Result>(
        _ address: inout sockaddr_in, _ body: (UnsafeMutablePointer<sockaddr>, inout socklen_t) -> Result
    ) -> Result {
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        return withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { body($0, &size) }
        }
    }
}
