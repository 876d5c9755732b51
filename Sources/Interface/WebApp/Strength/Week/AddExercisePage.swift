import Strength
import TextFormats

/// Picks what to add to a routine.
struct AddExercisePage: View {
    let routine: Routine
    let plan: StrengthPlan
    let inUse: [Exercise]

    var body: Markup {
        let path = StrengthPath.routine(routine.id)
        PageHeading("Add an exercise", subtitle: "To \(routine.title)", back: path)
        Div(.class("card routine")) {
            ExercisePicker(path: "\(path)/add", inUse: inUse, firstChoices: ladders.body)
        }
    }

    private var ladders: ChoiceGroup {
        ChoiceGroup(title: "Ladders, which move up with you") {
            for ladder in Ladder.allCases where !routine.ladders.contains(ladder) {
                let step = plan.rung(ladder).step
                Button(.class("exercise-row"), .flag("data-narrowed"), .name("ladder"), .value(ladder.rawValue)) {
                    PoseIcon(step: step)
                    Span(.class("grow")) {
                        B { "\(exerciseWords.name(ladder)) ladder" }
                        Span(.class("muted")) { "Now: \(exerciseWords.name(step).lowercased())" }
                    }
                }
            }
        }
    }
}
