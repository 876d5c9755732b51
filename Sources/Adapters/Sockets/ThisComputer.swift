import Foundation
import HTTPMessages
import Seams

#if os(macOS)
    import SystemConfiguration
#endif

package enum ThisComputer {
    /// Bridges of containers and tunnels of VPNs are no way in for a phone.
    private static let virtualInterfacePrefixes = ["docker", "br-", "virbr", "tun", "utun", "wg"]

    /// IPv4, without loopback. Those of virtual interfaces come last.
    package static var addresses: [String] {
        let outer = interfaces.filter { !$0.address.isLoopback }
        let inOrder = outer.filter { !$0.isVirtual } + outer.filter(\.isVirtual)
        return inOrder.map(\.address.address)
    }

    /// IPv4, with loopback, and without those of virtual interfaces.
    package static var interfaceAddresses: [InterfaceAddress] {
        interfaces.filter { !$0.isVirtual }.map(\.address)
    }

    package static func has(address: String) -> Bool {
        RequestHead.isLoopback(address) || address == "0.0.0.0" || addresses.contains(address)
    }

    private static var interfaces: [(address: InterfaceAddress, isVirtual: Bool)] {
        var list: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&list) == 0, let first = list else { return [] }
        defer { freeifaddrs(list) }

        return sequence(first: first, next: { $0.pointee.ifa_next }).compactMap { interface in
            guard let text = Socket.text(of: interface.pointee.ifa_addr) else { return nil }
            let name = String(cString: interface.pointee.ifa_name)
            let index = Int(if_nametoindex(name))
            let address = InterfaceAddress(index: index, address: text, isLoopback: RequestHead.isLoopback(text))
            return (address, virtualInterfacePrefixes.contains(where: name.hasPrefix))
        }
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
