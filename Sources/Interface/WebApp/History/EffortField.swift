import Activities
import TextFormats

/// The form's field "effort", from 1 to 10.
struct EffortField: View {
    private static let words = [
        1: "very easy",
        3: "easy",
        5: "moderate",
        7: "hard",
        9: "very hard",
        10: "all out",
    ]

    let effort: Int?

    var body: Markup {
        SelectField(
            label: "How hard did it feel?",
            name: "effort",
            choices: [Choice("", "Not given")] + ActivityHeader.effortRange.map(choice),
            selected: effort.map(String.init)
        )
    }

    private func choice(of effort: Int) -> Choice {
        let number = String(effort)
        guard let words = Self.words[effort] else { return Choice(number, number) }
        return Choice(number, "\(number), \(words)")
    }
}
