import Quantities
import Strength
import TextFormats

/// Logged sets, in words.
package struct SetWords {
    private static let mostExercisesInSummary = 4
    /// A longer time is shown in minutes and seconds.
    private static let mostPlainSeconds = 120

    let units: UnitSystem

    package init(units: UnitSystem) {
        self.units = units
    }

    /// "Full push-up 10, 10 · Knee tuck 25".
    static func summary(of sets: [LoggedSet]) -> String {
        let groups = ExerciseSets.grouping(sets)
        let parts = groups.prefix(mostExercisesInSummary).map { group in
            "\(exerciseWords.name(group.exercise)) \(group.sets.map(amount).joined(separator: ", "))"
        }
        let ellipsis = groups.count > mostExercisesInSummary ? " …" : ""
        return parts.joined(separator: " · ") + ellipsis
    }

    /// "12", "45 s" or "400 m / 2:10".
    static func amount(of set: LoggedSet) -> String {
        let reps = set.reps.map { String($0) }
        let parts = [reps, distance(of: set), set.seconds.map(time)].compactMap { $0 }
        return parts.isEmpty ? Figure.dash : parts.joined(separator: " / ")
    }

    /// "12 reps" or "45 s".
    static func amount(_ amount: Int, isTimed: Bool) -> String {
        isTimed ? time(amount) : Figure.count(amount, "rep")
    }

    /// "12 with 20 kg left (warm-up)".
    func brief(_ set: LoggedSet) -> String {
        let kind = set.isWarmUp ? "(warm-up)" : nil
        let words: [String?] = [Self.amount(of: set), weight(set.kilograms), set.side?.rawValue, kind]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    /// "10, 10, 8, each with 20 kg" where all have one weight, and otherwise each set with its own.
    package func list(_ sets: [LoggedSet]) -> String {
        let isPlain = sets.allSatisfy { $0.kilograms == sets.first?.kilograms && !$0.isWarmUp && $0.side == nil }
        guard isPlain else { return sets.map(brief).joined(separator: ", ") }
        let amounts = sets.map(Self.amount).joined(separator: ", ")
        guard let weight = sets.first.flatMap({ weight($0.kilograms) }) else { return amounts }
        return sets.count == 1 ? "\(amounts) \(weight)" : "\(amounts), each \(weight)"
    }

    /// "12 reps with 20 kg".
    package func text(of performance: Performance, isTimed: Bool) -> String {
        let words = [Self.amount(performance.amount, isTimed: isTimed), weight(performance.kilograms)]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    /// "with 20 kg" or "with 15 kg of help". Nil for none.
    func weight(_ kilograms: Double) -> String? {
        guard kilograms != 0 else { return nil }
        let weight = "with \(number(ofKilograms: abs(kilograms))) \(units.weightUnit)"
        return kilograms < 0 ? "\(weight) of help" : weight
    }

    /// As it stands in a field.
    func number(ofKilograms kilograms: Double) -> String {
        shown(kilograms).json.text
    }

    /// In the person's units.
    func shown(_ kilograms: Double) -> Double {
        AddedWeight(kilograms: kilograms, shownIn: units).value
    }

    private static func time(_ seconds: Int) -> String {
        seconds <= mostPlainSeconds ? "\(seconds) s" : Figure.clock(Double(seconds))
    }

    private static func distance(of set: LoggedSet) -> String? {
        guard let distance = set.details.distance else { return nil }
        let unit = set.details.distanceUnit ?? ""
        return "\(Figure.exact(distance, places: 2)) \(unit)".singleLine
    }
}
