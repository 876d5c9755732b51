import Foundation
import Quantities

/// A line of a workout's text that is no step: a repeat, a heading or prose.
struct WordLine {
    struct Repeat {
        let times: Double
        /// What the line says besides: "Main set" of "Main set 4x".
        let name: String
        /// False where the count stands in the middle of a sentence, which may only be speaking of one.
        let isPlain: Bool
    }

    /// Without Markdown's marks.
    let text: String
    private let words: [Substring]

    init(_ line: String) {
        text = line.trimmingCharacters(in: CharacterSet(charactersIn: "#*: "))
        words = text.split { " :()".contains($0) }
    }

    var isSentence: Bool { words.count > 5 || text.hasSuffix(".") }
    var hasPercentSign: Bool { words.contains { $0.hasSuffix("%") } }
    var hasShare: Bool { words.contains { $0.hasSuffix("%") && $0.first?.isNumber == true } }

    /// Of the steps below a heading such as "Warm up" or "Cool down easy".
    var kind: Step.Kind? {
        isSentence ? nil : letters.hasPrefix("warmup") ? .warmUp : letters.hasPrefix("cooldown") ? .coolDown : nil
    }

    var isOnlyKind: Bool { ["warmup", "cooldown"].contains(letters) }

    /// "4x", "Main set x4", "4 × hill" or "Repeat 4 times".
    var repeating: Repeat? {
        let plain = words.map { $0.lowercased().replacing("×", with: "x") }
        guard let (times, place) = plain.indices.lazy.compactMap({ Self.count(at: $0, of: plain) }).first else {
            return nil
        }
        let name = plain.first == "repeat" ? [] : words[..<place.lowerBound] + words[place.upperBound...]
        return Repeat(
            times: times, name: name.joined(separator: " "),
            isPlain: !isSentence || place.lowerBound == 0 || place.upperBound == words.count)
    }

    private var letters: String { text.lowercased().filter(\.isLetter) }

    private static func count(at index: Int, of words: [String]) -> (Double, Range<Int>)? {
        let (word, next) = (words[index], words[safe: index + 1] ?? "")
        if word == "x" { return Double(typed: next).map { ($0, index..<index + 2) } }
        if next == "x" || index + 2 == words.count && ["times", "rounds", "reps", "sets"].contains(next) {
            return Double(typed: word).map { ($0, index..<index + 2) }
        }
        let number = word.hasSuffix("x") ? word.dropLast() : word.hasPrefix("x") ? word.dropFirst() : ""
        return Double(typed: number).map { ($0, index..<index + 1) }
    }
}
