import Foundation
import Quantities

/// One unit of meaning in a typed line. It may span spaces, as "10 min", "Zone 2" and "50 - 75%" do.
struct Word {
    private static let openingMarks = "(*"
    private static let closingMarks = ").,;:!*"
    private static let unitsBesideTime: Set = ["%", "w", "rpm", "bpm"]
    /// The longer of two that begin alike comes first.
    private static let spellings: KeyValuePairs = [
        "watts": "w", "watt": "w", "percent": "%", "zone": "z", "spm": "rpm",
    ]

    /// As it was typed.
    let text: String
    /// In lower case, with no spaces or punctuation round it, and with the short names of units.
    let plain: String

    init(_ text: String) {
        self.text = text
        var plain = text.lowercased().filter { $0 != " " }.drop(while: Self.openingMarks.contains)
        while let last = plain.last, Self.closingMarks.contains(last) {
            plain.removeLast()
        }
        self.plain = Self.spellings.reduce(String(plain)) { $0.replacing($1.key, with: $1.value) }
    }

    /// Nil unless it is a duration.
    var seconds: Double? {
        DurationText.seconds(in: plain)
    }

    /// Nil unless it is a distance, or a number of calories.
    var goal: Goal? {
        ErgWords.goal(in: plain)
    }

    /// It says when a step ends.
    var isLength: Bool {
        seconds != nil || goal != nil
    }

    var endsSentence: Bool {
        text.hasSuffix(".") || text.hasSuffix("!") || text.hasSuffix(":")
    }

    var isNumber: Bool {
        Double(typed: plain) != nil
    }

    /// A number, with or without a unit, or a zone.
    var isAmount: Bool {
        plain.drop(while: "+-.z".contains).first?.isNumber == true
    }

    static func all(in line: some StringProtocol) -> [Word] {
        let typed = spaced(line).split(whereSeparator: \.isWhitespace).map { Word(String($0)) }
        return HeartRateWords.joining(joiningRanges(in: joiningUnits(in: typed)))
    }

    /// Parts what people run together: "3x10min@90%FTP,5min".
    private static func spaced(_ line: some StringProtocol) -> String {
        let plainMarks = String(line).replacing("–", with: "-").replacing("×", with: "x").replacing(" * ", with: " x ")
        let characters = Array(ErgWords.expandingShorthand(in: plainMarks))
        var spaced = ""
        for (index, character) in characters.enumerated() {
            let followsNumber = characters[safe: index - 1]?.isNumber == true
            let next = characters[safe: index + 1] ?? " "
            switch character {
            case "@":
                spaced += " "
            case "x", "X":
                let endsCount = followsNumber && (next.isNumber || next == "(")
                spaced += endsCount ? "\(character) " : "\(character)"
            case "%" where next.isLetter:
                spaced += "% "
            case ",", ";":
                spaced += !followsNumber && next.isNumber ? "\(character) " : "\(character)"
            case "/" where !followsNumber && next.isNumber:
                spaced += " / "
            default:
                spaced.append(character)
            }
        }
        return spaced
    }

    private static func joiningUnits(in typed: [Word]) -> [Word] {
        var words: [Word] = []
        for word in typed {
            if let previous = words.last, previous.isContinued(by: word) {
                words[words.count - 1] = Word(previous.text + " " + word.text)
            } else {
                words.append(word)
            }
        }
        return words
    }

    private func isContinued(by next: Word) -> Bool {
        if plain == "z" {
            return next.plain.first?.isNumber == true
        }
        guard isAmount, !plain.hasPrefix("z") else { return false }
        if plain.hasSuffix("-"), !plain.dropLast().contains("-") {
            return next.isAmount
        }
        let isUnit = DurationText.seconds(inUnit: next.plain) != nil || Self.unitsBesideTime.contains(next.plain)
        let isErgUnit = ErgWords.isGoalUnit(next.plain) || (next.plain == "pace" && plain.contains(":"))
        return (isUnit || isErgUnit) && text.last?.isNumber == true
    }

    private static func joiningRanges(in typed: [Word]) -> [Word] {
        var words: [Word] = []
        for word in typed {
            if let link = words.last, let start = words[safe: words.count - 2], start.opensRange(by: link, to: word) {
                words.removeLast(2)
                words.append(Word(start.text + "-" + word.text))
            } else {
                words.append(word)
            }
        }
        return words
    }

    /// Not where the units differ, as in "10m - 50%". A range has two ends and no more.
    private func opensRange(by link: Word, to end: Word) -> Bool {
        guard link.plain == "-" || link.plain == "to", isAmount, end.isAmount else { return false }
        guard !plain.dropFirst().contains("-") else { return false }
        return unit.isEmpty || unit == end.unit
    }

    private var unit: String {
        plain.filter { $0.isLetter || $0 == "%" }
    }
}

extension Collection<Word> {
    var text: String {
        map(\.text).joined(separator: " ")
    }

    /// For a name, whatever its spacing and numbering: "warmup" of "Warm-up 2:".
    var letters: String {
        text.lowercased().filter(\.isLetter)
    }

    func contains(anyOf vocabulary: Set<String>) -> Bool {
        contains { vocabulary.contains($0.plain) }
    }
}
