import Physiology
import Quantities

/// The vocabulary of a step's line.
enum StepWords {
    /// Two numbers with a dash between them, or one that stands for both.
    struct Span {
        let from: Double
        let to: Double
    }

    private static let unitsBesideTime = ["%", "w", "rpm", "-"]

    /// Keeps a number and its unit together, because people also type "10 min", "75 %" and "50 - 75%".
    static func words(in line: Substring) -> [String] {
        var words: [String] = []
        for typed in line.split(whereSeparator: \.isWhitespace) where typed != "@" {
            let word = String(typed).replacing("–", with: "-")
            if let previous = words.last, continues(previous, with: word) {
                words[words.count - 1] += word
            } else {
                words.append(word)
            }
        }
        return words
    }

    private static func continues(_ previous: String, with word: String) -> Bool {
        if previous.last == "-" {
            return word.first?.isNumber == true
        }
        let unit = word.lowercased()
        let isUnit = DurationText.seconds(inUnit: unit) != nil || unitsBesideTime.contains(unit)
        return isUnit && previous.last?.isNumber == true
    }

    /// "75", "50-75", "50%-75" or "-2--1", and then `unit`.
    static func span(in word: String, unit: String) -> Span? {
        guard word.hasSuffix(unit) else { return nil }
        let plain = word.dropLast(unit.count).filter { !"%w@".contains($0) }
        // A dash at the very start is a minus sign.
        guard let dash = plain.dropFirst().firstIndex(of: "-") else {
            return Double(typed: plain).map { Span(from: $0, to: $0) }
        }
        guard let from = Double(typed: plain[..<dash]) else { return nil }
        guard let to = Double(typed: plain[dash...].dropFirst()) else { return nil }
        return Span(from: from, to: to)
    }

    /// "z1" to "z7". The seventh zone of other apps is part of our sixth.
    static func zone(named word: String) -> Zone? {
        guard word.hasPrefix("z"), let number = Int(word.dropFirst()) else { return nil }
        return number == 7 ? .anaerobic : Zone(rawValue: number)
    }

    static func kind(named word: String) -> Step.Kind? {
        switch word.filter({ $0 != "-" }) {
        case "warmup": .warmUp
        case "cooldown": .coolDown
        case "freeride", "free": .freeRide
        case "max": .maxEffort
        case "interval": .work
        case "recovery", "rest": .rest
        case "steady": .steady
        default: nil
        }
    }

    /// Nil for a ramp, which its target names.
    static func name(of kind: Step.Kind) -> String? {
        switch kind {
        case .warmUp: "warmup"
        case .coolDown: "cooldown"
        case .freeRide: "freeride"
        case .maxEffort: "max"
        case .work: "interval"
        case .rest: "recovery"
        case .steady: "steady"
        case .ramp: nil
        }
    }

    /// The kind of a step whose line names none.
    static func impliedKind(of target: Target?, isRepeated: Bool) -> Step.Kind {
        guard let target else { return .freeRide }
        guard !target.isRamp else { return .ramp }
        guard isRepeated, target.unit == .ftp else { return .steady }
        let zone = Zone(shareOfFTP: target.from)
        return zone.rawValue >= Zone.tempo.rawValue ? .work : .rest
    }
}
