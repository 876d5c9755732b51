import Activities
import People
import Quantities
import TrainingStore

/// Steps that several use cases share. Each is part of its caller's transaction, which must rescore afterwards.
extension PersonalTables {
    typealias FTPEntry = MeasurementHistory.Entry

    func changeFTP(to ftp: Watts, in sport: Sport, today: Day) throws {
        let hasActivities = try activities.entries().contains { $0.header.origin.isReal && $0.header.sport == sport }
        let history = try measurements.ftpHistory(in: sport)
        try measurements.save(history.changed(to: ftp, today: today, hasActivities: hasActivities), in: sport)
    }

    /// The entry was a mistake, so the rides that were made with it get the right one too.
    func correctFTP(_ wrong: FTPEntry, to ftp: Watts, in sport: Sport) throws {
        let history = try measurements.ftpHistory(in: sport)
        try measurements.save(history.correcting(wrong, to: ftp), in: sport)
        try editRiddenFTPs(in: sport) { riddenWith, day in
            history.correcting(wrong, to: ftp, in: riddenWith, on: day)
        }
    }

    /// For a history that is joined with an older one, whose starting FTP it takes on.
    package func giveStartingFTPItsDate(in sport: Sport) throws {
        guard let starting = try measurements.ftpHistory(in: sport).starting else { return }

        try measurements.add(.ftp(sport), starting.value, on: starting.day)
        try measurements.setStartingFTP(nil, in: sport)
        try editRiddenFTPs(in: sport) { riddenWith, _ in
            riddenWith.source == .starting ? ChosenFTP(Watts(rounding: starting.value), from: .ridden) : riddenWith
        }
    }

    /// Gives each activity the FTP that the person's history has for it now, and the load that follows.
    package func rescoreActivities() throws {
        let body = try measurements.bodyHistory()
        for entry in try activities.entriesWithDeletedOnes() {
            var header = entry.header
            let summary = body.ftp(in: header.sport).score(&header, summary: entry.summary)
            if header != entry.header {
                try activities.saveScore(of: header, summary: summary)
            }
        }
    }

    private func editRiddenFTPs(in sport: Sport, _ edit: (ChosenFTP, _ day: Day) -> ChosenFTP) throws {
        for entry in try activities.entriesWithDeletedOnes() where entry.header.sport == sport {
            guard let old = entry.header.riddenWith, var source = try sources.source(entry.id) else { continue }
            let new = edit(old, entry.header.localStart.day)
            guard new != old else { continue }

            source.header.riddenWith = new
            try sources.save(source)

            var header = entry.header
            header.riddenWith = new
            try activities.saveScore(of: header, summary: entry.summary)
        }
    }
}
