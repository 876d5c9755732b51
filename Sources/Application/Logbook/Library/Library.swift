import People
import Planning
import Quantities
import TrainingStore
import Workouts

/// What the editor sends.
public struct SaveWorkout: Sendable {
    let workout: Workout
    /// The workout that was opened. Nil for a new one.
    let editedID: WorkoutID?
    /// Its `revision` when it was opened. Nil overwrites whatever is there.
    let openedRevision: String?

    public init(_ workout: Workout, editedID: WorkoutID?, openedRevision: String?) {
        self.workout = workout
        self.editedID = editedID
        self.openedRevision = openedRevision
    }
}

/// A person's own workouts, and the built-in ones.
public struct Library: Sendable {
    public struct Saved: Sendable {
        public let id: WorkoutID
        /// Another screen had changed it meanwhile, so this one lies beside it.
        public let isBesideNewerVersion: Bool
    }

    /// One of the workouts that a search found, with its steps.
    public struct Match: Sendable {
        public let entry: LibraryEntry
        public let listing: LibraryListing
    }

    public struct Results: Sendable {
        /// Only the part that was asked for.
        public let matches: [Match]
        public let total: Int
    }

    private static let recentActivities = 30
    private static let builtInCards = LibraryEntry.builtIn.map { WorkoutCard($0, ftps: .assumed) }

    let logbook: Logbook

    // MARK: Reading

    /// `part` is told how many fit, and says which of them to give. Only their steps are read.
    public func search(_ query: LibraryQuery, part: (_ total: Int) -> Range<Int>) throws -> Results {
        try logbook.read { tables in
            let now = logbook.household.clock.unixTime
            let made = try query.recipes { try tables.level(in: $0, of: logbook, before: now) }
            let found =
                try listings(of: made, in: tables) + query.results(among: listings(in: tables, for: query, but: made))
            let wanted = part(found.count).clamped(to: found.indices)
            let matches = try found[wanted].compactMap { listing in
                try tables.libraryEntry(listing.card.id).map { Match(entry: $0, listing: listing) }
            }
            return Results(matches: matches, total: found.count)
        }
    }

    public func entry(_ id: WorkoutID) throws -> LibraryEntry {
        try logbook.read { try $0.requiredLibraryEntry(id) }
    }

    /// Nil if none of the latest activities was a workout that is still there.
    public func lastRidden() throws -> LibraryEntry? {
        try logbook.read { tables in
            let ids = try tables.activities.entries(limit: Self.recentActivities).compactMap(\.workoutID)
            return try ids.first { try tables.libraryEntry($0) != nil }.flatMap(tables.libraryEntry)
        }
    }

    public func has(_ id: WorkoutID) throws -> Bool {
        try logbook.read { try $0.libraryEntry(id) != nil }
    }

    public func isFavourite(_ id: WorkoutID) throws -> Bool {
        try logbook.read { try $0.workouts.favourites().contains(id) }
    }

    /// Without the built-in ones.
    public func ownCount() throws -> Int {
        try logbook.read { try $0.workouts.count() }
    }

    // MARK: Changing

    /// A workout that is built in or someone else's is never changed; the person gets one of their own.
    /// Past rides keep their own copy.
    public func save(_ command: SaveWorkout) throws -> Saved {
        let ftps = logbook.person.ftpsForTargets
        return try logbook.write { tables in
            guard let id = command.editedID, let entry = try tables.libraryEntry(id), entry.sharing.isOwn else {
                return try Saved(id: tables.add(command.workout, ftps: ftps).id, isBesideNewerVersion: false)
            }
            if let opened = command.openedRevision, opened != entry.workout.revision {
                return try Saved(id: tables.add(command.workout, ftps: ftps).id, isBesideNewerVersion: true)
            }
            try tables.save(command.workout, as: id, ftps: ftps)
            return Saved(id: id, isBesideNewerVersion: false)
        }
    }

    public func setFavourite(_ isFavourite: Bool, _ id: WorkoutID) throws {
        try logbook.write { tables in
            let entry = try tables.requiredLibraryEntry(id)
            try tables.workouts.setFavourite(isFavourite, entry.id)
        }
    }

    public func setShared(_ isShared: Bool, _ id: WorkoutID) throws {
        try logbook.write { tables in
            guard try tables.requiredLibraryEntry(id).sharing.isOwn else { throw NotFound.workout }
            try tables.workouts.setShared(isShared, id)
        }
    }

    /// A deleted workout is only hidden, so that it can be brought back.
    public func setDeleted(_ isDeleted: Bool, _ id: WorkoutID) throws {
        try logbook.write { try $0.workouts.setDeleted(isDeleted, id) }
    }

    /// The built-in workouts of a sport that the person does not do show only when they are searched for, and those
    /// that are made to measure only once they are favourites.
    private func listings(in tables: PersonalTables, for query: LibraryQuery, but made: [Recipe]) throws
        -> [LibraryListing]
    {
        let sports = try query.sport == nil && query.text.isEmpty ? tables.sportsInUse() : Sport.guided
        let starred = try tables.workouts.favourites().compactMap(Recipe.init).filter { !made.contains($0) }
        let cards = try tables.workouts.cards() + Self.builtInCards.filter { sports.contains($0.sport) }
        return try listings(of: cards, in: tables)
            + listings(of: starred.sorted { $0.id.rawValue < $1.id.rawValue }, in: tables)
    }

    private func listings(of recipes: [Recipe], in tables: PersonalTables) throws -> [LibraryListing] {
        guard !recipes.isEmpty else { return [] }
        return try listings(of: recipes.map { WorkoutCard(LibraryEntry($0), ftps: .assumed) }, in: tables)
    }

    private func listings(of cards: [WorkoutCard], in tables: PersonalTables) throws -> [LibraryListing] {
        let favourites = try tables.workouts.favourites()
        let lastRides = try tables.activities.lastRides()
        return cards.map { card in
            LibraryListing(card: card, isFavourite: favourites.contains(card.id), lastRidden: lastRides[card.id])
        }
    }
}
