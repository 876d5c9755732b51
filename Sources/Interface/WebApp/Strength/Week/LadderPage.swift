import Quantities
import Strength
import TextFormats

/// A ladder's ten steps, each with the buttons that move the person to one of its levels.
struct LadderPage: View {
    let ladder: Ladder
    /// Nil before the person has a routine.
    let plan: StrengthPlan?
    /// The one to open at, if not the person's own.
    let step: Int?
    /// The day of the week editor that the person came from, if they did.
    let weekday: Weekday?

    static func backPath(to weekday: Weekday?) -> String {
        guard let weekday else { return StrengthPath.home }
        return StrengthPath.week(on: weekday)
    }

    var body: Markup {
        PageHeading(
            exerciseWords.name(ladder),
            subtitle: "Swipe to a step, and tap your level.",
            back: Self.backPath(to: weekday)
        )
        FigureCarousel(panels: ladder.exercises.map(panel), startIndex: openingStep - 1)
    }

    private var present: Rung? { plan?.rung(ladder) }

    private var openingStep: Int { step ?? present?.exercise.step ?? 1 }

    private func panel(for exercise: Exercise) -> FigureCarousel.Panel {
        FigureCarousel.Panel(name: "Step \(exercise.step)") {
            FigureStage(exercise: exercise)
            Stack {
                LadderStepHeading(exercise: exercise, lacksBar: plan?.lacksBar(for: exercise) ?? false)
                ExerciseInstructions(exercise: exercise)
                LevelPicker(exercise: exercise, present: present, weekday: weekday)
                InYourRoomButton(exercise: exercise)
                FigureDownloads(exercise: exercise)
            }
        }
    }
}

private struct LadderStepHeading: View {
    let exercise: Exercise
    let lacksBar: Bool

    var body: Markup {
        Div {
            P(.class("muted")) {
                "Step \(exercise.step) of \(Exercise.steps.count)"
                if lacksBar {
                    " "
                    Tag("Needs a bar", tone: .bad)
                }
            }
            H2 { exerciseWords.name(exercise) }
        }
    }
}

private struct LevelPicker: View {
    let exercise: Exercise
    let present: Rung?
    let weekday: Weekday?

    var body: Markup {
        Form(.posts(to: StrengthPath.rung), .class("levels")) {
            HiddenField("exercise", exercise.id)
            HiddenField("day", weekday.map { String($0.rawValue) } ?? "")
            for level in Level.allCases {
                let rung = Rung(exercise, level)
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
