import Foundation
import Quantities

/// The words for distances, calories and paces.
enum ErgWords {
    /// "m" is always minutes.
    private static let goalUnits: [String: Goal] = [
        "mtr": Goal(1, .metres), "mtrs": Goal(1, .metres),
        "metre": Goal(1, .metres), "metres": Goal(1, .metres),
        "meter": Goal(1, .metres), "meters": Goal(1, .metres),
        "km": Goal(1000, .metres), "k": Goal(1000, .metres),
        "cal": Goal(1, .kilocalories), "cals": Goal(1, .kilocalories),
        "kcal": Goal(1, .kilocalories), "calories": Goal(1, .kilocalories),
    ]
    /// With the metres that each is for. "pace" is for those of the workout's sport.
    private static let paceUnits: KeyValuePairs<String, Double?> = [
        "/500m": 500, "/500": 500, "/1000m": 1000, "/1000": 1000, "/km": 1000, "pace": nil,
    ]

    static func isGoalUnit(_ word: String) -> Bool {
        goalUnits[word] != nil
    }

    /// "500mtr", "2,000mtr", "0.5km" or "30cal".
    static func goal(in word: String) -> Goal? {
        guard word.first?.isNumber == true else { return nil }
        var number = word.prefix { !$0.isLetter }
        guard let one = goalUnits[String(word.dropFirst(number.count))] else { return nil }

        // Nobody counts thousandths of a metre.
        if one.amount == 1, number.dropLast(3).last?.isPunctuation == true {
            number.removeAll(where: \.isPunctuation)
        }
        return Double(typed: number).map { Goal(($0 * one.amount).rounded(places: 2), one.unit) }
    }

    static func text(of goal: Goal) -> String {
        Figure.exact(goal.amount, places: 2) + (goal.unit == .metres ? "mtr" : "cal")
    }

    /// "1:45/500m" or "2:00-1:50pace", as a ramp from its first number to its last.
    static func pace(in word: String) -> Target? {
        guard let unit = paceUnits.first(where: { word.hasSuffix($0.key) })?.key else { return nil }

        let ends = word.dropLast(unit.count).split(separator: "-").map { ErgPace(typed: $0) }
        guard ends.count <= 2, case let from?? = ends.first, case let to?? = ends.last else { return nil }
        return Target(.pace, from.seconds, to: to.seconds)
    }

    /// Nil unless it is a pace that says how many metres it is for.
    static func paceMetres(in word: String) -> Double? {
        guard pace(in: word) != nil else { return nil }
        return paceUnits.first { word.hasSuffix($0.key) }?.value
    }

    /// Of Concept2's logbook and of coaches: each pattern, with how it is spelt out.
    private static let shorthand: KeyValuePairs = [
        // "@1:45"
        #"@\s*(\d:\d\d(?:[.,]\d)?(?:-\d:\d\d(?:[.,]\d)?)?)(?!\s*pace)(?=[,;)]?(?:\s|$))"#: " $1pace",
        // "/2:00r" and "2:00r"
        #"\s*/\s*(\d+:\d\d)r\b"#: ", $1 rest",
        #"(\d:\d\d)r\b"#: "$1 rest",
        // "r24", "rate 24" and "24 s/m"
        #"(?<!heart )\b(?:r|rate )([1-4]\d)\b(?![:%])(?!\s*spm)"#: "$1spm",
        #"(\d)\s*s/m\b"#: "$1spm",
    ]

    static func expandingShorthand(in line: String) -> String {
        // Most lines have none, and patterns are slow.
        let mayHaveAny = line.contains(":") || line.contains("/") || line.contains(" r")
        guard mayHaveAny else { return line }
        return shorthand.reduce(line) { line, short in
            line.replacingOccurrences(of: short.key, with: short.value, options: .regularExpression)
        }
    }
}
