import TextFormats
import Workouts

/// What is typed into the library's search: perhaps a length, and words.
struct SearchText {
    private static let mostWords = 8
    private static let mostCharacters = 200
    private static let minutesEitherWay = 5.0

    /// Of "45 min", "1h" or "1 h 30".
    let minutes: Int?
    /// In lower case. A hyphen parts two, so that "over-under" finds "Over and Under".
    let words: [Substring]

    init(_ typed: String) {
        var text = String(typed.prefix(Self.mostCharacters)).lowercased()
        minutes = Self.takeMinutes(from: &text)
        words = Array(text.split { $0.isWhitespace || $0 == "-" }.prefix(Self.mostWords))
    }

    /// Those that every word names, by the family's name or by its type's.
    var families: [Family] {
        guard !words.isEmpty else { return [] }
        return Family.allCases.filter { family in
            let names = [family.name, family.type.name].map(\.essence)
            return words.allSatisfy { word in names.contains { $0.contains(word) } }
        }
    }

    func fits(_ card: WorkoutCard) -> Bool {
        if let minutes, abs(card.seconds / 60 - Double(minutes)) > Self.minutesEitherWay {
            return false
        }
        return words.allSatisfy { word in
            card.searchText.utf8.firstRange(of: word.utf8) != nil || Self.typeNames[card.type]?.contains(word) == true
        }
    }

    private static let typeNames = Dictionary(uniqueKeysWithValues: WorkoutType.allCases.map { ($0, $0.name.essence) })

    private static func takeMinutes(from text: inout String) -> Int? {
        let hours = text.firstMatch(of: /\b([0-9])\s*(?:hours?|hrs?|h)(?:\s*([0-5][0-9])\s*(?:minutes|mins?|m)?)?\b/)
        if let hours {
            text.removeSubrange(hours.range)
            return (Int(hours.1) ?? 0) * 60 + (hours.2.flatMap { Int($0) } ?? 0)
        }
        guard let match = text.firstMatch(of: /\b([0-9]{2,3})[\s-]*(?:minutes?|mins?|m)\b/) else { return nil }
        text.removeSubrange(match.range)
        return Int(match.1)
    }
}
