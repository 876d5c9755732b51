import Activities
import Logbook
import People
import Quantities
import TrainingStore

/// Someone who never gave a name is in the backup, and another is here. Nothing shows whether they are one person.
public struct UnclearPerson: Error {
    /// Of the one who is here.
    public let name: String
}

/// Works out who a backup's people are here, and adds those who are new.
struct PeopleMatching {
    let ours: Tables
    let theirs: Tables
    /// Whom the backup's only person, or its nameless one, is to be here.
    let chosenName: String?

    /// For each person in the backup, the same person here.
    func run() throws -> [(theirs: Person, ours: Person)] {
        let people = try theirs.people.all()
        let nameless = people.count == 1 ? people.first : people.first { $0.isCalled(Person.defaultName) }
        if chosenName == nil {
            try adoptUnusedFirstPerson(among: people)
        }

        return try people.map { person in
            guard let chosenName, person.id == nameless?.id else { return try (person, takeIn(person)) }
            return try (person, takeIn(person, as: chosenName))
        }
    }

    /// A new hub has made one nameless person, who becomes the backup's first.
    private func adoptUnusedFirstPerson(among there: [Person]) throws {
        let here = try ours.people.all()
        guard here.count == 1, let only = here.first, only.isCalled(Person.defaultName), let first = there.first else {
            return
        }
        let isInBackup = try there.contains { try $0.isCalled(only.name) || ours.people.person(knownAs: $0.uid) != nil }
        guard !isInBackup, try Self.training(in: ours.of(only.id)).isEmpty else { return }

        try ours.people.rename(only.id, to: first.name)
        try ours.people.setRestoredFrom(first.uid, for: only.id)
    }

    /// Someone is known by their uid, or else by a name that they chose.
    private func takeIn(_ person: Person) throws -> Person {
        if let known = try knownByUID(person) {
            return known
        }
        guard let namesake = try ours.people.all().first(where: { $0.isCalled(person.name) }) else {
            return try add(person, as: person.name)
        }
        if person.isCalled(Person.defaultName), try !mayBeOnePerson(person, namesake) {
            throw UnclearPerson(name: namesake.name)
        }
        return try join(person, with: namesake)
    }

    private func takeIn(_ person: Person, as name: String) throws -> Person {
        if let known = try knownByUID(person) {
            guard known.isCalled(name) else {
                throw Problem("Its records are those of \(known.name), who is here already. Leave out the name.")
            }
            return known
        }
        guard let chosen = try ours.people.all().first(where: { $0.isCalled(name) }) else {
            return try add(person, as: name)
        }
        return try join(person, with: chosen)
    }

    private func knownByUID(_ person: Person) throws -> Person? {
        let uids = try [person.uid, theirs.people.restoredFrom(person.id)].compactMap { $0 }
        return try uids.compactMap(ours.people.person(knownAs:)).first
    }

    /// So that the next backup of theirs is known at once.
    private func join(_ person: Person, with match: Person) throws -> Person {
        try ours.people.setRestoredFrom(person.uid, for: match.id)
        return match
    }

    /// A stranger keeps their uid, and their number too if it is free.
    private func add(_ person: Person, as name: String) throws -> Person {
        let added = try ours.people.add(name: name, uid: person.uid, preferredID: person.id)
        if let earlierUID = try theirs.people.restoredFrom(person.id) {
            try ours.people.setRestoredFrom(earlierUID, for: added.id)
        }
        return added
    }

    /// True if the other has half of the shorter history, or if one of them has never trained.
    private func mayBeOnePerson(_ person: Person, _ namesake: Person) throws -> Bool {
        let there = try Self.training(in: theirs.of(person.id))
        let here = try Self.training(in: ours.of(namesake.id))
        return there.intersection(here).count * 2 >= min(there.count, here.count)
    }

    /// Something for each real ride and each set, which is the same on any hub.
    private static func training(in tables: PersonalTables) throws -> Set<String> {
        let rides = try tables.sources.all().filter(\.header.origin.isReal)
        let sets = try tables.sets.all()
        return Set(rides.map { "\($0.header.start) \($0.elapsedSeconds)" } + sets.map(\.id.rawValue))
    }
}
