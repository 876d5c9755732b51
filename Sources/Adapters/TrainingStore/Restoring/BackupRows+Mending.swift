import Activities
import Routes
import Workouts

/// A record that cannot be read here is replaced by the backup's.
extension BackupRows {
    public func mendDamagedRecords() throws {
        // One of another length has been cut into parts since, or was not over yet.
        let isSameRecording: SQL = """
            ours.source = theirs.source
            AND (SELECT elapsed_s FROM main.source WHERE id = ours.source)
                = (SELECT elapsed_s FROM backup.source WHERE id = theirs.source)
            """
        try mend("samples", of: "recording", sameIf: isSameRecording) { row in
            _ = try SamplesBlob.recording(in: row["samples"])
        }
        try mend("content", of: "workout", sameIf: "ours.id = theirs.id") { row in
            _ = try RecordCoding.decode(WorkoutRecord.self, from: row["content"])
        }
        try mend("size, content", of: "course", sameIf: "ours.id = theirs.id") { row in
            try CourseTable.checkContent(of: row)
        }
    }

    /// `read` throws for a row that is damaged. Only those that differ from the backup's are read.
    private func mend(_ columns: SQL, of table: SQL, sameIf isSame: SQL, read: (Row) throws -> Void) throws {
        let differing: SQL = """
            SELECT ours.*, ours.rowid AS our_row, theirs.rowid AS their_row
            FROM main.\(table) AS ours JOIN backup.\(table) AS theirs ON \(isSame)
            WHERE (SELECT \(columns) FROM main.\(table) WHERE rowid = ours.rowid)
                <> (SELECT \(columns) FROM backup.\(table) WHERE rowid = theirs.rowid)
            """
        var theirRowsByOurs: [Int: Int] = [:]
        try database.forEachRow(differing) { row in
            do {
                try read(row)
            } catch {
                theirRowsByOurs[row["our_row"]] = row["their_row"] as Int
            }
        }
        for (ours, theirs) in theirRowsByOurs {
            let sound: SQL = "SELECT \(columns) FROM backup.\(table) WHERE rowid = \(theirs)"
            try database.run("UPDATE main.\(table) SET (\(columns)) = (\(sound)) WHERE rowid = \(ours)")
        }
    }
}
