import Quantities
import Strength
import TextFormats

/// The day's exercises with the button that starts them, or what to do on a day without any.
struct StrengthAgendaList: View {
    let agenda: StrengthAgenda
    let words: SetWords

    var body: Markup {
        if !agenda.items.isEmpty || !agenda.extras.isEmpty {
            if let name = agenda.routine?.name, !name.isEmpty {
                MutedText(name)
            }
            Form(.posts(to: StrengthPath.workout)) {
                UL(.class("rows")) {
                    agenda.items.map(row)
                    agenda.extras.map(row)
                }
            }
            Actions { buttons }
        } else if let next = agenda.nextTrainingDay {
            StrengthRestDay(next: next)
        } else {
            P { "Your week is empty." }
            Actions {
                LinkButton("Plan your week", to: StrengthPath.week, style: .primary)
            }
        }
    }

    private func row(of item: GoalProgress) -> LI {
        let exercise = item.assignment.exercise
        return row(of: exercise, isPairedWithNext: item.assignment.isPairedWithNext) {
            ExerciseLabel(exercise: exercise, facts: words.facts(of: item.assignment), isGrey: !item.isComplete)
        } tag: {
            Tag(exerciseWords.text(of: item), tone: item.outcome == .met ? .good : nil)
        }
    }

    private func row(of extra: ExerciseSets) -> LI {
        row(of: extra.exercise, isPairedWithNext: false) {
            ExerciseLabel(exercise: extra.exercise, facts: words.list(extra.sets))
        } tag: {
            Tag(Figure.count(extra.sets.count, "set"))
        }
    }

    /// A tap opens the workout at that exercise.
    private func row(of exercise: Exercise, isPairedWithNext: Bool, label: () -> ExerciseLabel, tag: () -> Tag) -> LI {
        LI(.class("exercise", isPairedWithNext ? "paired" : nil)) {
            Button(.class("exercise-row"), .name("at"), .value(exercise.id.rawValue)) {
                label()
                Span(.class("tags")) {
                    tag()
                    if agenda.newRecords.contains(exercise.id) {
                        Span(.class("tag warm")) { "New record" }
                    }
                }
            }
        }
    }

    @ViewBuilder private var buttons: Markup {
        if agenda.hasOpenWorkout {
            LinkButton("Resume workout", to: StrengthPath.workout, style: .primary, icon: .play)
            if agenda.isWorkLeft {
                PostButton("Do all of these", to: StrengthPath.workout, icon: .play)
            }
        } else if agenda.isWorkLeft {
            let hasBegun = agenda.items.contains { $0.setsDone > 0 }
            PostButton(
                hasBegun ? "Do the rest" : "Start workout", to: StrengthPath.workout, style: .primary, icon: .play)
        } else {
            PostButton("Do more", to: StrengthPath.workout, icon: .play)
        }
    }
}

private struct StrengthRestDay: View {
    let next: StrengthAgenda.TrainingDay

    var body: Markup {
        let routine = next.routine.name.isEmpty ? next.routine.contentsText.lowercased() : next.routine.name
        P {
            B { "Rest day." }
            " Strength is built while you recover."
            " Next, on \(next.weekday.name): \(routine)."
        }
    }
}
