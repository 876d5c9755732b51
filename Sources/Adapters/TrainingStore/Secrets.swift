/// Pairings and keys. They have a file of their own, which no backup includes.
public final class Secrets: Sendable {
    public struct Screen: Equatable, Sendable {
        public let id: String
        public let name: String
        public let pairedAt: Int
    }

    public enum Key: String, Sendable { case intervals, shortcut }

    let database: Database

    public init(_ folder: DataFolder) throws {
        database = try .open(folder.path("secrets.sqlite"), migrations: Schema.secrets)
    }

    public func isNetworkOpen() throws -> Bool {
        try database.first("SELECT is_open FROM network") { $0.bool() } ?? false
    }

    public func setNetworkOpen(_ isOpen: Bool) throws {
        try database.run("INSERT OR REPLACE INTO network VALUES (1, \(isOpen))")
    }

    public func pairingCode(validAt time: Int) throws -> (code: String, expiresAt: Int)? {
        try database.first(
            "SELECT code, expires_at FROM pairing_code WHERE expires_at > \(time) ORDER BY expires_at DESC"
        ) {
            ($0.text(), $0.int())
        }
    }

    public func addPairingCode(_ code: String, now: Int, expiresAt: Int) throws {
        try database.run("DELETE FROM pairing_code WHERE expires_at <= \(now)")
        try database.run("INSERT OR REPLACE INTO pairing_code VALUES (\(code), \(expiresAt))")
    }

    /// Uses the code up. False if it is unknown or has expired.
    public func pairScreen(code: String, id: String, token: String, name: String, now: Int) throws -> Bool {
        try database.transaction {
            guard try database.run("DELETE FROM pairing_code WHERE code = \(code) AND expires_at > \(now)") > 0
            else { return false }
            try database.run(
                "INSERT INTO screen (id, token, name, paired_at) VALUES (\(id), \(token), \(name), \(now))")
            return true
        }
    }

    public func key(_ kind: Key, of person: Int) throws -> (value: String, since: Int)? {
        try database.first("SELECT value, since FROM key WHERE person = \(person) AND kind = \(kind.rawValue)") {
            ($0.text(), $0.int())
        }
    }

    /// A key that takes another's place keeps its `since`, so that nothing waiting is forgotten.
    public func setKey(_ kind: Key, to value: String?, of person: Int, now: Int) throws {
        try database.execute(script: "PRAGMA secure_delete = ON")
        try database.run(
            value == nil
                ? "DELETE FROM key WHERE person = \(person) AND kind = \(kind.rawValue)"
                : "INSERT INTO key VALUES (\(person), \(kind.rawValue), \(value), \(now)) ON CONFLICT DO UPDATE SET value = excluded.value"
        )
    }

    public func person(withShortcutToken token: String) throws -> Int? {
        try database.first("SELECT person FROM key WHERE kind = 'shortcut' AND value = \(token)") { $0.int() }
    }

    public func screenID(forToken token: String) throws -> String? {
        try database.first("SELECT id FROM screen WHERE token = \(token) AND NOT is_revoked") { $0.text() }
    }

    public func screens() throws -> [Screen] {
        try database.all("SELECT id, name, paired_at FROM screen WHERE NOT is_revoked ORDER BY paired_at") {
            Screen(id: $0.text(), name: $0.text(), pairedAt: $0.int())
        }
    }

    public func setScreen(_ id: String, isRevoked: Bool) throws {
        try database.run("UPDATE screen SET is_revoked = \(isRevoked) WHERE id = \(id)")
    }
}
