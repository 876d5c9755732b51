import Quantities
import Strength
import TextFormats

/// The names and instructions that the strength pages show.
let exerciseWords = Catalogue.english

/// A rung in a list, linked to its ladder.
struct RungRow: View {
    private let rung: Rung
    private let isGrey: Bool
    /// The day of the week editor to which the ladder's page leads back.
    private let weekday: Weekday?
    private let trailing: Markup

    init(rung: Rung, isGrey: Bool = false, weekday: Weekday? = nil, @ViewBuilder trailing: () -> Markup) {
        self.rung = rung
        self.isGrey = isGrey
        self.weekday = weekday
        self.trailing = trailing()
    }

    var body: Markup {
        LI(.class("exercise")) {
            A(.class("grow"), .href(path)) {
                PoseIcon(step: rung.step, isGrey: isGrey)
                Div {
                    B { exerciseWords.name(rung.step) }
                    MutedText(facts.joined(separator: " · "))
                }
            }
            " "
            trailing
        }
    }

    private var facts: [String] {
        ["Step \(rung.step.number)", exerciseWords.name(rung.level), exerciseWords.target(rung)]
    }

    private var path: String {
        let ladderPath = StrengthPath.ladder(rung.step.ladder)
        guard let weekday else { return ladderPath }
        return "\(ladderPath)?day=\(weekday.rawValue)"
    }
}

/// Asks whether the person has a pull-up bar.
struct PullUpBarField: View {
    let label: String
    let hasBar: Bool

    var body: Markup {
        SegmentedField(
            label: label,
            name: "bar",
            choices: [Choice("yes", "Yes"), Choice("no", "No")],
            selected: [hasBar ? "yes" : "no"]
        )
    }
}
