import DataFiles
import Quantities

/// `secrets.sqlite`. Times are Unix seconds.
enum SecretsSchema {
    static func migrations(in folder: DataFolder, unreadable: UnreadableRecords) -> [Migration] {
        let second = Migration(name: "0002 keys by uid") { database in
            try keyByUID(database, folder: folder, unreadable: unreadable)
        }
        return [first, second, third, fourth]
    }

    static let first = Migration(
        name: "0001 first release",
        sql: """
            CREATE TABLE screen (
                id TEXT PRIMARY KEY,
                token TEXT NOT NULL UNIQUE,
                name TEXT NOT NULL,
                paired_at INTEGER NOT NULL,
                is_revoked INTEGER NOT NULL DEFAULT 0) STRICT;

            CREATE TABLE key (
                person INTEGER NOT NULL,
                kind TEXT NOT NULL CHECK (kind IN ('intervals', 'shortcut')),
                value TEXT NOT NULL,
                since INTEGER NOT NULL,
                PRIMARY KEY (person, kind)) STRICT;

            CREATE TABLE pairing_code (code TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) STRICT;

            CREATE TABLE network (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), is_open INTEGER NOT NULL) STRICT;
            """
    )

    private static let third = Migration(
        name: "0003 HTTPS",
        sql: """
            CREATE TABLE certificate (
                host_name TEXT PRIMARY KEY,
                root_certificate TEXT NOT NULL,
                root_key TEXT NOT NULL,
                server_certificate TEXT NOT NULL,
                server_key TEXT NOT NULL) STRICT;

            ALTER TABLE screen ADD COLUMN secure_token TEXT;
            ALTER TABLE screen ADD COLUMN secure_host TEXT;
            ALTER TABLE screen ADD COLUMN ticket TEXT;
            ALTER TABLE screen ADD COLUMN ticket_expires_at INTEGER;
            """
    )

    private static let fourth = Migration(
        name: "0004 who broadcasts",
        sql: """
            CREATE TABLE broadcast (
                person_uid TEXT NOT NULL,
                channel TEXT NOT NULL,
                seat INTEGER NOT NULL CHECK (seat >= 0),
                PRIMARY KEY (person_uid, channel)) STRICT;

            CREATE TABLE adapter (outlet INTEGER PRIMARY KEY, address TEXT NOT NULL) STRICT;
            """
    )

    /// A key whose owner is not known is dropped: to guess would be to send one person's rides to another's account.
    private static func keyByUID(_ database: Database, folder: DataFolder, unreadable: UnreadableRecords) throws {
        try database.execute(
            script: """
                PRAGMA secure_delete = ON;
                ALTER TABLE key RENAME TO numbered_key;
                CREATE TABLE key (
                    person_uid TEXT NOT NULL,
                    kind TEXT NOT NULL,
                    value TEXT NOT NULL,
                    since INTEGER NOT NULL,
                    PRIMARY KEY (person_uid, kind)) STRICT;
                """
        )
        let owners: [PersonID] = try database.all("SELECT DISTINCT person FROM numbered_key") { $0["person"] }
        let people = owners.isEmpty ? [:] : try NumberedPeople.read(in: folder)
        for number in owners {
            guard let uid = people[number]?.uid else {
                unreadable.report(.keyWithoutOwner)
                continue
            }
            try database.run(
                "INSERT INTO key SELECT \(uid), kind, value, since FROM numbered_key WHERE person = \(number)"
            )
        }
        try database.execute(script: "DROP TABLE numbered_key")
    }
}
