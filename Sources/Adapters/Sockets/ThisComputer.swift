import Foundation
import HTTPMessages

#if os(macOS)
    import SystemConfiguration
#endif

package enum ThisComputer {
    /// Bridges of containers and tunnels of VPNs are no way in for a phone.
    private static let virtualInterfacePrefixes = ["docker", "br-", "virbr", "tun", "utun", "wg"]

    /// IPv4, without loopback. Those of virtual interfaces come last.
    package static var addresses: [String] {
        var list: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&list) == 0, let first = list else { return [] }
        defer { freeifaddrs(list) }

        var real: [String] = []
        var virtual: [String] = []
        for interface in sequence(first: first, next: { $0.pointee.ifa_next }) {
            guard let address = Socket.text(of: interface.pointee.ifa_addr), !RequestHead.isLoopback(address) else {
                continue
            }
            let name = String(cString: interface.pointee.ifa_name)
            if virtualInterfacePrefixes.contains(where: name.hasPrefix) {
                virtual.append(address)
            } else {
                real.append(address)
            }
        }
        return real + virtual
    }

    /// What stands before ".local".
    package static var hostName: String {
        #if os(macOS)
            // Bonjour answers to this name. The other may be whatever the router has given.
            if let name = SCDynamicStoreCopyLocalHostName(nil) {
                return (name as String).lowercased()
            }
        #endif
        return firstLabelOfHostName
    }

    /// `ProcessInfo.hostName` would wait for DNS.
    private static var firstLabelOfHostName: String {
        var buffer = [CChar](repeating: 0, count: 256)
        gethostname(&buffer, buffer.count - 1)
        let bytes = buffer.map(UInt8.init(bitPattern:))
        let label = bytes.prefix { $0 != 0 && $0 != UInt8(ascii: ".") }
        return String(decoding: label, as: UTF8.self).lowercased()
    }
}
