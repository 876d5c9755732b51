import Logbook
import Quantities
import Strength
import TextFormats

/// The exercises that a person has done or made, each with its best set.
struct ExerciseListPage: View {
    let listing: StrengthExercises.Listing
    let hasImportedNames: Bool
    let words: SetWords

    var body: Markup {
        let exercises = listing.inUse
        JournalHeading(current: .exercises)
        Actions {
            Button(.button(), .data("opens", "new-exercise")) {
                Icon.plus
                "New exercise"
            }
            if hasImportedNames {
                LinkButton("Imported names", to: StrengthPath.names)
            }
        }
        if exercises.isEmpty {
            EmptyState("No exercises yet", advice: "Each one that you do or make gets a page here, with its records.")
        } else {
            Div(.class("card")) {
                ExerciseSearchField()
                Div(.class("exercise-list")) { exercises.map(row) }
            }
        }
        Sheet(title: "New exercise", id: "new-exercise") {
            Form(.class("stack"), .posts(to: StrengthPath.exercises)) {
                ExerciseFields(exercise: nil)
                SubmitButton("Make it", style: .primary)
            }
        }
    }

    private func row(of exercise: Exercise) -> A {
        A(.class("exercise-row"), .flag("data-narrowed"), .href(StrengthPath.exercise(exercise.id))) {
            ExerciseLabel(exercise: exercise, facts: facts(of: exercise))
        }
    }

    private func facts(of exercise: Exercise) -> String {
        guard let summary = listing.summaries[exercise.id] else { return "Not done yet" }
        guard let best = summary.records.bests.last else { return Figure.count(summary.setCount, "set") }
        return "Best: \(words.text(of: best, isTimed: exercise.isTimed))"
    }
}
