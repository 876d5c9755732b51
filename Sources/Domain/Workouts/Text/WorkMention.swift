import Physiology
import Quantities

/// What makes a line with no list mark look like work: a duration, together with a target or a kind of effort.
struct WorkMention {
    private static let breakWords = StepWords.restWords.union([
        "warm", "warmup", "warm-up", "cool", "cooldown", "cool-down",
    ])
    private static let effortWords = breakWords.union([
        "at", "set", "steady", "climb", "intervals", "spin", "hard", "endurance", "tempo", "sweet", "spot", "threshold",
        "vo2", "vo2max", "sprint", "max",
        "freeride",
    ])
    /// These speak of riding wherever they stand in the line.
    private static let plainEffortWords: Set = ["ftp", "threshold", "tempo", "vo2", "vo2max", "hold", "all-out"]
    private static let spelledAmounts: [String: Double] = [
        "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "eight": 8, "ten": 10, "twelve": 12,
        "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "forty-five": 45, "ninety": 90,
    ]
    /// In words. "Rest for 5 minutes" is work, and "Eat 30 minutes before this hard ride" is not.
    private static let reach = 2
    /// As a share of FTP or of the watts. A heading may round.
    private static let tolerance = 0.03

    /// The first that it names. Nil where that is vague, as in "half an hour".
    let seconds: Double?
    /// In place of `seconds`.
    let goal: Goal?
    /// The first that it names.
    let target: Target?
    /// It names a rest, a warm-up or a cool-down, which are seldom what the block below is.
    let isBreak: Bool

    init?(_ words: [Word]) {
        let first = words.indices.first {
            Self.seconds(in: words[$0]) != nil || words[$0].goal != nil || Self.spellsDuration(at: $0, in: words)
        }
        guard let first else { return nil }
        let near = words[(first - Self.reach..<first + Self.reach + 1).clamped(to: words.indices)]
        seconds = Self.seconds(in: words[first]) ?? Self.spelledSeconds(at: first, in: words)
        goal = words[first].goal
        target = words.lazy.compactMap { StepWords.target(in: $0.plain) }.first
        isBreak = near.contains(anyOf: Self.breakWords) || Self.namesEitherEnd(words)
        let namesEffort = near.contains(anyOf: Self.effortWords) || Self.namesEffortPlainly(words)
        guard target != nil || isBreak || namesEffort else { return nil }
    }

    /// Whether the step is the work that it speaks of.
    func describes(_ step: Step) -> Bool {
        guard seconds == nil || step.seconds == seconds, goal == nil || step.goal == goal else { return false }
        guard let target else { return true }
        guard let ridden = step.target, ridden.unit == target.unit else { return false }
        let lowest = min(target.from, target.to) * (1 - Self.tolerance)
        let highest = max(target.from, target.to) * (1 + Self.tolerance)
        let overlaps = min(ridden.from, ridden.to) <= highest && max(ridden.from, ridden.to) >= lowest
        let isSameZone = target.unit == .ftp && Zone(shareOfFTP: target.from) == Zone(shareOfFTP: ridden.from)
        return overlaps || isSameZone
    }

    private static func spellsDuration(at index: Int, in words: [Word]) -> Bool {
        let isUnit = DurationText.seconds(inUnit: words[index].plain) != nil
        let amount = words[safe: index - 1]?.plain ?? ""
        return isUnit && (spelledAmounts[amount] != nil || amount == "a" || amount == "an")
    }

    private static func spelledSeconds(at index: Int, in words: [Word]) -> Double? {
        guard let unit = DurationText.seconds(inUnit: words[index].plain) else { return nil }
        return spelledAmounts[words[safe: index - 1]?.plain ?? ""].map { $0 * unit }
    }

    private static func namesEffortPlainly(_ words: [Word]) -> Bool {
        words.contains(anyOf: plainEffortWords)
            || zip(words, words.dropFirst()).contains { $0.plain == "all" && $1.plain == "out" }
    }

    private static func namesEitherEnd(_ words: [Word]) -> Bool {
        words.letters.hasPrefix("warmup") || words.letters.hasPrefix("cooldown")
    }

    /// Also of "10-minute", and the longer end of "5-10 min".
    private static func seconds(in word: Word) -> Double? {
        let lastPart = word.plain.split(separator: "-").last ?? ""
        let withoutHyphens = word.plain.filter { $0 != "-" }
        return DurationText.seconds(in: String(lastPart)) ?? DurationText.seconds(in: withoutHyphens)
    }
}
