import Strength
import TextFormats

/// The form that logs the sets of one exercise. Its script fills in the progress, the advice and the sets.
struct SetRecorder: View {
    let suggestion: SetSuggestion

    var body: Markup {
        Form(
            .class("stack recorder"),
            .data("exercise", step.id),
            .data("amounts", suggestion.amounts.json.text),
            .data("sides", sides.map(\.value).json.text),
            .data("hold", step.isHold ? String(target.amount) : nil)
        ) {
            RecorderHeading(rung: suggestion.rung, lastTime: suggestion.lastTime)
            FoldedInstructions(step: step)
            AdviceBanner()
            if suggestion.isNewToPerson, let caution = exerciseWords.caution(step) {
                P(.class("caution unfolded")) { caution }
            }
            UL(.class("logged"), .ariaLabel("Sets logged"))
            Div(.class("actions keypad")) {
                AmountStepper(isTimed: step.isHold)
                if let firstSide = sides.first {
                    SegmentedField(label: "Side", name: "side", choices: sides, selected: [firstSide.value])
                }
                if step.isHold {
                    Button(.type("button"), .button(), .flag("data-timer"), .flag("data-once")) { "Start timer" }
                }
            }
            Div(.class("actions keypad")) {
                SegmentedField(
                    label: "Kind of set",
                    name: "warm_up",
                    choices: [Choice("yes", "Warm-up")],
                    selected: [],
                    isMultiple: true
                )
                Button(.button(.primary, "grow")) { "Log set" }
            }
        }
    }

    private var step: LadderStep { suggestion.rung.step }

    private var target: LadderStep.Target { suggestion.rung.target }

    private var sides: [Choice] {
        step.sides.map(Choice.init(side:))
    }
}

private struct RecorderHeading: View {
    let rung: Rung
    let lastTime: [Int]

    var body: Markup {
        Div(.class("heading")) {
            Div(.class("grow")) {
                H2 { exerciseWords.name(rung.step) }
                P(.class("muted")) {
                    "\(exerciseWords.name(rung.level)): "
                    B { exerciseWords.target(rung) }
                    if !lastTime.isEmpty {
                        " · last time "
                        lastTime.map { String($0) }.joined(separator: ", ")
                    }
                }
            }
            Span(.class("tag warm"), .flag("data-record"), .flag("hidden")) { "New record" }
            Span(.class("tag"), .flag("data-progress"))
        }
    }
}

private struct FoldedInstructions: View {
    let step: LadderStep

    var body: Markup {
        let hasCaution = exerciseWords.caution(step) != nil
        Details {
            DetailsSummary { hasCaution ? "How to do it, safely" : "How to do it" }
            ExerciseInstructions(step: step)
        }
    }
}

private struct AdviceBanner: View {
    var body: Markup {
        Div(.class("banner"), .flag("data-advice"), .flag("hidden")) {
            Span {
                B()
                " "
                Span()
            }
            Button(.type("button"), .button(.primary))
        }
    }
}

private struct AmountStepper: View {
    let isTimed: Bool

    var body: Markup {
        let limits = LoggedSet.amountLimits(isTimed: isTimed)
        Div(.class("stepper grow")) {
            Button(.type("button"), .button(.icon), .data("step", "-1"), .ariaLabel("One less")) { Icon.minus }
            Label {
                Input(
                    .name("amount"),
                    .type("number"),
                    .attribute("inputmode", "numeric"),
                    .attribute("min", String(limits.lowerBound)),
                    .attribute("max", String(limits.upperBound)),
                    .doubtsAmount(isTimed: isTimed),
                    .flag("required")
                )
                Small { isTimed ? "seconds" : "reps" }
            }
            Button(.type("button"), .button(.icon), .data("step", "1"), .ariaLabel("One more")) { Icon.plus }
        }
    }
}
