import People
import Planning
import Quantities
import TrainingStore

/// How a person's training, power and body have gone over time.
public struct Trends: Sendable {
    public struct Overview: Sendable {
        /// Those that count, newest first.
        public let sessions: [Session]
        public let records: PowerRecords
        public let body: BodyHistory
        /// Nil unless recent rides prove a higher one than the person has.
        public let suggestedFTP: Watts?
    }

    let logbook: Logbook

    public func overview(today: Day) throws -> Overview {
        try logbook.read { tables in
            let records = try tables.activities.powerRecords()
            let body = try tables.measurements.bodyHistory()
            return try Overview(
                sessions: tables.sessions(in: .always, of: logbook.person).filter(\.counts),
                records: records,
                body: body,
                suggestedFTP: records.suggestedFTP(
                    above: logbook.person.ftp,
                    lastLowered: body.ftp.timeline.lastLowered,
                    today: today
                )
            )
        }
    }
}
