import HTTPMessages

/// The open connections, by address.
struct ConnectionCount {
    private static let most = 200
    /// So many are also kept free for this computer, so that nothing on the network can lock it out.
    private static let mostPerAddress = 40

    private var open: [String: Int] = [:]

    /// False if there is no room for another.
    mutating func reserve(for peer: String) -> Bool {
        guard hasRoom(for: peer) else { return false }
        open[peer, default: 0] += 1
        return true
    }

    mutating func release(for peer: String) {
        let left = open[peer, default: 0] - 1
        open[peer] = left > 0 ? left : nil
    }

    private func hasRoom(for peer: String) -> Bool {
        let total = open.values.reduce(0, +)
        if RequestHead.isLoopback(peer) {
            return total < Self.most
        }
        return total < Self.most - Self.mostPerAddress && open[peer, default: 0] < Self.mostPerAddress
    }
}
