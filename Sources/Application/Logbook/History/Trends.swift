import People
import Planning
import Quantities
import TrainingStore

/// How a person's training, power and body have gone over time.
public struct Trends: Sendable {
    public struct Overview: Sendable {
        /// Those that count, newest first.
        public let sessions: [Session]
        /// Those that there is anything to say of.
        public let sports: [Sport]
        /// The one that the records and the FTP are of.
        public let sport: Sport
        public let records: PowerRecords
        public let ergRecords: ErgRecords
        public let body: BodyHistory
        /// Nil unless recent rides prove a higher one than the person has.
        public let suggestedFTP: Watts?
    }

    let logbook: Logbook

    /// With no sport, it is that of the person's latest ride, row or ski.
    public func overview(today: Day, in wanted: Sport? = nil) throws -> Overview {
        try logbook.read { tables in
            let sessions = try tables.sessions(in: .always, of: logbook.person).filter(\.counts)
            let sport = wanted ?? sessions.first(where: \.sport.isGuided)?.sport ?? .cycling
            let records = try tables.activities.powerRecords(in: sport)
            let body = try tables.measurements.bodyHistory()
            return try Overview(
                sessions: sessions,
                sports: tables.sportsInUse(),
                sport: sport,
                records: records,
                ergRecords: tables.activities.ergRecords(in: sport),
                body: body,
                suggestedFTP: records.suggestedFTP(
                    above: logbook.person.chosenFTP(in: sport)?.watts,
                    lastLowered: body.ftp(in: sport).timeline.lastLowered,
                    today: today
                )
            )
        }
    }
}
