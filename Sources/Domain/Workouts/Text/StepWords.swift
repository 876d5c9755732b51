import Physiology
import Quantities

/// The vocabulary of a step's line.
enum StepWords {
    /// Two numbers with a dash between them, or one that stands for both.
    struct Span {
        let from: Double
        let to: Double
    }

    /// With one of these and no target, a step is ridden in the recovery zone.
    static let restWords: Set = ["rest", "recovery", "recover", "easy", "off"]

    /// "75", "50-75", "50%-75" or "-2--1", and then `unit`.
    static func span(in word: String, unit: String) -> Span? {
        guard word.hasSuffix(unit) else { return nil }
        let plain = word.dropLast(unit.count).filter { !"%w".contains($0) }
        // A dash at the very start is a minus sign.
        guard let dash = plain.dropFirst().firstIndex(of: "-") else {
            return Double(typed: plain).map { Span(from: $0, to: $0) }
        }
        guard let from = Double(typed: plain[..<dash]) else { return nil }
        guard let to = Double(typed: plain[dash...].dropFirst()) else { return nil }
        return Span(from: from, to: to)
    }

    /// "75%", "200-220w", "z2", "z1-z2", "1:45/500m" or "140bpm", as a ramp from its first number to its last.
    static func target(in word: String) -> Target? {
        if let heartRate = HeartRateWords.target(in: word) {
            return heartRate
        }
        if let percent = span(in: word, unit: "%") {
            return Target(.ftp, share(ofPercent: percent.from), to: share(ofPercent: percent.to))
        }
        if let watts = span(in: word, unit: "w"), !mayMarkThousands(word) {
            return Target(.watts, watts.from, to: watts.to)
        }
        guard word.hasPrefix("z") else { return ErgWords.pace(in: word) }
        let ends = word.split(separator: "-", omittingEmptySubsequences: false).map(zone)
        guard ends.count <= 2, case let from?? = ends.first, case let to?? = ends.last else { return nil }
        return Target(.ftp, from.usualShare, to: to.usualShare)
    }

    private static func share(ofPercent percent: Double) -> Double {
        (percent / 100).rounded(places: 8)
    }

    /// "1,200w" is no 1.2 W.
    private static func mayMarkThousands(_ word: String) -> Bool {
        let groups: [Substring] = word.split(separator: ",")
        return groups.dropFirst().contains { group in
            let digits: Substring = group.prefix(while: \.isNumber)
            return digits.count == 3
        }
    }

    /// "z1" to "z7", or the number alone. The seventh zone of other apps is part of our sixth.
    private static func zone(named word: Substring) -> Zone? {
        guard let number = Int(word.drop { $0 == "z" }) else { return nil }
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
    static func impliedKind(of target: Target?, hasGoal: Bool, isRepeated: Bool) -> Step.Kind {
        guard let target else { return hasGoal ? .work : .freeRide }
        guard !target.isRamp else { return .ramp }
        if isRepeated, target.unit == .pace { return .work }
        guard isRepeated, target.unit == .ftp else { return .steady }
        let zone = Zone(shareOfFTP: target.from)
        return zone.rawValue >= Zone.tempo.rawValue ? .work : .rest
    }
}
