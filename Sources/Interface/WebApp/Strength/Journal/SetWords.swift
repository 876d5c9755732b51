import Quantities
import Strength
import TextFormats

/// Logged sets, in words.
enum SetWords {
    private static let mostExercisesInSummary = 4
    /// A longer time is shown in minutes and seconds.
    private static let mostPlainSeconds = 120

    /// "Full push-up 10, 10 · Knee tuck 25".
    static func summary(of sets: [LoggedSet]) -> String {
        var seen: Set<String> = []
        let names = sets.map { $0.name(in: exerciseWords) }.filter { seen.insert($0).inserted }
        let parts = names.prefix(mostExercisesInSummary).map { name in
            let amounts = sets.filter { $0.name(in: exerciseWords) == name }.map(amount)
            return "\(name) \(amounts.joined(separator: ", "))"
        }
        let ellipsis = names.count > mostExercisesInSummary ? " …" : ""
        return parts.joined(separator: " · ") + ellipsis
    }

    /// "12", "45 s" or "400 m / 2:10".
    static func amount(of set: LoggedSet) -> String {
        let reps = set.reps.map { String($0) }
        let parts = [reps, distance(of: set), time(of: set)].compactMap { $0 }
        return parts.isEmpty ? Figure.dash : parts.joined(separator: " / ")
    }

    /// "12 · left · warm-up · 20 kg", and the set's note.
    static func facts(of set: LoggedSet) -> String {
        let kind = set.isWarmUp ? "warm-up" : nil
        let facts: [String?] = [amount(of: set), set.side?.rawValue, kind, weight(of: set), set.details.note]
        return facts.compactMap { $0 }.joined(separator: " · ")
    }

    private static func time(of set: LoggedSet) -> String? {
        guard let seconds = set.seconds else { return nil }
        return seconds <= mostPlainSeconds ? "\(seconds) s" : Figure.clock(Double(seconds))
    }

    private static func distance(of set: LoggedSet) -> String? {
        guard let distance = set.details.distance else { return nil }
        let unit = set.details.distanceUnit ?? ""
        return "\(Figure.exact(distance, places: 2)) \(unit)".singleLine
    }

    private static func weight(of set: LoggedSet) -> String? {
        guard let weight = set.details.weight else { return nil }
        let unit = set.details.weightUnit ?? ""
        return "\(weight.rounded(places: 2).json.text) \(unit)"
    }
}
