import Quantities
import Strength
import TextFormats

struct RoutineSetupPage: View {
    /// Nil for someone who has no routine yet.
    let present: StrengthPlan?
    let habits: LoggedHabits
    let weekStart: Weekday
    /// Names the page that follows, during the welcome.
    let nextPage: String?

    var body: Markup {
        let known = habits.rungs(beside: present)
        Form(.class("card narrow"), .posts(to: StrengthPath.setup), .flag("data-gives-way")) {
            H1 { "Your routine" }
            MutedText("Six movements, each a ladder of ten steps. You need a floor, a wall and a ball.")
            banner
            RadioList(label: "When do you train?", name: "routine", choices: presets)
            Div(.class("own-days")) {
                WeekdaysField(weekStart: weekStart, selected: [])
            }
            PullUpBarField(label: "Do you have a pull-up bar?", hasBar: present?.hasBar ?? true)
            H2 { "Where do you start?" }
            P(.class("muted")) {
                "Pick the hardest that you could do today in slow, clean form."
                " In doubt, begin at the start: joints need longer than muscles."
            }
            for ladder in Ladder.main {
                StartingStepField(ladder: ladder, known: known[ladder])
            }
            HiddenField("then", nextPage ?? "")
            SubmitButton("Make my routine", style: .primary)
        }
    }

    @ViewBuilder private var banner: Markup {
        if present != nil {
            Div(.class("banner")) {
                "This replaces your week. Your named routines stay, and so do your steps unless you change them below."
            }
        } else if habits.preset != nil {
            Div(.class("banner")) { "The choices below start from the sets in your journal." }
        } else {
            Div(.class("banner")) {
                Span { "Coming from Strong, Hevy or FitNotes? Start from its CSV file." }
                ImportFilesButton()
            }
        }
    }

    private var presets: [Choice] {
        let logged = habits.preset.map { [$0] } ?? []
        let presets = present == nil ? logged + RoutinePreset.ready : RoutinePreset.ready + logged
        let choices = presets.map { Choice($0.id.rawValue, $0.name, detail: $0.summary) }
        return choices + [Choice("own", "My own days", detail: "Pick them below")]
    }
}

/// A ladder's steps as pictures, to swipe along.
private struct StartingStepField: View {
    let ladder: Ladder
    let known: Rung?

    var body: Markup {
        Fieldset(.class("field")) {
            Legend { exerciseWords.name(ladder) }
            Div(.class("choices steps-strip")) {
                start
                ladder.steps.map(choice)
            }
        }
    }

    private var novice: Rung { Rung.novice(on: ladder) }

    private var chosenStep: LadderStep? { known == novice ? nil : known?.step }

    private var start: Label {
        let isLeftOut = ladder == .handstand
        let step = isLeftOut ? Rung.foot(of: .plank).step : novice.step
        let detail = isLeftOut ? "Planks in its place" : "\(exerciseWords.name(step)), \(exerciseWords.target(novice))"
        return picture(
            of: step, Choice("", isLeftOut ? "Not yet" : "From the start", detail: detail), chosenStep == nil)
    }

    private func choice(of step: LadderStep) -> Label {
        let target = exerciseWords.target(StrengthSetup.rung(on: step, known: known))
        let detail = step.needsBar ? "\(target), on a bar" : target
        return picture(
            of: step, Choice(String(step.number), exerciseWords.name(step), detail: detail), step == chosenStep)
    }

    private func picture(of step: LadderStep, _ choice: Choice, _ isChosen: Bool) -> Label {
        Label {
            Input(.type("radio"), .name(ladder.rawValue), .value(choice.value), .flag("checked", if: isChosen))
            Span {
                PoseIcon(step: step)
                B { choice.text }
                Small { choice.detail }
            }
        }
    }
}
