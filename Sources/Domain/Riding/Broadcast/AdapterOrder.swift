/// Which Bluetooth adapter is which outlet, by their addresses.
///
/// It is remembered, because the system may find them in another order at its next start. Each watch would then record
/// the other rider.
public struct AdapterOrder: Equatable, Sendable {
    public private(set) var addresses: [String]

    public init(_ addresses: [String] = []) {
        self.addresses = addresses
    }

    /// A new one takes the place of one that has gone.
    public mutating func takeIn(present: [String]) {
        for address in present where !addresses.contains(address) {
            if let gone = addresses.firstIndex(where: { !present.contains($0) }) {
                addresses[gone] = address
            } else {
                addresses.append(address)
            }
        }
    }

    /// By outlet. One that is missing keeps its place, unless nobody else could be reached by mistake.
    public func inUse(present: [String], hasSecondSeat: Bool) -> [String] {
        guard hasSecondSeat else { return addresses.filter(present.contains) }
        guard let last = addresses.lastIndex(where: present.contains) else { return [] }
        return Array(addresses[...last])
    }
}
