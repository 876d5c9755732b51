import DataFiles
import People
import Quantities
import Riding
import Seams
import Synchronization
import TrainingStore

/// Everyone who trains here, and the one door to what they keep. Each call is one use case, in one transaction.
///
/// The databases are `@_spi(Storage)`: the other modules of the application floor ask for them by that name, and
/// the pages and the command line cannot reach them.
public final class Household: Sendable {
    private static let uidLength = 24

    public let folder: DataFolder
    public let clock: WallClock
    public let log: Log
    @_spi(Storage) public let store: Store

    private let unreadable: UnreadableRecords
    // Each is opened when it is first needed, so that damage to one stops nothing that does not need it.
    private let openedJournal = Mutex<RideJournal?>(nil)
    private let openedSecrets = Mutex<Secrets?>(nil)
    private let cities = CityCache()
    let attempts = AttemptCache()

    public init(folder: DataFolder, clock: WallClock, log: Log) throws {
        self.folder = folder
        self.clock = clock
        self.log = log
        unreadable = UnreadableRecords(log: log)
        store = try Store(folder, unreadable: unreadable)
        try NumberedPeople.replaceByUIDs(in: folder, unreadable: unreadable)
        summariseAfterUpgrade()
    }

    @_spi(Storage) public func journal() throws -> RideJournal {
        try openedJournal.withLock { opened in
            let journal = try opened ?? RideJournal(folder, unreadable: unreadable)
            opened = journal
            return journal
        }
    }

    @_spi(Storage) public func secrets() throws -> Secrets {
        try openedSecrets.withLock { opened in
            let secrets = try opened ?? Secrets(folder, unreadable: unreadable)
            opened = secrets
            return secrets
        }
    }

    /// Those that have been met since the folder was opened.
    public var unreadableRecords: [UnreadableRecord] { unreadable.all }

    /// For the end of a program: afterwards each database's own file holds all of it. A failure loses nothing.
    public func checkpoint() {
        do {
            try store.checkpoint()
            try openedJournal.withLock { $0 }?.checkpoint()
        } catch {
            log.error("The write-ahead log could not be emptied: \(kindOf: error)")
        }
    }

    public func people() throws -> [Person] {
        try store.read { try $0.people.all() }
    }

    public func logbook(of person: Person) -> Logbook {
        Logbook(household: self, person: person, cities: cities)
    }

    /// With no name, the first person's: someone who lives alone never has to give one.
    public func logbook(named typed: String?, addingIfUnknown: Bool = false) throws -> Logbook {
        let name = try typed.map { try Person.name(typed: $0) }
        let people = try people()
        if let person = Self.find(name, among: people) {
            return logbook(of: person)
        }
        if let name, !addingIfUnknown {
            throw NotFound.personNamed(name, known: people.map(\.name))
        }
        let added = try store.write { tables in
            // Another command may have added them meanwhile.
            try Self.find(name, among: tables.people.all())
                ?? tables.people.add(name: name ?? Person.defaultName, uid: .random(length: Self.uidLength))
        }
        return logbook(of: added)
    }

    /// Of whoever a ride in the journal belongs to, who is added again if the history has lost them.
    public func logbook(of rider: RideTicket.Rider) throws -> Logbook {
        let known = try store.read { try $0.people.person(knownAs: rider.uid) }
        return try logbook(of: known ?? store.write { try RideFiling.owner(rider, in: $0) })
    }

    /// A failure only leaves the strength pages slow until the person's next change.
    private func summariseAfterUpgrade() {
        do {
            for logbook in try people().map(logbook)
            where try !logbook.read({ try $0.exerciseSummaries.outdated() }).isEmpty {
                try logbook.write { try $0.summariseChangedExercises() }
            }
        } catch {
            log.error("The exercises could not be summarised: \(kindOf: error)")
        }
    }

    private static func find(_ name: String?, among people: [Person]) -> Person? {
        guard let name else { return people.first }
        return people.first { $0.isCalled(name) }
    }
}
