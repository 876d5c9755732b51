import Activities
import People
import Quantities
import TrainingStore

/// Steps that several use cases share. Each is part of its caller's transaction, which must rescore afterwards.
extension PersonalTables {
    typealias FTPEntry = MeasurementHistory.Entry

    /// It holds from today. The first one that is given, and one in place of it that no ride has used, has no date.
    func changeFTP(to ftp: Watts, today: Day) throws {
        let history = try measurements.ftpHistory()
        let isStartingUnused = try history.dated.entries.isEmpty && !isStartingFTPInUse()
        if isStartingUnused {
            try measurements.setStartingFTP(FTPEntry(day: today, value: Double(ftp.value)))
        } else {
            try measurements.set(.ftp, to: Double(ftp.value), on: history.timeline.dayOfChange(today: today))
        }
    }

    /// Nil removes that day's. A first FTP that was given with a date is also the starting one, and they go together.
    func setDatedFTP(_ watts: Double?, on day: Day) throws {
        let history = try measurements.ftpHistory()
        try measurements.set(.ftp, to: watts, on: day)

        let removesFirst = watts == nil && history.isStartingAlsoDated && history.starting?.day == day
        if removesFirst || history.timeline.entries.isEmpty {
            try measurements.setStartingFTP(measurements.history(of: .ftp).entries.first)
        }
    }

    /// The entry was a mistake, so the rides that were made with it get the right one too.
    func correctFTP(_ wrong: FTPEntry, to ftp: Watts) throws {
        let history = try measurements.ftpHistory()
        let right = FTPEntry(day: wrong.day, value: Double(ftp.value))
        if history.starting == wrong {
            try measurements.setStartingFTP(right)
        }
        if history.dated.entries.contains(wrong) {
            try measurements.set(.ftp, to: right.value, on: right.day)
        }

        let nextChange = history.timeline.entries.first { $0.day > wrong.day }?.day ?? ClosedRange.always.upperBound
        try editRiddenFTPs { riddenWith, day in
            if riddenWith.source == .starting {
                return history.starting == wrong ? ChosenFTP(ftp, from: .starting) : riddenWith
            }
            let wasRiddenWithIt = riddenWith == ChosenFTP(Watts(rounding: wrong.value), from: .ridden)
            let wasInForce = day >= wrong.day && day <= nextChange
            return wasRiddenWithIt && wasInForce ? ChosenFTP(ftp, from: .ridden) : riddenWith
        }
    }

    /// For a history that is joined with an older one, whose starting FTP it takes on.
    package func giveStartingFTPItsDate() throws {
        guard let starting = try measurements.ftpHistory().starting else { return }

        try measurements.add(.ftp, starting.value, on: starting.day)
        try measurements.setStartingFTP(nil)
        try editRiddenFTPs { riddenWith, _ in
            riddenWith.source == .starting ? ChosenFTP(Watts(rounding: starting.value), from: .ridden) : riddenWith
        }
    }

    /// Gives each activity the FTP that the person's history has for it now, and the load that follows.
    package func rescoreActivities() throws {
        let history = try measurements.ftpHistory()
        for entry in try activities.entriesWithDeletedOnes() {
            var header = entry.header
            let summary = history.score(&header, summary: entry.summary)
            if header != entry.header {
                try activities.saveScore(of: header, summary: summary)
            }
        }
    }

    private func isStartingFTPInUse() throws -> Bool {
        try activities.entries().contains { $0.header.origin.isReal && $0.header.ftpSource == .starting }
    }

    private func editRiddenFTPs(_ edit: (ChosenFTP, _ day: Day) -> ChosenFTP) throws {
        for entry in try activities.entriesWithDeletedOnes() {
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
