import Activities
import Quantities

/// A person's bests and metres on one kind of Concept2 machine.
public struct ErgRecords: Sendable {
    public struct Entry: Sendable {
        public let id: ActivityID
        public let start: LocalTime
        let figures: ErgFigures

        public init(id: ActivityID, start: LocalTime, figures: ErgFigures) {
            self.id = id
            self.start = start
            self.figures = figures
        }
    }

    public struct Best: Sendable {
        /// Seconds for a distance, and metres for a time.
        public let result: Double
        public let entry: Entry
    }

    private static let firstMonthOfSeason = 5
    /// Results are rounded, so of two at one pace either may seem the faster.
    private static let leeway = 1.01

    public let sport: Sport
    /// Oldest first, so that of two equal results the first stands.
    private let entries: [Entry]

    public init(_ entries: [Entry], sport: Sport) {
        self.sport = sport
        self.entries = entries.sorted { $0.start.unixTime < $1.start.unixTime }
    }

    public var isEmpty: Bool { entries.isEmpty }

    /// Concept2's season runs from 1 May.
    public static func startOfSeason(around day: Day) -> Day {
        let year = day.date.month >= firstMonthOfSeason ? day.date.year : day.date.year - 1
        return Day(year: year, month: firstMonthOfSeason, day: 1) ?? day
    }

    /// Nil is for life.
    public func metres(since day: Day?) -> Double {
        entries(since: day).map(\.figures.metres).reduce(0, +)
    }

    /// A piece is left out where a longer one was faster. Its own best is then unknown, as inside a result with no
    /// samples.
    public func bests(since day: Day? = nil) -> [ErgPiece: Best] {
        let fastest = fastest(among: entries(since: day))
        return fastest.filter { piece, own in
            let speedToBeat = piece.metresPerSecond(for: own.result) * Self.leeway
            return !fastest.contains { other, best in
                let isLonger = other.metres(for: best.result) > piece.metres(for: own.result)
                return isLonger && other.metresPerSecond(for: best.result) > speedToBeat
            }
        }
    }

    private func fastest(among entries: [Entry]) -> [ErgPiece: Best] {
        var fastest: [ErgPiece: Best] = [:]
        for piece in ErgPiece.standard(in: sport) {
            let all = entries.compactMap { entry in entry.figures.bests[piece].map { Best(result: $0, entry: entry) } }
            fastest[piece] = all.min { piece.isBetter($0.result, than: $1.result) }
        }
        return fastest
    }

    /// The pieces in which that activity beat an earlier best, with its results.
    public func bestsBeaten(by id: ActivityID) -> [(piece: ErgPiece, result: Double)] {
        guard let own = entries.first(where: { $0.id == id }) else { return [] }

        let earlier = ErgRecords(entries.filter { $0.start.unixTime < own.start.unixTime }, sport: sport).bests()
        return ErgPiece.standard(in: sport).compactMap { piece in
            guard let result = own.figures.bests[piece], let before = earlier[piece] else { return nil }
            return piece.isBetter(result, than: before.result) ? (piece, result) : nil
        }
    }

    private func entries(since day: Day?) -> [Entry] {
        guard let day else { return entries }
        return entries.filter { $0.start.day >= day }
    }
}
