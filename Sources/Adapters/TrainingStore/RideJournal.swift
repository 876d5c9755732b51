import Activities
import Quantities
import Riding

/// The ride in progress, written each second. It has a file of its own, so that no import can make it wait.
public final class RideJournal: Sendable {
    /// What has happened since the last write.
    public struct Update: Sendable {
        public var ticket: RideTicket
        public var plan: RidePlan
        public var progress: RideProgress
        /// How many samples of the ride came before these.
        public var firstSample: Int
        public var samples: [Sample]
        public var capture: String
        public var isFinished: Bool

        public init(
            ticket: RideTicket, plan: RidePlan, progress: RideProgress, firstSample: Int, samples: [Sample],
            capture: String, isFinished: Bool
        ) {
            self.ticket = ticket
            self.plan = plan
            self.progress = progress
            self.firstSample = firstSample
            self.samples = samples
            self.capture = capture
            self.isFinished = isFinished
        }

        /// Where both hold a second, the later one's stands.
        public mutating func append(_ later: Update) {
            samples.overwrite(from: later.firstSample - firstSample, with: later.samples)
            capture += later.capture
            (firstSample, progress, isFinished) = (
                min(firstSample, later.firstSample), later.progress, later.isFinished
            )
        }
    }

    public static let capturesKept = 20

    private let database: Database

    public init(_ folder: DataFolder) throws {
        database = try .open(folder.path("live.sqlite"), migrations: Schema.journal)
    }

    public func write(_ update: Update) throws {
        try database.transaction {
            if try number(of: update.ticket.id) == nil {
                try database.run(
                    """
                    INSERT INTO ride (id, ticket, plan, state)
                    VALUES (\(update.ticket.id), \(json: update.ticket), \(json: update.plan), 'open')
                    """)
            }
            let ride = try number(of: update.ticket.id)
            try database.run("INSERT OR REPLACE INTO progress VALUES (\(ride), \(json: update.progress))")
            try database.run(
                """
                INSERT INTO entry (ride, first_sample, samples, capture)
                VALUES (\(ride), \(update.firstSample), \(Recording(update.samples).encoded), \(update.capture))
                """)
            if update.isFinished { try database.run("UPDATE ride SET state = 'finished' WHERE number = \(ride)") }
        }
    }

    /// Rides that have not reached the history, oldest first.
    public func unfiledRides() throws -> [(ride: SavedRide, isFinished: Bool)] {
        try database.all(
            """
            SELECT number, ticket, plan, value, state = 'finished' FROM ride JOIN progress ON ride = number
            WHERE state <> 'filed' ORDER BY number
            """
        ) { row in
            let recording = try recording(ofRide: row.int())
            return try (
                SavedRide(ticket: row.json(), plan: row.json(), progress: row.json(), recording: recording), row.bool()
            )
        }
    }

    /// The ride is safe in the history. Its entries stay for the capture's sake, until newer rides push them out.
    public func markFiled(_ id: String) throws {
        try database.transaction {
            try database.run("UPDATE ride SET state = 'filed' WHERE id = \(id)")
            try database.run(
                """
                DELETE FROM ride WHERE number IN
                    (SELECT number FROM ride WHERE state = 'filed' ORDER BY number DESC LIMIT -1 OFFSET \(Self.capturesKept))
                """)
        }
    }

    public func discard(_ id: String) throws { try database.run("DELETE FROM ride WHERE id = \(id)") }

    public func hasCapture(_ id: String) throws -> Bool { try number(of: id) != nil }

    public func capture(_ id: String) throws -> String? {
        try number(of: id).map { ride in
            let header = try database.all("SELECT plan FROM ride WHERE number = \(ride)") {
                try CaptureWriter.header(for: $0.json())
            }
            return try
                (header + database.all("SELECT capture FROM entry WHERE ride = \(ride) ORDER BY id") { $0.text() })
                .joined()
        }
    }

    private func number(of id: String) throws -> Int? {
        try database.first("SELECT number FROM ride WHERE id = \(id)") { $0.int() }
    }

    private func recording(ofRide ride: Int) throws -> Recording {
        var samples: [Sample] = []
        try database.each("SELECT first_sample, samples FROM entry WHERE ride = \(ride) ORDER BY id") { row in
            // Seconds come again when they are revised, or when a write that was reported as failed had landed.
            try samples.overwrite(from: row.int(), with: Recording(encoded: row.bytes()).samples)
        }
        return Recording(samples)
    }
}

extension [Sample] {
    fileprivate mutating func overwrite(from index: Int, with later: [Sample]) {
        replaceSubrange(index.clamped(to: 0...count)..., with: later)
    }
}
