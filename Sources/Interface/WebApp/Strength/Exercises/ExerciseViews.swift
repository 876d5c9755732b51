import Quantities
import Strength
import TextFormats

/// An exercise's name, leading to its page.
struct ExerciseLink: View {
    let exercise: Exercise

    var body: Markup {
        A(.href(StrengthPath.exercise(exercise.id))) { exerciseWords.name(exercise) }
    }
}

/// A step's pose, or the first letter of any other exercise's name.
struct ExerciseIcon: View {
    let exercise: Exercise
    var isGrey = false

    var body: Markup {
        if let step = exercise.step {
            PoseIcon(step: step, isGrey: isGrey)
        } else {
            Span(
                .class("pose initial", isGrey ? "grey" : nil),
                .data("initial", exercise.ownName.prefix(1).uppercased()),
                .attribute("aria-hidden", "true")
            )
        }
    }
}

/// A picture, a name and a line under it, as in every list of exercises.
struct ExerciseLabel: View {
    let exercise: Exercise
    let facts: String
    var isGrey = false

    var body: Markup {
        ExerciseIcon(exercise: exercise, isGrey: isGrey)
        Span(.class("grow")) {
            B { exerciseWords.name(exercise) }
            Span(.class("muted")) { facts }
        }
    }
}

/// A record and its day, for a row of a table.
struct RecordCells: View {
    let best: Performance
    let isTimed: Bool
    let words: SetWords

    var body: Markup {
        TD {
            B { words.text(of: best, isTimed: isTimed) }
        }
        TD {
            A(.href(StrengthPath.journal(on: best.day))) { best.day.text }
        }
    }
}

/// The name and kind of an exercise of one's own.
struct ExerciseFields: View {
    /// Nil for a new one.
    let exercise: Exercise?

    var body: Markup {
        TextField(
            label: "Name",
            name: "name",
            value: exercise?.ownName ?? "",
            attributes: [.flag("required"), .attribute("maxlength", String(Exercise.mostNameCharacters))]
        )
        Div(.class("fields")) {
            SegmentedField(
                label: "Counted in",
                name: "timed",
                choices: [Choice("no", "Reps"), Choice("yes", "Seconds")],
                selected: [exercise?.isTimed == true ? "yes" : "no"]
            )
            SegmentedField(
                label: "Sides",
                name: "one_sided",
                choices: [Choice("no", "Together"), Choice("yes", "One at a time")],
                selected: [exercise?.isPerSide == true ? "yes" : "no"]
            )
        }
    }
}

/// Hides the exercises round it that do not fit what is typed.
struct ExerciseSearchField: View {
    var body: Markup {
        Input(
            .type("search"),
            .flag("data-narrows"),
            .attribute("placeholder", "Search"),
            .ariaLabel("Search the exercises")
        )
    }
}
