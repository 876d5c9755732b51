import Quantities

/// How often something is to be ridden, and which of a line's words say so.
struct RepeatCount {
    private static let countNouns: Set = ["times", "rounds", "reps", "sets"]
    /// "Set of 3".
    private static let groupNouns: Set = ["set", "block", "round"]
    /// "3 intervals" may as well head three that are written out.
    private static let looseNouns: Set = [
        "intervals", "efforts", "repeats", "repetitions", "blocks", "sprints", "hills", "climbs", "laps", "more",
    ]
    /// "3 times a week" is about something else.
    private static let frequencyWords: Set = ["a", "per", "weekly"]
    private static let numberWords: [String: Double] = [
        "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
        "eleven": 11, "twelve": 12,
    ]

    let times: Double
    let place: Range<Int>
    /// "4x" or "x4", which prose seldom has, and not "four rounds".
    let hasSign: Bool

    /// "4x", "x 4", "4 times", "four rounds of", "twice", "Set of 4" or "Repeat 4".
    static func first(in words: [Word]) -> RepeatCount? {
        let plain = words.map(\.plain)
        for index in plain.indices {
            guard let count = signed(at: index, in: plain) ?? worded(at: index, in: plain) else { continue }
            if !frequencyWords.contains(plain[safe: count.place.upperBound] ?? "") {
                return count
            }
        }
        return nil
    }

    /// The words speak of a number of efforts, but are no count that can be relied on.
    static func isHinted(in words: [Word]) -> Bool {
        let plain = words.map(\.plain)
        return zip(plain, plain.dropFirst()).contains { first, second in
            let isNumberOfEfforts = number(first) != nil && looseNouns.contains(second)
            let isNumberAfterNoun = (countNouns.contains(first) || first == "repeats") && number(second) != nil
            return isNumberOfEfforts || isNumberAfterNoun
        }
    }

    private static func signed(at index: Int, in words: [String]) -> RepeatCount? {
        func count(_ digits: some StringProtocol, wordCount: Int) -> RepeatCount? {
            Double(typed: digits).map { RepeatCount(times: $0, place: index..<index + wordCount, hasSign: true) }
        }
        let word = words[index]
        let next = words[safe: index + 1] ?? ""
        if word == "x" {
            return count(next, wordCount: 2)
        }
        if next == "x" {
            // The count of "Set 1 x 4" is the 4.
            let isOrdinal = groupNouns.contains(words[safe: index - 1] ?? "")
            let hasLaterCount = Double(typed: words[safe: index + 2] ?? "") != nil
            return isOrdinal && hasLaterCount ? nil : count(word, wordCount: 2)
        }
        if word.hasSuffix("x") {
            return count(word.dropLast(), wordCount: 1)
        }
        if word.hasPrefix("x") {
            return count(word.dropFirst(), wordCount: 1)
        }
        return nil
    }

    private static func worded(at index: Int, in words: [String]) -> RepeatCount? {
        func count(_ times: Double?, wordCount: Int) -> RepeatCount? {
            times.map { RepeatCount(times: $0, place: index..<index + wordCount, hasSign: false) }
        }
        let word = words[index]
        let next = words[safe: index + 1] ?? ""
        if word == "twice" {
            return count(2, wordCount: 1)
        }
        if countNouns.contains(next) {
            return count(number(word), wordCount: words[safe: index + 2] == "of" ? 3 : 2)
        }
        let isGroupOf = word == "of" && groupNouns.contains(words[safe: index - 1] ?? "")
        let isNounAndNumberAlone = words.count == 2 && (countNouns.contains(word) || word.hasPrefix("repeat"))
        return isGroupOf || isNounAndNumberAlone ? count(number(next), wordCount: 2) : nil
    }

    private static func number(_ word: String) -> Double? {
        Double(typed: word) ?? numberWords[word]
    }
}
