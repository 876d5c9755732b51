import Quantities
import Strength
import TextFormats

/// The form that logs a set of whichever exercise is in view. Its script shows the parts which that one needs.
struct Keypad: View {
    let units: UnitSystem

    var body: Markup {
        Form(.id("keypad"), .class("keypad")) {
            Div(.class("actions")) {
                Stepper(name: "amount", less: "One less", more: "One more") {
                    numberField("amount", .attribute("inputmode", "numeric"), .attribute("min", "1"), .flag("required"))
                }
                Stepper(name: "weight", less: "Less weight", more: "More weight") {
                    numberField("weight", .attribute("inputmode", "decimal"), .attribute("step", "any"), weightLimits)
                }
                SegmentedField(
                    label: "Side",
                    name: "side",
                    choices: [Choice(side: .right), Choice(side: .left)],
                    selected: []
                )
                Button(.type("button"), .button(), .id("start-timer"), .flag("data-once")) { "Start timer" }
            }
            Div(.class("actions")) {
                SegmentedField(
                    label: "Kind of set",
                    name: "warm_up",
                    choices: [Choice("yes", "Warm-up")],
                    selected: [],
                    isMultiple: true
                )
                Button(.button(.primary, "grow"), .id("log")) { "Log" }
            }
        }
    }

    private var weightLimits: Attribute {
        .all([
            .attribute("min", Figure.whole(AddedWeight.limits.lowerBound)),
            .attribute("max", Figure.whole(AddedWeight.limits.upperBound)),
            .doubtsWeight(in: units),
        ])
    }

    private func numberField(_ name: String, _ attributes: Attribute...) -> Input {
        Input(.name(name), .type("number"), .all(attributes))
    }
}

/// A number between a minus and a plus. The script writes its unit under it.
private struct Stepper: View {
    let name: String
    let less: String
    let more: String
    let field: () -> Input

    var body: Markup {
        Div(.class("stepper"), .data("stepper", name)) {
            Button(.type("button"), .button(.icon), .data("step", "-1"), .ariaLabel(less)) { Icon.minus }
            Label {
                field()
                Small { name }
            }
            Button(.type("button"), .button(.icon), .data("step", "1"), .ariaLabel(more)) { Icon.plus }
        }
    }
}
