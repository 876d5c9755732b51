import People
import Quantities
import Riding
import Sensors
import TrainingStore

/// A person's name, settings, FTP and weight.
public struct Profile: Sendable {
    let logbook: Logbook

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
                try change(.ftp, to: Double(ftp.value), today: command.today, own)
            }
            if let weight = command.weight.newValue, !weight.isAsShown(kilograms: person.weightKilograms) {
                try change(.weight, to: weight.kilograms, today: command.today, own)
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
            try set(command.kind, to: command.value, on: command.day, tables)
            return before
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

    private func change(_ kind: MeasurementKind, to value: Double, today: Day, _ tables: PersonalTables) throws {
        let day = try tables.measurements.history(of: kind).dayOfChange(today: today)
        try set(kind, to: value, on: day, tables)
    }

    private func set(_ kind: MeasurementKind, to value: Double?, on day: Day, _ tables: PersonalTables) throws {
        try tables.measurements.set(kind, to: value, on: day)
        if kind == .ftp {
            try tables.rescoreActivities()
        }
    }
}
