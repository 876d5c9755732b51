import Quantities
import TextFormats
import TrainingStore

/// One person's records. Whatever it reads or writes is theirs alone.
public struct Logbook: Sendable {
    public let store: Store
    public let person: Person

    public init(store: Store, person: Person) {
        self.store = store
        self.person = person
    }

    /// With no name, the first person; someone who lives alone never has to give one.
    public init(store: Store, personNamed wanted: String?, addingIfUnknown: Bool) throws {
        let name = try wanted.map(Self.checked(name:))
        func find() throws -> Person? {
            try store.people().first { name == nil || $0.name.lowercased() == name?.lowercased() }
        }
        if try find() == nil, addingIfUnknown || name == nil { try store.addPerson(named: name ?? Person.firstName) }
        guard let person = try find() else {
            let known = try store.people().map(\.name).joined(separator: ", ")
            throw Problem(
                "Nobody here is called \"\(name ?? "")\". The people are: \(known.isEmpty ? "none yet" : known).")
        }
        self.init(store: store, person: person)
    }

    /// The rider's own, or a stand-in for drawing targets until there is one.
    public var ftp: Watts { person.ftp ?? Person.assumedFTP }

    /// With the person as they are stored now.
    public func reloaded() throws -> Logbook {
        try Logbook(store: store, person: store.people().first { $0.id == person.id } ?? person)
    }

    /// Reads and writes in one transaction, so that two screens cannot undo each other's changes.
    public func changeSettings(_ change: (inout Settings) throws -> Void) throws {
        try store.transaction {
            var current = try reloaded().person
            try change(&current.settings)
            try store.save(current)
        }
    }

    static func checked(name: String) throws -> String {
        let name = name.singleLine
        guard 1...40 ~= name.count else { throw Problem("A name needs 1 to 40 letters.") }
        return name
    }
}
