import Quantities
import Strength
import TextFormats

/// One exercise's page of the workout, as a template. Its script fills in the target, the sets and the advice.
struct ExercisePanel: View {
    let briefing: ExerciseBriefing
    let words: SetWords

    var body: Markup {
        Template(.data("briefing", json.text)) {
            Section(.ariaLabel(name)) {
                if let step = exercise.step {
                    FigureStage(step: step)
                }
                Div(.class("stack recorder")) {
                    heading
                    AdviceBanner()
                    caution
                    for note in briefing.lastNotes {
                        MutedText("Your note last time: \(note)")
                    }
                    SetTableFrame()
                    instructions
                }
            }
        }
    }

    private var exercise: Exercise { briefing.assignment.exercise }

    private var name: String { exerciseWords.name(exercise) }

    private var heading: Div {
        Div(.class("heading")) {
            Div(.class("grow")) {
                H2 { name }
                P(.class("muted"), .flag("data-target"))
            }
            Span(.class("tags")) {
                Span(.class("tag"), .flag("data-progress"))
                Span(.class("tag warm"), .flag("data-record"), .flag("hidden")) { "New record" }
            }
            Button(.button([.icon, .quiet]), .flag("data-changes"), .ariaLabel("Change, add or note")) { Icon.more }
        }
    }

    @ViewBuilder private var caution: Markup {
        if briefing.isNewToPerson, let caution = exercise.step.flatMap(exerciseWords.caution) {
            P(.class("caution unfolded")) { caution }
        }
    }

    @ViewBuilder private var instructions: Markup {
        if let step = exercise.step {
            Details {
                DetailsSummary { step.risks.isEmpty ? "How to do it" : "How to do it, safely" }
                ExerciseInstructions(step: step)
            }
        }
    }

    /// Weights are in the person's units.
    private var json: JSON {
        let records = briefing.recordsToBeat
        let easier = exercise.step.flatMap { Rung($0).stepBelow?.step }
        return [
            "exercise": exercise.id,
            "name": name,
            "is_timed": exercise.isTimed,
            "sides": exercise.sides.map(\.rawValue),
            "most": LoggedSet.amountLimits(isTimed: exercise.isTimed).upperBound,
            "most_likely": LoggedSet.mostLikelyAmount(isTimed: exercise.isTimed),
            "easier": easier?.id,
            "easy": exercise.step?.warmUpBelow?.id,
            "last": briefing.lastTurns.compactMap(Performance.init).map(json),
            "to_beat": records.bests.map(json),
            "help_counts": records.doesHelpCount,
            "item": words.json(of: briefing.assignment),
            "warm_up_item": exercise.step.map { words.json(of: Assignment(warmingUpOn: $0)) },
        ]
    }

    private func json(of performance: Performance) -> JSON {
        ["amount": performance.amount, "weight": words.shown(performance.kilograms)]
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
