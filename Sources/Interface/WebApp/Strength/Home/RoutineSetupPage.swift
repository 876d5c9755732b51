import Quantities
import Strength
import TextFormats

struct RoutineSetupPage: View {
    /// Nil for someone who has no routine yet.
    let present: StrengthPlan?
    let weekStart: Weekday
    /// Names the page that follows, during the welcome.
    let nextPage: String?

    var body: Markup {
        Form(.class("card narrow"), .posts(to: StrengthPath.setup)) {
            H1 { "Your routine" }
            MutedText("Six movements, each a ladder of ten steps. You need a floor, a wall and a ball.")
            if present != nil {
                Div(.class("banner")) { "This replaces your week. Your steps stay, unless you change them below." }
            }
            RadioList(label: "When do you train?", name: "routine", choices: routines)
            Div(.class("own-days")) {
                SegmentedField(label: "Days", name: "day", choices: days, selected: [], isMultiple: true)
            }
            PullUpBarField(label: "Do you have a pull-up bar?", hasBar: present?.hasBar ?? true)
            H2 { "Where do you start?" }
            P(.class("muted")) {
                "Pick the hardest that you could do today in slow, clean form."
                " In doubt, begin at the start: joints need longer than muscles."
            }
            for ladder in Ladder.main {
                StartingStepField(ladder: ladder, present: present?.rung(ladder))
            }
            HiddenField("then", nextPage ?? "")
            SubmitButton("Make my routine", style: .primary)
        }
    }

    private var routines: [Choice] {
        let ready = Routine.ready.map { Choice($0.id.rawValue, $0.name, detail: $0.summary) }
        return ready + [Choice("own", "My own days", detail: "Pick them below")]
    }

    private var days: [Choice] {
        weekStart.week.map { Choice(String($0.rawValue), $0.shortName) }
    }
}

private struct StartingStepField: View {
    let ladder: Ladder
    let present: Rung?

    var body: Markup {
        SelectField(
            label: exerciseWords.name(ladder),
            name: ladder.rawValue,
            choices: [start] + ladder.steps.map(choice),
            selected: present.flatMap { $0 == foot ? nil : String($0.step.number) }
        )
    }

    private var foot: Rung { .foot(of: ladder) }

    private var start: Choice {
        Choice("", "From the start: \(exerciseWords.name(foot.step).lowercased()), \(exerciseWords.target(foot))")
    }

    private func choice(of step: LadderStep) -> Choice {
        let name = exerciseWords.name(step)
        let kept = present.flatMap { $0.step == step && $0 != foot ? $0 : nil }
        let target = exerciseWords.target(kept ?? Rung(step, StrengthSetup.levelAskedAbout))
        let equipment = step.needsBar ? ", on a bar" : ""
        return Choice(String(step.number), "\(step.number). \(name): \(target)\(equipment)")
    }
}
