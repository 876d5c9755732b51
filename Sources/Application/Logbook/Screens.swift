import People
import Quantities
import Synchronization
import TrainingStore

/// Which phones, tablets and TVs may come in. None of it touches the history's database.
public final class Screens: Sendable {
    public struct Pair: Sendable {
        let code: String
        let screenName: String
        /// Wrong guesses are counted by it.
        let address: String
        /// The name that it has asked for, if it pairs over HTTPS.
        let secureHost: String?

        public init(code: String, screenName: String, address: String, secureHost: String? = nil) {
            self.code = code
            self.screenName = screenName
            self.address = address
            self.secureHost = secureHost
        }
    }

    public enum PairingError: Error {
        /// Or used, or too old.
        case wrongCode
        case tooManyGuesses
    }

    private static let ticketLength = 32
    private static let ticketLifeSeconds = 60

    private let household: Household
    private let secrets: Secrets
    private let guesses = Mutex(GuessLimit())

    public init(of household: Household) throws {
        self.household = household
        secrets = try household.secrets()
    }

    /// Whether the hub was last left open to the network.
    public func isNetworkOpen() throws -> Bool {
        try secrets.isNetworkOpen()
    }

    public func setNetworkOpen(_ isOpen: Bool) throws {
        try secrets.setNetworkOpen(isOpen)
    }

    public func paired() throws -> [PairedScreen] {
        try secrets.screens()
    }

    /// Nil for a token that is unknown or revoked, or that must not come that way.
    public func screen(withToken token: String, overHTTPS: Bool) throws -> ScreenID? {
        guard AccessToken.isGood(token, overHTTPS: overHTTPS) else { return nil }
        return try secrets.screenID(forToken: token)
    }

    /// Gives the same code again while most of its time is left.
    public func pairingCode() throws -> String {
        let now = household.clock.unixTime
        if let current = try secrets.pairingCode(validAt: now + PairingCode.leastSecondsLeftToShow) {
            return current
        }
        let code = PairingCode.random()
        try secrets.addPairingCode(code, now: now, expiresAt: now + PairingCode.lifeSeconds)
        return code
    }

    /// Returns the token that the screen shows from now on.
    public func pair(_ command: Pair) throws -> String {
        let now = household.clock.unixTime
        let screen = PairedScreen(
            id: .random(), name: command.screenName, pairedAt: now, secureHost: command.secureHost)
        let token = AccessToken.random(isSecure: command.secureHost != nil)
        // The lock is held over the attempt, so that guesses sent at once cannot pass the count together.
        try guesses.withLock { guesses in
            guard guesses.allowsGuess(from: command.address, at: now) else { throw PairingError.tooManyGuesses }
            guard try secrets.add(screen, token: token, spending: command.code) else {
                guesses.noteMiss(from: command.address, at: now)
                throw PairingError.wrongCode
            }
        }
        return token
    }

    /// What a paired screen shows once over HTTPS, to be given a token there too.
    public func ticketToHTTPS(for screen: ScreenID) throws -> String {
        let ticket = String.random(length: Self.ticketLength)
        try secrets.setTicket(ticket, of: screen, expiresAt: household.clock.unixTime + Self.ticketLifeSeconds)
        return ticket
    }

    /// Nil for a ticket that is wrong, used or too old.
    public func secureToken(forTicket ticket: String, at host: String) throws -> String? {
        let token = AccessToken.random(isSecure: true)
        let isGiven = try secrets.setSecureToken(token, host: host, spending: ticket, now: household.clock.unixTime)
        return isGiven ? token : nil
    }

    public func setRevoked(_ isRevoked: Bool, _ id: ScreenID) throws {
        try secrets.setRevoked(isRevoked, id)
    }

    /// Nil for a token that is unknown or revoked, or that must not come that way.
    public func owner(ofShortcutToken token: String, overHTTPS: Bool) throws -> PersonUID? {
        guard AccessToken.isGood(token, overHTTPS: overHTTPS) else { return nil }
        return try secrets.owner(ofShortcutToken: token)
    }
}
