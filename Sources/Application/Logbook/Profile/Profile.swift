import People
import Quantities
import Riding
import Sensors
import TrainingStore

/// A person's name, settings, FTP and weight.
public struct Profile: Sendable {
    let logbook: Logbook

    /// Cycling, and any other that the person has done, or has an FTP or a machine for.
    public func sports() throws -> [Sport] {
        try logbook.read { try $0.sportsInUse() }
    }

    /// Whether distances, calories and paces mean anything to them.
    public func usesErg() throws -> Bool {
        try logbook.read { try $0.sportsInUse().count > 1 || $0.activities.hasAnyOnErg() }
    }

    /// All of it, or nothing if one part is refused.
    public func update(_ command: UpdateProfile) throws {
        try logbook.household.store.write { tables in
            guard let person = try tables.people.person(logbook.person.id) else { throw NotFound.person }
            let own = tables.of(person.id)
            try refuseEmptying(command, of: person)
            if let name = command.name {
                try rename(person, to: name, tables.people)
            }
            try own.settings.update(command.apply)
            if let ftp = command.ftp.newValue, ftp != person.ftp {
                try replaceFTP(with: ftp, in: .cycling, by: command, own)
            }
            for (sport, ftp) in command.ergFTPs where ftp != person.ergFTPs[sport]?.watts {
                try replaceFTP(with: ftp, in: sport, by: command, own)
            }
            if let weight = command.weight.newValue, !weight.isAsShown(kilograms: person.weightKilograms) {
                let day = try own.measurements.history(of: .weight).dayOfChange(today: command.today)
                try own.measurements.set(.weight, to: weight.kilograms, on: day)
            }
        }
    }

    /// Returns what that day had before, in watts or kilograms, so that it can be undone.
    @discardableResult
    public func record(_ command: RecordMeasurement) throws -> Double? {
        // The latest value is the one in force, so none is added ahead. One can be removed from any day.
        if command.value != nil {
            try command.day.checkHasCome(today: command.today)
        }
        return try logbook.write { tables in
            let before = try tables.measurements.history(of: command.kind).value(givenOn: command.day)
            if case .ftp(let sport) = command.kind {
                let history = try tables.measurements.ftpHistory(in: sport)
                try tables.measurements.save(history.settingDated(command.value, on: command.day), in: sport)
                try tables.rescoreActivities()
            } else {
                try tables.measurements.set(command.kind, to: command.value, on: command.day)
            }
            return before
        }
    }

    /// Every ride that has it follows. Returns what it was, so that it can be undone.
    @discardableResult
    public func correctStartingFTP(to ftp: Watts, in sport: Sport = .cycling) throws -> Watts {
        try logbook.write { tables in
            guard let wrong = try tables.measurements.ftpHistory(in: sport).starting else {
                throw Problem("You have given no FTP yet. Give one in Settings.")
            }
            try tables.correctFTP(wrong, to: ftp, in: sport)
            try tables.rescoreActivities()
            return Watts(rounding: wrong.value)
        }
    }

    /// Nil leaves the choice to paincave again.
    public func prefer(_ source: SourceID?, for metric: Metric) throws {
        try logbook.write { tables in
            try tables.settings.update { settings in
                var preferred = settings.preferredSources ?? [:]
                preferred[metric] = source
                settings.preferredSources = preferred
            }
        }
    }

    private func refuseEmptying(_ command: UpdateProfile, of person: Person) throws {
        let emptiesFTP = command.ftp.isEmptying && person.ftp != nil
        let emptiesWeight = command.weight.isEmptying && person.weightKilograms != nil
        if emptiesFTP || emptiesWeight {
            throw Problem("FTP and weight are kept by date. To remove one, go to History, and then Trends.")
        }
    }

    private func rename(_ person: Person, to typed: String, _ people: PeopleTable) throws {
        let name = try Person.name(typed: typed)
        let isTaken = try people.all().contains { $0.id != person.id && $0.isCalled(name) }
        guard !isTaken else { throw Problem("Someone here is already called \(name).") }
        try people.rename(person.id, to: name)
    }

    private func replaceFTP(with ftp: Watts, in sport: Sport, by command: UpdateProfile, _ tables: PersonalTables)
        throws
    {
        if command.wasFTPMistaken, let wrong = try tables.measurements.ftpHistory(in: sport).timeline.entries.last {
            try tables.correctFTP(wrong, to: ftp, in: sport)
        } else {
            try tables.changeFTP(to: ftp, in: sport, today: command.today)
        }
        try tables.rescoreActivities()
    }
}
