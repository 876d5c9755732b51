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

        public init(code: String, screenName: String, address: String) {
            self.code = code
            self.screenName = screenName
            self.address = address
        }
    }

    public enum PairingError: Error {
        /// Or used, or too old.
        case wrongCode
        case tooManyGuesses
    }

    private static let tokenLength = 32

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

    /// Nil for a token that is unknown or revoked.
    public func screen(withToken token: String) throws -> ScreenID? {
        try secrets.screenID(forToken: token)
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
        let screen = PairedScreen(id: .random(), name: command.screenName, pairedAt: now)
        let token = String.random(length: Self.tokenLength)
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

    public func setRevoked(_ isRevoked: Bool, _ id: ScreenID) throws {
        try secrets.setRevoked(isRevoked, id)
    }

    /// Nil for a token that is unknown or revoked.
    public func owner(ofShortcutToken token: String) throws -> PersonUID? {
        try secrets.owner(ofShortcutToken: token)
    }
}
