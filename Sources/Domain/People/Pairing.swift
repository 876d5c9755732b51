import Quantities

/// A phone, tablet or TV that has been let in.
public struct PairedScreen: Equatable, Sendable {
    public let id: ScreenID
    public let name: String
    /// Unix time.
    public let pairedAt: Int
    /// The name by which it reaches the hub over HTTPS. Nil if it uses plain HTTP alone.
    public let secureHost: String?

    public init(id: ScreenID, name: String, pairedAt: Int, secureHost: String? = nil) {
        self.id = id
        self.name = name
        self.pairedAt = pairedAt
        self.secureHost = secureHost
    }
}

/// Six digits that pair one screen.
public enum PairingCode {
    public static let lifeMinutes = 10
    public static let lifeSeconds = lifeMinutes * 60
    /// A code is shown again while it has this long left, so that the one on a page does not keep changing.
    public static let leastSecondsLeftToShow = lifeSeconds / 2

    /// May begin with zeros.
    public static func random() -> String {
        String((0..<6).compactMap { _ in "0123456789".randomElement() })
    }
}

/// Counts wrong codes, so that six digits cannot be found by trying.
public struct GuessLimit: Sendable {
    private struct Miss {
        let address: String
        let unixTime: Int
    }

    private static let mostMissesPerAddress = 5
    private static let mostMisses = 20
    private static let secondsRemembered = 600

    private var misses: [Miss] = []

    public init() {}

    /// False once the last ten minutes hold five misses from that address, or twenty from all addresses together.
    public mutating func allowsGuess(from address: String, at unixTime: Int) -> Bool {
        misses.removeAll { unixTime - $0.unixTime >= Self.secondsRemembered }
        let ownMisses = misses.count { $0.address == address }
        return misses.count < Self.mostMisses && ownMisses < Self.mostMissesPerAddress
    }

    /// Counts a wrong code against that address for the next ten minutes.
    public mutating func noteMiss(from address: String, at unixTime: Int) {
        misses.append(Miss(address: address, unixTime: unixTime))
    }
}

extension [PairedScreen] {
    /// A `.local` name that one of them was set up for, and that is served no more.
    public func formerLocalName(served isServed: (String) -> Bool) -> String? {
        compactMap(\.secureHost).first { $0.hasSuffix(".local") && !isServed($0) }
    }
}
