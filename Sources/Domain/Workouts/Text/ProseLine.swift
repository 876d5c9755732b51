import Foundation
import Quantities

/// A line of a workout's text that is no step: a repeat, a heading or prose.
struct ProseLine {
    struct Repeat {
        let times: Double
        /// What the line says besides: "Main set" of "Main set 4x".
        let name: String
        /// False where the count stands in the middle of a sentence, which may only be speaking of one.
        let isPlain: Bool
    }

    /// A repeat's count, and which of the line's words say it.
    private struct Count {
        let times: Double
        let place: Range<Int>
    }

    private static let mostWordsInHeading = 5
    private static let countNouns = ["times", "rounds", "reps", "sets"]
    private static let kindsByHeading: [String: Step.Kind] = ["warmup": .warmUp, "cooldown": .coolDown]

    /// Without Markdown's marks.
    let text: String
    private let words: [Substring]

    init(_ line: String) {
        text = line.trimmingCharacters(in: CharacterSet(charactersIn: "#*: "))
        words = text.split { " :()".contains($0) }
    }

    var isSentence: Bool {
        words.count > Self.mostWordsInHeading || text.hasSuffix(".")
    }

    var startsWithNumber: Bool {
        text.first?.isNumber == true
    }

    var hasPercentSign: Bool {
        words.contains { $0.hasSuffix("%") }
    }

    /// A word such as "75%".
    var hasPercentage: Bool {
        words.contains { $0.hasSuffix("%") && $0.first?.isNumber == true }
    }

    /// Of the steps below a heading such as "Warm up" or "Cool down easy".
    var kind: Step.Kind? {
        guard !isSentence else { return nil }
        let letters = self.letters
        return Self.kindsByHeading.first { letters.hasPrefix($0.key) }?.value
    }

    /// It says "Warm up" or "Cool down", and nothing that would be worth a cue.
    var isOnlyKind: Bool {
        Self.kindsByHeading[letters] != nil
    }

    /// "4x", "Main set x4", "4 × hill" or "Repeat 4 times".
    var repeating: Repeat? {
        let plainWords = words.map { $0.lowercased().replacing("×", with: "x") }
        guard let count = Self.firstCount(in: plainWords) else { return nil }
        var otherWords = words
        otherWords.removeSubrange(count.place)
        let name = plainWords.first == "repeat" ? "" : otherWords.joined(separator: " ")
        let isAtEitherEnd = count.place.lowerBound == 0 || count.place.upperBound == words.count
        return Repeat(times: count.times, name: name, isPlain: !isSentence || isAtEitherEnd)
    }

    private var letters: String {
        text.lowercased().filter(\.isLetter)
    }

    private static func firstCount(in words: [String]) -> Count? {
        for index in words.indices {
            if let count = count(at: index, in: words) {
                return count
            }
        }
        return nil
    }

    private static func count(at index: Int, in words: [String]) -> Count? {
        func count(_ number: some StringProtocol, wordCount: Int) -> Count? {
            guard let times = Double(typed: number) else { return nil }
            return Count(times: times, place: index..<index + wordCount)
        }
        let word = words[index]
        let next = words[safe: index + 1] ?? ""
        let endsWithCountNoun = index + 2 == words.count && countNouns.contains(next)
        if word == "x" {
            return count(next, wordCount: 2)
        }
        if next == "x" || endsWithCountNoun {
            return count(word, wordCount: 2)
        }
        if word.hasSuffix("x") {
            return count(word.dropLast(), wordCount: 1)
        }
        if word.hasPrefix("x") {
            return count(word.dropFirst(), wordCount: 1)
        }
        return nil
    }
}
