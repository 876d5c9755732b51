import Physiology
import Quantities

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

    private static let mostWords = 8

    public var text = ""
    /// Nil for any length.
    public var length: Length?
    /// Nil for any zone.
    public var zone: Zone?
    /// Nil for any sport.
    public var sport: Sport?
    public var order = Order.usual
    public var onlyFavourites = false

    public init() {}

    /// Those that fit, in the order asked for.
    public func results(among listings: [LibraryListing]) -> [LibraryListing] {
        let words = text.lowercased().split(whereSeparator: \.isWhitespace).prefix(Self.mostWords)
        return sorted(listings.filter { fits($0, words: words) })
    }

    private func fits(_ listing: LibraryListing, words: ArraySlice<Substring>) -> Bool {
        let card = listing.card
        if let sport, sport != card.sport { return false }
        if let zone, zone != card.zone { return false }
        if let length, length != Length(seconds: card.seconds) { return false }
        if onlyFavourites, !listing.isFavourite { return false }
        return words.allSatisfy { card.searchText.utf8.firstRange(of: $0.utf8) != nil }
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
