import Quantities
import Strength
import TextFormats

/// A ladder's steps, each with the buttons that move the person to one of its levels.
struct LadderPage: View {
    let ladder: Ladder
    /// Nil before the person has a routine.
    let plan: StrengthPlan?
    /// The one to open at, if not the person's own.
    let stepNumber: Int?
    /// The one whose page the person came from, if they did.
    let routine: RoutineID?

    var body: Markup {
        PageHeading(
            exerciseWords.name(ladder),
            subtitle: "Swipe to a step, and tap your level.",
            back: StrengthPath.routineOrHome(routine)
        )
        FigureCarousel(panels: ladder.steps.map(panel), startIndex: openingStep - 1)
    }

    private var present: Rung? { plan?.rung(ladder) }

    private var openingStep: Int { stepNumber ?? present?.step.number ?? 1 }

    private func panel(for step: LadderStep) -> FigureCarousel.Panel {
        FigureCarousel.Panel(name: "Step \(step.number)") {
            FigureStage(step: step)
            Stack {
                LadderStepHeading(step: step, lacksBar: plan?.lacksBar(for: step) ?? false)
                ExerciseInstructions(step: step)
                LevelPicker(step: step, present: present, routine: routine)
                LinkButton("Records and history", to: StrengthPath.exercise(step.exercise.id))
                InYourRoomButton(step: step)
                FigureDownloads(step: step)
            }
        }
    }
}

private struct LadderStepHeading: View {
    let step: LadderStep
    let lacksBar: Bool

    var body: Markup {
        Div {
            P(.class("muted")) {
                "Step \(step.number) of \(step.ladder.stepNumbers.count)"
                if lacksBar {
                    " "
                    Tag("Needs a bar", tone: .bad)
                }
            }
            H2 { exerciseWords.name(step) }
        }
    }
}

private struct LevelPicker: View {
    let step: LadderStep
    let present: Rung?
    let routine: RoutineID?

    var body: Markup {
        Form(.posts(to: StrengthPath.rung), .class("levels")) {
            HiddenField("exercise", step.id)
            HiddenField("routine", routine?.rawValue ?? "")
            for level in Level.allCases {
                let rung = Rung(step, level)
                LevelButton(rung: rung, isChosen: rung == present)
            }
        }
    }
}

private struct LevelButton: View {
    let rung: Rung
    let isChosen: Bool

    var body: Markup {
        Button(.button(isChosen ? .chosen : [], "level"), .name("level"), .value(String(rung.level.rawValue))) {
            Small {
                if isChosen {
                    "✓ "
                }
                exerciseWords.name(rung.level)
            }
            exerciseWords.target(rung)
        }
    }
}
