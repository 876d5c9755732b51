import Quantities
import Workouts

/// A workout's card, with what its owner has done with it.
public struct LibraryListing: Sendable {
    public let card: WorkoutCard
    public let isFavourite: Bool
    /// Nil if it has never been ridden.
    public let lastRidden: LocalTime?

    public init(card: WorkoutCard, isFavourite: Bool, lastRidden: LocalTime?) {
        self.card = card
        self.isFavourite = isFavourite
        self.lastRidden = lastRidden
    }
}

/// A search of the library.
public struct LibraryQuery: Sendable {
    /// A band of durations. The bands do not overlap: each begins where the one before it ends.
    public enum Length: String, CaseIterable, Sendable {
        case upTo30Minutes = "30"
        case upTo60Minutes = "60"
        case upTo90Minutes = "90"
        case longer

        /// For a workout that is made to fit it.
        var usualMinutes: Int {
            switch self {
            case .upTo30Minutes: 30
            case .upTo60Minutes: 60
            case .upTo90Minutes: 90
            case .longer: 120
            }
        }

        init(seconds: Double) {
            switch seconds / 60 {
            case ...30: self = .upTo30Minutes
            case ...60: self = .upTo60Minutes
            case ...90: self = .upTo90Minutes
            default: self = .longer
            }
        }
    }

    /// What the results are sorted by.
    public enum Order: String, CaseIterable, Sendable {
        /// Favourites, then the person's own, then the built-in ones.
        case usual
        case name, duration, load, ridden
    }

    public var text = ""
    /// Nil for any length.
    public var length: Length?
    /// Nil for any type.
    public var type: WorkoutType?
    /// Nil for any sport.
    public var sport: Sport?
    public var order = Order.usual
    public var onlyFavourites = false

    public init() {}

    /// Those that fit, in the order asked for.
    public func results(among listings: [LibraryListing]) -> [LibraryListing] {
        let search = SearchText(text)
        return sorted(listings.filter { fits($0) && search.fits($0.card) })
    }

    /// The workouts to make for a search that names a type: one of each family, at the level that `level` gives.
    public func recipes(atLevel level: (WorkoutType) throws -> Int) rethrows -> [Recipe] {
        guard !onlyFavourites, sport == nil || sport == .cycling else { return [] }
        let search = SearchText(text)
        let named = search.words.isEmpty && type != nil ? Family.allCases : search.families
        let families = named.filter { type == nil || $0.type == type }
        // A letter or two are part of many names.
        guard Set(families.map(\.type)).count == 1 else { return [] }

        let minutes = search.minutes ?? (length ?? .upTo60Minutes).usualMinutes
        guard Recipe.minuteLimits.contains(minutes) else { return [] }
        return try families.map { try Recipe($0, minutes: minutes, level: search.level ?? level($0.type)) }
    }

    private func fits(_ listing: LibraryListing) -> Bool {
        let card = listing.card
        if let sport, sport != card.sport { return false }
        if let type, type != card.type { return false }
        if let length, length != Length(seconds: card.seconds) { return false }
        return listing.isFavourite || !onlyFavourites
    }

    private func sorted(_ listings: [LibraryListing]) -> [LibraryListing] {
        switch order {
        case .usual:
            listings.filter(\.isFavourite) + listings.filter { !$0.isFavourite }
        case .name:
            listings.sorted { $0.card.searchText < $1.card.searchText }
        case .duration:
            listings.sorted { $0.card.seconds < $1.card.seconds }
        case .load:
            listings.sorted { ($0.card.stress ?? 0) < ($1.card.stress ?? 0) }
        case .ridden:
            listings.sorted { ($0.lastRidden?.unixTime ?? 0) > ($1.lastRidden?.unixTime ?? 0) }
        }
    }
}
