import Quantities
import Strength
import TextFormats

/// An exercise's page of the workout, as a template. Its script fills in the name, the target, the sets and the advice.
struct ExercisePanel: View {
    /// Nil for the one template that all other exercises share.
    let step: LadderStep?

    var body: Markup {
        Template(.data("step", step?.id ?? "")) {
            Section {
                step.map(FigureStage.init)
                Div(.class("stack recorder")) {
                    heading
                    AdviceBanner()
                    if let caution = step.flatMap(exerciseWords.caution) {
                        P(.class("caution unfolded")) { caution }
                    }
                    P(.class("muted"), .flag("data-last-note"))
                    SetTableFrame()
                    step.map(instructions)
                }
            }
        }
    }

    private var heading: Div {
        Div(.class("heading")) {
            Div(.class("grow")) {
                H2()
                P(.class("muted"), .flag("data-target"))
            }
            Span(.class("tags")) {
                Span(.class("tag"), .flag("data-progress"))
                Span(.class("tag warm"), .flag("data-record"), .flag("hidden")) { "New record" }
            }
            Button(.button([.icon, .quiet]), .flag("data-changes"), .ariaLabel("Change, add or note")) { Icon.more }
        }
    }

    private func instructions(for step: LadderStep) -> Details {
        Details {
            DetailsSummary { step.risks.isEmpty ? "How to do it" : "How to do it, safely" }
            ExerciseInstructions(step: step)
        }
    }
}

private struct AdviceBanner: View {
    var body: Markup {
        Div(.class("banner"), .flag("data-advice"), .flag("hidden"))
    }
}

private struct SetTableFrame: View {
    var body: Markup {
        Div(.class("set-table")) {
            Div(.class("set-row muted"), .attribute("aria-hidden", "true")) {
                for heading in ["Set", "Last time", "Now", "Met"] {
                    Span { heading }
                }
            }
            OL(.class("logged"), .ariaLabel("Sets"))
        }
    }
}
