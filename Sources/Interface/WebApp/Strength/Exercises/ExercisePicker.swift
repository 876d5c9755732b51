import Strength
import TextFormats

/// Every exercise as a button that posts it in the field "exercise", and a form that posts a new one to the same path.
struct ExercisePicker: View {
    /// Nil where a script takes the choice.
    let path: String?
    /// The person's own, and the steps that they have done.
    let inUse: [Exercise]
    /// Stands above those.
    var firstChoices: Markup = ""

    var body: Markup {
        Div(.class("stack exercise-picker")) {
            ExerciseSearchField()
            Details {
                DetailsSummary { "Make a new exercise" }
                Form(.class("stack new-exercise"), action) {
                    ExerciseFields(exercise: nil)
                    SubmitButton("Make it", style: .primary)
                }
            }
            Form(.class("stack"), action) {
                firstChoices
                if !inUse.isEmpty {
                    ChoiceGroup(title: "Your exercises") { inUse.map(ExerciseChoice.init) }
                }
                for ladder in Ladder.allCases {
                    Details(.flag("data-group")) {
                        DetailsSummary { "\(exerciseWords.name(ladder)) steps" }
                        ladder.steps.map { ExerciseChoice(exercise: $0.exercise) }
                    }
                }
            }
        }
    }

    private var action: Attribute { .all(path.map { [.posts(to: $0)] } ?? []) }
}

struct ChoiceGroup: View {
    private let title: String
    private let choices: Markup

    init(title: String, @ViewBuilder choices: () -> Markup) {
        self.title = title
        self.choices = choices()
    }

    var body: Markup {
        Div(.flag("data-group")) {
            P(.class("group-title")) { title }
            choices
        }
    }
}

private struct ExerciseChoice: View {
    let exercise: Exercise

    var body: Markup {
        Button(.class("exercise-row"), .flag("data-narrowed"), .name("exercise"), .value(exercise.id.rawValue)) {
            ExerciseLabel(exercise: exercise, facts: exercise.kindText)
        }
    }
}

extension Exercise {
    /// "Push-up, step 5", or "Seconds, each side".
    var kindText: String {
        if let step {
            return "\(exerciseWords.name(step.ladder)), step \(step.number)"
        }
        let measure = isTimed ? "Seconds" : "Reps"
        return isPerSide ? "\(measure), each side" : measure
    }
}
