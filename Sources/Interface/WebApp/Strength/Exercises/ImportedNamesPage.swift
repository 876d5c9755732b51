import Logbook
import Strength
import TextFormats

/// The names that other apps have written, each with the exercise that has its sets.
struct ImportedNamesPage: View {
    let names: [StrengthExercises.ImportedName]

    var body: Markup {
        let matched = names.filter { !$0.isOwnExercise }
        let kept = names.filter(\.isOwnExercise)
        PageHeading(
            "Imported names",
            subtitle: "Tap a name to move its sets to another exercise. Later imports follow.",
            back: StrengthPath.exercises
        )
        if names.isEmpty {
            EmptyState("Nothing imported", advice: "Import a CSV file from Strong, Hevy or FitNotes in the journal.")
        }
        Div(.class("columns")) {
            if !matched.isEmpty {
                Card(title: "Counted as another exercise") {
                    UL(.class("rows")) { matched.map(row) }
                }
            }
            if !kept.isEmpty {
                Card(title: "Kept under their own names") {
                    UL(.class("rows")) { kept.map(row) }
                }
            }
        }
    }

    private func row(of name: StrengthExercises.ImportedName) -> LI {
        LI {
            A(.class("grow"), .href(StrengthPath.match(of: name))) {
                B { name.writtenName }
                if !name.isOwnExercise {
                    MutedText("Counts as \(exerciseWords.name(name.exercise))")
                }
            }
            Icon.right
        }
    }
}

/// Picks the exercise for one imported name.
struct NameMatchPage: View {
    let name: StrengthExercises.ImportedName
    let inUse: [Exercise]

    var body: Markup {
        let path = StrengthPath.match(of: name)
        PageHeading(name.writtenName, subtitle: "Which exercise is this?", back: StrengthPath.names) {
            if !name.isOwnExercise {
                PostButton("Keep it under its own name", to: path)
            }
        }
        Div(.class("card narrow")) {
            ExercisePicker(path: path, inUse: inUse.filter { $0 != name.exercise })
        }
    }
}
