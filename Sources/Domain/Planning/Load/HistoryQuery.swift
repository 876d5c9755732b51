import Activities
import Quantities
import Strength

/// What is looked for in the history.
public struct HistoryQuery: Sendable {
    private static let mostWords = 8

    public let text: String
    public let sport: Sport?
    private let words: [String]

    public init(text: String, sport: Sport?) {
        self.text = text
        self.sport = sport
        words = text.lowercased().split(whereSeparator: \.isWhitespace).prefix(Self.mostWords).map(String.init)
    }

    public var isEmpty: Bool { words.isEmpty && sport == nil }

    /// Each word must be in the title, the notes, or the date, as "2026-12-31" or "31 Dec".
    public func fits(_ session: Session) -> Bool {
        guard sport == nil || sport == session.sport else { return false }
        guard !words.isEmpty else { return true }
        let searched = (Self.texts(of: session) + [session.day.iso, session.day.shortText]).joined(separator: "\n")
            .lowercased()
        return words.allSatisfy { searched.utf8.firstRange(of: $0.utf8) != nil }
    }

    private static func texts(of session: Session) -> [String] {
        switch session.source {
        case .activity(let entry): [entry.header.title, entry.header.notes]
        case .strength(let workout, _): [workout.title] + workout.notes
        }
    }
}
