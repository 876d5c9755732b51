import Quantities
import TextFormats
import Workouts

/// What is typed into the library's search: perhaps a length, and words.
struct SearchText {
    private static let mostWords = 8
    private static let mostCharacters = 200
    private static let minutesEitherWay = 5.0

    /// Zones as riders name them.
    private static let zoneNames: [Substring: Substring] = [
        "z1": "recovery", "z2": "endurance", "z3": "tempo", "z4": "threshold", "z5": "vo2", "z6": "anaerobic",
    ]

    /// Of "45 min", "1.5 hours", "1 h 30", or "tempo 45".
    let minutes: Int?
    let level: Int?
    /// In lower case. A hyphen parts two, so that "over-under" finds "Over and Under".
    let words: [Substring]

    init(_ typed: String) {
        var text = String(typed.prefix(Self.mostCharacters)).lowercased()
        // Each pattern is compiled when it is used, which takes longer than the search. So it is tried only on
        // a text that has the letters that it needs.
        let mayHaveUnit = text.contains("h") || text.contains("m")
        level = text.contains("level") ? Self.takeLevel(from: &text) : nil
        let stated = mayHaveUnit ? Self.takeMinutes(from: &text) : nil
        let parts = text.split { $0.isWhitespace || $0 == "-" }.prefix(Self.mostWords)
        let all = parts.map { Self.zoneNames[$0] ?? $0 }

        // After anything but a family's name, a number may be part of a title.
        let bare = Self.families(named: all.dropLast()).isEmpty ? nil : all.last.flatMap { Int($0) }
        let isLength = stated == nil && bare.map(Recipe.minuteLimits.contains) == true
        minutes = isLength ? bare : stated
        words = isLength ? all.dropLast() : all
    }

    var families: [Family] { Self.families(named: words) }

    /// Those that every word names, by the family's name or by its type's.
    private static func families(named words: [Substring]) -> [Family] {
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
            card.searchText.hasBytes(of: word) || Self.typeNames[card.type]?.hasBytes(of: word) == true
        }
    }

    private static let typeNames = Dictionary(uniqueKeysWithValues: WorkoutType.allCases.map { ($0, $0.name.essence) })

    private static func takeLevel(from text: inout String) -> Int? {
        guard let match = text.firstMatch(of: /\blevel\s*([0-9]{1,2})\b/) else { return nil }
        text.removeSubrange(match.range)
        return Int(match.1)
    }

    private static func takeMinutes(from text: inout String) -> Int? {
        if let match = text.firstMatch(of: /([0-9][.,][0-9]{1,2})\s*(?:hours?|hrs?|h)\b/) {
            text.removeSubrange(match.range)
            return Double(typed: match.1).map { Int(rounding: $0 * 60) }
        }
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

extension String {
    /// As `contains`, which is too slow for thousands of cards.
    fileprivate func hasBytes(of word: Substring) -> Bool {
        utf8.indices.contains { utf8[$0...].starts(with: word.utf8) }
    }
}
