import Foundation
import Quantities

/// A line of a workout's text that is no step: a repeat, a heading or prose.
struct ProseLine {
    struct Repeat {
        let count: RepeatCount
        /// What the line says besides: "Main set" of "Main set 4x".
        let name: String
        /// False where the count stands in a sentence, which may only be speaking of one.
        let isPlain: Bool
        /// "Repeat 4 times" and "x4" are written below their steps as often as above them.
        let mayFollowItsSteps: Bool
        /// As in "3x10min" and "4x4".
        let isFollowedByAmount: Bool
        /// As in "Sweet spot 3x10" and "Three sets of hills".
        let isPartOfName: Bool
    }

    private static let mostWordsInHeading = 5
    private static let kindsByHeading: [String: Step.Kind] = ["warmup": .warmUp, "cooldown": .coolDown]
    private static let openingsOfParts = ["warmup", "mainset", "repeatthe"]
    private static let repeatWords: Set = ["repeat", "repeated"]
    private static let upwardWords: Set = ["above", "previous", "preceding"]
    private static let downwardWords: Set = ["below", "following", "next"]

    /// Without Markdown's marks.
    let text: String
    let words: [Word]
    private let endsInColon: Bool

    init(_ line: String) {
        text = line.trimmingCharacters(in: CharacterSet(charactersIn: "#*: "))
        words = Word.all(in: text)
        endsInColon = line.hasSuffix(":")
    }

    var isSentence: Bool {
        text.split(separator: " ").count > Self.mostWordsInHeading || text.hasSuffix(".")
    }

    var startsWithNumber: Bool {
        text.first?.isNumber == true
    }

    /// It may speak of the whole workout, because it opens neither as a step does nor as one part of it.
    var mayBeTitle: Bool {
        let letters = words.letters
        return !startsWithNumber && !Self.openingsOfParts.contains(where: letters.hasPrefix)
    }

    /// A word such as "75%".
    var hasPercentage: Bool {
        words.contains { $0.isAmount && $0.plain.hasSuffix("%") }
    }

    /// Of the steps below a heading such as "Warm up" or "Cool down easy".
    var kind: Step.Kind? {
        isSentence ? nil : openingKind
    }

    /// The same of any line, however long.
    var openingKind: Step.Kind? {
        let letters = words.letters
        return Self.kindsByHeading.first { letters.hasPrefix($0.key) }?.value
    }

    /// It says "Warm up" or "Cool down", and nothing that would be worth a cue.
    var isOnlyKind: Bool {
        Self.kindsByHeading[words.letters] != nil
    }

    /// "Repeat the above".
    var repeatsWhatIsAbove: Bool {
        words.contains(anyOf: Self.repeatWords) && words.contains(anyOf: Self.upwardWords) && !hasPercentage
    }

    /// "Repeat", or "3 intervals": a short line that asks for a repeat without a count to go by.
    var hintsAtRepeat: Bool {
        !isSentence && (words.prefix(1).contains(anyOf: Self.repeatWords) || RepeatCount.isHinted(in: words))
    }

    /// "4x", "Main set x4", "4 × hill", "Set of 4" or "Repeat 4 times".
    var repeating: Repeat? {
        guard let count = RepeatCount.first(in: words) else { return nil }
        var otherWords = words
        otherWords.removeSubrange(count.place)
        let name = words.first?.plain == "repeat" ? "" : otherWords.text
        let isAtStart = count.hasSign && count.place.lowerBound == 0
        let isAtEnd = count.place.upperBound == words.count
        let isFollowedByAmount = words[safe: count.place.upperBound]?.isAmount == true
        return Repeat(
            count: count,
            name: name,
            isPlain: !isSentence || isAtStart || isAtEnd,
            mayFollowItsSteps: mayFollowItsSteps(isCountAlone: otherWords.isEmpty),
            isFollowedByAmount: isFollowedByAmount,
            isPartOfName: isFollowedByAmount || (!count.hasSign && !isAtEnd)
        )
    }

    private func mayFollowItsSteps(isCountAlone: Bool) -> Bool {
        guard !endsInColon, !words.contains(anyOf: Self.downwardWords) else { return false }
        if words.contains(anyOf: Self.repeatWords) || words.contains(anyOf: ["this", "that", "these"]) {
            return true
        }
        return isCountAlone && (words.first?.plain.hasPrefix("x") == true || words.contains(anyOf: ["times", "twice"]))
    }
}
