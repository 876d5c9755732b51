import DataFiles
import People
import Quantities

/// Pairings, keys and certificates. They have a file of their own, which no backup includes. Times are Unix times.
public final class Secrets: Sendable {
    /// The raw values are stored.
    public enum KeyKind: String, Sendable {
        case intervals, shortcut, concept2
        /// The name of the time zone of the screen that gave that token.
        case concept2Zone = "concept2_zone"
    }

    public struct Key: Sendable {
        public let value: String
        /// When the person first gave one of its kind.
        public let since: Int
    }

    let database: Database

    public init(_ folder: DataFolder, unreadable: UnreadableRecords) throws {
        let migrations = SecretsSchema.migrations(in: folder, unreadable: unreadable)
        database = try .open(.secrets(in: folder), migrations: migrations)
        try database.execute(script: "PRAGMA secure_delete = ON")
    }

    // MARK: The network

    public func isNetworkOpen() throws -> Bool {
        try database.hasRow("SELECT 1 FROM network WHERE is_open")
    }

    public func setNetworkOpen(_ isOpen: Bool) throws {
        try database.run("INSERT OR REPLACE INTO network (only_row, is_open) VALUES (1, \(isOpen))")
    }

    // MARK: Screens

    /// The one that lasts longest, if it is still good at that time.
    public func pairingCode(validAt time: Int) throws -> String? {
        let query: SQL = "SELECT code FROM pairing_code WHERE expires_at > \(time) ORDER BY expires_at DESC"
        return try database.first(query) { $0["code"] }
    }

    public func addPairingCode(_ code: String, now: Int, expiresAt: Int) throws {
        try database.write {
            try database.run("DELETE FROM pairing_code WHERE expires_at <= \(now)")
            try database.run("INSERT OR REPLACE INTO pairing_code (code, expires_at) VALUES (\(code), \(expiresAt))")
        }
    }

    /// Uses the code up. False if it is unknown or has expired.
    public func add(_ screen: PairedScreen, token: String, spending code: String) throws -> Bool {
        try database.write {
            let spent = try database.run(
                "DELETE FROM pairing_code WHERE code = \(code) AND expires_at > \(screen.pairedAt)"
            )
            guard spent > 0 else { return false }
            let columns: Columns = [
                "id": screen.id, "token": token, "name": screen.name, "paired_at": screen.pairedAt,
                "secure_host": screen.secureHost,
            ]
            try database.run("INSERT INTO screen \(columns.forInsert)")
            return true
        }
    }

    public func screenID(forToken token: String) throws -> ScreenID? {
        let query: SQL = "SELECT id FROM screen WHERE \(token) IN (token, secure_token) AND NOT is_revoked"
        return try database.first(query) { $0["id"] }
    }

    /// In place of any earlier one of that screen.
    public func setTicket(_ ticket: String, of screen: ScreenID, expiresAt: Int) throws {
        try database.run("UPDATE screen SET ticket = \(ticket), ticket_expires_at = \(expiresAt) WHERE id = \(screen)")
    }

    /// Uses the ticket up. False if it is unknown, has expired, or is a revoked screen's.
    public func setSecureToken(_ token: String, host: String, spending ticket: String, now: Int) throws -> Bool {
        let changed = try database.run(
            """
            UPDATE screen SET secure_token = \(token), secure_host = \(host), ticket = NULL
            WHERE ticket = \(ticket) AND ticket_expires_at > \(now) AND NOT is_revoked
            """
        )
        return changed > 0
    }

    public func screens() throws -> [PairedScreen] {
        try database.all("SELECT * FROM screen WHERE NOT is_revoked ORDER BY paired_at") { row in
            PairedScreen(id: row["id"], name: row["name"], pairedAt: row["paired_at"], secureHost: row["secure_host"])
        }
    }

    /// Revoking also voids every pairing code, because the screen may have been shown any of them.
    public func setRevoked(_ isRevoked: Bool, _ id: ScreenID) throws {
        try database.write {
            try database.run("UPDATE screen SET is_revoked = \(isRevoked) WHERE id = \(id)")
            if isRevoked {
                try database.run("DELETE FROM pairing_code")
            }
        }
    }

    // MARK: Keys

    public func key(_ kind: KeyKind, of person: PersonUID) throws -> Key? {
        let query: SQL = "SELECT value, since FROM key WHERE person_uid = \(person) AND kind = \(kind.rawValue)"
        return try database.first(query) { Key(value: $0["value"], since: $0["since"]) }
    }

    /// A key that takes another's place keeps its `since`, so that nothing waiting is forgotten.
    public func setKey(_ kind: KeyKind, to value: String, of person: PersonUID, now: Int) throws {
        let columns: Columns = ["person_uid": person, "kind": kind.rawValue, "value": value, "since": now]
        try database.run("INSERT INTO key \(columns.forInsert) ON CONFLICT DO UPDATE SET value = excluded.value")
    }

    public func removeKey(_ kind: KeyKind, of person: PersonUID) throws {
        try database.run("DELETE FROM key WHERE person_uid = \(person) AND kind = \(kind.rawValue)")
    }

    public func owner(ofShortcutToken token: String) throws -> PersonUID? {
        let query: SQL = "SELECT person_uid FROM key WHERE kind = \(KeyKind.shortcut.rawValue) AND value = \(token)"
        return try database.first(query) { $0["person_uid"] }
    }

    /// Everyone who has a key of any kind.
    public func keyOwners() throws -> [PersonUID] {
        try database.all("SELECT DISTINCT person_uid FROM key") { $0["person_uid"] }
    }

    /// For someone who is here under a new uid. A key that they have under the new one stays, and the older one goes:
    /// left behind, it could not be removed, and the next restore would bring it back.
    public func moveKeys(from old: PersonUID, to new: PersonUID) throws {
        try database.write {
            try database.run("UPDATE OR IGNORE key SET person_uid = \(new) WHERE person_uid = \(old)")
            try database.run("DELETE FROM key WHERE person_uid = \(old)")
            try database.run("UPDATE OR REPLACE broadcast SET person_uid = \(new) WHERE person_uid = \(old)")
        }
    }
}
