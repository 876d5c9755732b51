import Activities
import DataFiles
import Quantities
import Riding

/// The ride in progress, written each second. It has a file of its own, so that no import can make it wait.
public final class RideJournal: Sendable {
    /// A ride that has not reached the history.
    public enum UnfiledRide: Sendable {
        /// It was interrupted, and can go on.
        case open(SavedRide)
        case finished(FinishedRide)

        /// As far as it has come.
        public var asFinished: FinishedRide {
            switch self {
            case .open(let ride): FinishedRide(ride)
            case .finished(let ride): ride
            }
        }
    }

    public static let capturesKept = 20

    private let database: Database
    /// Reading a long capture must not hold up the seconds of the ride under way.
    private let readers: ReaderPool
    private let unreadable: UnreadableRecords

    public init(_ folder: DataFolder, unreadable: UnreadableRecords) throws {
        let file = DatabaseFile.journal(in: folder)
        self.unreadable = unreadable
        database = try .open(file, migrations: JournalSchema.migrations(in: folder))
        readers = ReaderPool(file)
    }

    // MARK: Writing

    public func write(_ update: JournalUpdate) throws {
        try database.write {
            let ride = try Self.number(of: update.ticket.id, in: database) ?? begin(update)
            // SQLite writes no row that comes out the same, so this costs nothing while they stay as they are.
            try database.run(
                "UPDATE ride SET \(TicketRow.changingColumns(of: update.ticket).forUpdate) WHERE number = \(ride)")

            let progress = try RecordCoding.text(of: RideProgressRecord(update.progress))
            try database.run("INSERT OR REPLACE INTO progress (ride, value) VALUES (\(ride), \(progress))")
            let entry: Columns = [
                "ride": ride,
                "first_sample": update.firstSample,
                "samples": Recording(update.samples).encoded,
                "capture": update.captureLines,
            ]
            try database.run("INSERT INTO entry \(entry.forInsert)")
            if update.isFinished {
                try database.run("UPDATE ride SET state = 'finished' WHERE number = \(ride)")
            }
        }
    }

    /// The ride is safe in the history. Its entries stay for the capture's sake, until newer rides push them out.
    public func markFiled(_ id: ActivityID) throws {
        try database.write {
            try database.run("UPDATE ride SET state = 'filed' WHERE id = \(id)")
            let older: SQL = """
                SELECT number FROM ride WHERE state = 'filed' ORDER BY number DESC LIMIT -1 OFFSET \(Self.capturesKept)
                """
            try database.run("DELETE FROM ride WHERE number IN (\(older))")
        }
    }

    /// See `Store.checkpoint`.
    public func checkpoint() throws {
        try database.checkpoint()
    }

    public func discard(_ id: ActivityID) throws {
        try database.run("DELETE FROM ride WHERE id = \(id)")
    }

    /// Returns the ride's number.
    private func begin(_ update: JournalUpdate) throws -> Int? {
        let plan = try RecordCoding.text(of: RidePlanRecord(update.plan))
        let columns = TicketRow.columns(of: update.ticket) + ["plan": plan, "state": "open"]
        return try database.first("INSERT INTO ride \(columns.forInsert) RETURNING number") { $0["number"] }
    }

    // MARK: Reading

    /// Oldest first. Of a ride that cannot be read whole, whatever seconds can be read count as a finished ride.
    public func unfiledRides() throws -> [UnfiledRide] {
        let query: SQL = """
            SELECT ride.*, value AS progress FROM ride JOIN progress ON ride = number
            WHERE state <> 'filed' ORDER BY number
            """
        let found = try readers.read { reader in
            try reader.all(query) { try unfiledRide(in: $0, reader: reader) }
        }
        return found.compactMap { $0 }
    }

    public func hasCapture(_ id: ActivityID) throws -> Bool {
        try readers.read { try Self.number(of: id, in: $0) != nil }
    }

    /// As JSON Lines. Nil if it is no longer kept.
    public func capture(_ id: ActivityID) throws -> String? {
        try readers.read { reader in
            let json: [UInt8]? = try reader.first("SELECT plan FROM ride WHERE id = \(id)") { $0["plan"] }
            guard let record = unreadable.decode(RidePlanRecord.self, from: json, orReport: .rideInJournal(id)) else {
                return nil
            }
            let ride = try Self.number(of: id, in: reader)
            let lines: [String] = try reader.all("SELECT capture FROM entry WHERE ride = \(ride) ORDER BY id") {
                $0["capture"]
            }
            return CaptureWriter.header(for: record.plan) + lines.joined()
        }
    }

    private static func number(of id: ActivityID, in database: Database) throws -> Int? {
        try database.first("SELECT number FROM ride WHERE id = \(id)") { $0["number"] }
    }

    private func unfiledRide(in row: Row, reader: Database) throws -> UnfiledRide? {
        let ticket = TicketRow.ticket(in: row)
        let recording = try recording(of: ticket.id, number: row["number"], reader: reader)
        guard recording.count > 0 else { return nil }

        let planRecord = unreadable.decode(RidePlanRecord.self, from: row["plan"], orReport: .rideInJournal(ticket.id))
        let progressRecord = unreadable.decode(
            RideProgressRecord.self,
            from: row["progress"],
            orReport: .rideInJournal(ticket.id)
        )
        guard let plan = planRecord?.plan, let progress = progressRecord?.progress, progress.fits(plan) else {
            unreadable.report(.rideInJournal(ticket.id))
            return .finished(FinishedRide(ticket: ticket, recording: recording))
        }
        let ride = SavedRide(ticket: ticket, plan: plan, progress: progress, recording: recording)
        let state: String = row["state"]
        return state == "finished" ? .finished(FinishedRide(ride)) : .open(ride)
    }

    private func recording(of id: ActivityID, number: Int, reader: Database) throws -> Recording {
        var samples: [Sample] = []
        var samplesLost = 0
        try reader.forEachRow("SELECT first_sample, samples FROM entry WHERE ride = \(number) ORDER BY id") { row in
            guard let part = unreadable.attempt(.rideInJournal(id), { try Recording(encoded: row["samples"]) }) else {
                return
            }
            let writtenAt = max(0, row["first_sample"] as Int)
            // An entry that could not be read leaves a gap, and all later ones move up to close it.
            samplesLost = max(samplesLost, writtenAt - samples.count)
            // Seconds come again when they are revised, or when a write that was reported as failed had landed.
            samples.overwrite(from: writtenAt - samplesLost, with: part.samples)
        }
        return Recording(samples)
    }
}
