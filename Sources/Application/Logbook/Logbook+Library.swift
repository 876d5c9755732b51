import Physiology
import Quantities
import TextFormats
import TrainingStore
import Workouts

public struct LibraryEntry: Sendable {
    public let id: String
    public let workout: Workout

    static let builtIn = Workout.builtIn.map { LibraryEntry(id: id(ofBuiltIn: $0.name), workout: $0) }
    static let builtInCards = builtIn.map { WorkoutCard($0.workout, id: $0.id, ftp: Person.assumedFTP) }

    public static func id(ofBuiltIn name: String) -> String { "built-in-" + name.slug }

    public var isBuiltIn: Bool { id.hasPrefix("built-in-") }
}

public struct LibraryQuery: Sendable {
    public enum Length: String, CaseIterable, Sendable {
        case short = "Up to 30 min"
        case medium = "30 to 60 min"
        case long = "60 to 90 min"
        case longest = "Over 90 min"

        init(seconds: Double) {
            self = seconds <= 1800 ? .short : seconds <= 3600 ? .medium : seconds <= 5400 ? .long : .longest
        }
    }

    public enum Order: String, CaseIterable, Sendable {
        case usual = "Mine first"
        case name = "By name"
        case duration = "By duration"
        case load = "By TSS"
        case ridden = "Last ridden"
    }

    public let text: String
    public let length: Length?
    public let zone: Zone?
    public let order: Order
    public let onlyFavourites: Bool

    public init(_ fields: Fields) throws {
        (text, length, order) = try (fields["q"] ?? "", fields.choice("length"), fields.choice("order") ?? .usual)
        (zone, onlyFavourites) = try (
            fields.whole("zone", "The zone", in: 1...6).flatMap(Zone.init(rawValue:)), fields["favourites"] != nil
        )
    }
}

extension Logbook {
    public func library(_ query: LibraryQuery) throws -> [(
        card: WorkoutCard, isFavourite: Bool, lastRidden: LocalTime?
    )] {
        let (favourites, ridden) = try (store.favourites(for: person.id), store.lastRidden(for: person.id))
        let words = query.text.lowercased().split(whereSeparator: \.isWhitespace).prefix(8).map(\.utf8)
        let found = try (store.workoutCards(for: person.id) + LibraryEntry.builtInCards).filter { card in
            query.zone ?? card.zone == card.zone
                && query.length ?? .init(seconds: card.seconds) == .init(seconds: card.seconds)
                && (!query.onlyFavourites || favourites.contains(card.id))
                && words.allSatisfy { card.words.utf8.firstRange(of: $0) != nil }
        }.map { (card: $0, isFavourite: favourites.contains($0.id), lastRidden: ridden[$0.id]) }
        return switch query.order {
        case .usual: found.filter(\.isFavourite) + found.filter { !$0.isFavourite }
        case .name: found.sorted { $0.card.words < $1.card.words }
        case .duration: found.sorted { $0.card.seconds < $1.card.seconds }
        case .load: found.sorted { $0.card.stress ?? 0 < $1.card.stress ?? 0 }
        case .ridden: found.sorted { $0.lastRidden?.unixTime ?? 0 > $1.lastRidden?.unixTime ?? 0 }
        }
    }

    public func libraryEntry(_ id: String) throws -> LibraryEntry? {
        try id.hasPrefix("built-in-")
            ? LibraryEntry.builtIn.first { $0.id == id }
            : store.workout(id, for: person.id).map { LibraryEntry(id: id, workout: $0) }
    }

    /// The very same workout is never added twice.
    public func add(_ workout: Workout) throws -> (id: String, isNew: Bool) {
        try store.transaction {
            if let twin = try store.twin(of: workout, for: person.id) { return (twin, false) }
            return try (save(workout, as: randomID()), true)
        }
    }

    /// Past rides keep their own copy.
    @discardableResult
    public func save(_ workout: Workout, as id: String) throws -> String {
        try store.save(workout, card: WorkoutCard(workout, id: id, ftp: ftp), for: person.id)
        return id
    }
}
