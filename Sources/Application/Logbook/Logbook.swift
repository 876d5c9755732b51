import People
import TrainingStore

/// One person's records, by subject. Whatever it reads or writes is theirs alone.
public struct Logbook: Sendable {
    public let household: Household
    /// As they were when this logbook was opened.
    public let person: Person
    let cities: CityCache

    public var calendar: TrainingCalendar { TrainingCalendar(logbook: self) }
    public var coach: Coach { Coach(logbook: self) }
    public var corrections: Corrections { Corrections(logbook: self) }
    public var history: History { History(logbook: self) }
    public var library: Library { Library(logbook: self) }
    public var pastImports: PastImports { PastImports(logbook: self) }
    public var places: Places { Places(logbook: self) }
    public var profile: Profile { Profile(logbook: self) }
    public var strength: StrengthTraining { StrengthTraining(logbook: self) }
    public var trends: Trends { Trends(logbook: self) }

    /// With the person as they are stored now.
    public func reloaded() throws -> Logbook {
        let current = try household.store.read { try $0.people.person(person.id) }
        return household.logbook(of: current ?? person)
    }

    /// One consistent view of the person's rows. It never waits for a write.
    @_spi(Storage) public func read<Value>(_ body: (PersonalTables) throws -> Value) throws -> Value {
        try household.store.read { try body($0.of(person.id)) }
    }

    /// One transaction on the person's rows.
    @discardableResult
    @_spi(Storage) public func write<Value>(_ body: (PersonalTables) throws -> Value) throws -> Value {
        try household.store.write { everyone in
            let tables = everyone.of(person.id)
            let value = try body(tables)
            try tables.summariseChangedExercises()
            return value
        }
    }
}
