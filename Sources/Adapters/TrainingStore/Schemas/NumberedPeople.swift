import DataFiles
import Quantities
import Riding
import Seams

/// Format 1 of `live.sqlite` and `secrets.sqlite` knew people by their number in `paincave.sqlite`, which holds only
/// as long as that file is the same one.
public enum NumberedPeople {
    /// Migrates whichever of the two is still in format 1. Call it before the history's people can change.
    public static func replaceByUIDs(in folder: DataFolder, unreadable: UnreadableRecords) throws {
        try ifFormat1(.secrets(in: folder)) {
            _ = try Secrets(folder, unreadable: unreadable)
        }
        try ifFormat1(.journal(in: folder)) {
            _ = try RideJournal(folder, unreadable: unreadable)
        }
    }

    /// Those whom the history can still name. A damaged one may name nobody.
    static func read(in folder: DataFolder) throws -> [PersonID: RideTicket.Rider] {
        let file = DatabaseFile.history(in: folder)
        guard file.exists else { return [:] }
        var people: [PersonID: RideTicket.Rider] = [:]
        do {
            let database = try Database(file, isReadOnly: true)
            guard try database.hasRow("SELECT 1 FROM sqlite_schema WHERE name = 'person'") else { return [:] }
            try database.forEachRow("SELECT id, uid, name FROM person") { row in
                let id: PersonID = row["id"]
                people[id] = RideTicket.Rider(uid: row["uid"], name: row["name"])
            }
        } catch let error as StorageError where error.isDamage {
            return [:]
        }
        return people
    }

    private static func ifFormat1(_ file: DatabaseFile, migrate: () throws -> Void) throws {
        guard file.exists else { return }
        do {
            if try Database(file).version(knownUpTo: .max) == 1 {
                try migrate()
            }
        } catch let error as StorageError where error.isDamage {
            // Whatever needs that file refuses it, with the remedy. All else goes on without it.
        }
    }
}
