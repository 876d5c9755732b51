import Planning
import Quantities
import TextFormats
import Workouts

/// A form's field "workout": a search over the library. The script "picker" fills it with `WorkoutChoices`.
struct WorkoutPicker: View {
    let allowsNone: Bool

    var body: Markup {
        let path = "/workouts/choices?none=" + (allowsNone ? "yes" : "")
        Fieldset(.class("field picker"), .data("choices", path)) {
            Legend { "Workout" }
            Input(.type("search"), .attribute("placeholder", "Search"), .ariaLabel("Search the workouts"))
            Div(.class("choices tall"))
        }
    }
}

/// The workouts that fit a picker's search, each with its shape. The first choice is chosen.
struct WorkoutChoices: View {
    let offersNone: Bool
    let entries: [LibraryEntry]
    /// How many more fit the search.
    let countLeftOut: Int
    let ftps: SportFTPs

    var body: Markup {
        if offersNone {
            WorkoutChoice(value: "", isChosen: true) {
                B { "None: just ride" }
            }
        }
        for (index, entry) in entries.enumerated() {
            let forecast = WorkoutForecast(of: entry.workout, ftps: ftps)
            WorkoutChoice(value: entry.id.rawValue, isChosen: index == 0 && !offersNone) {
                B { entry.workout.name }
                Small { WorkoutFacts(forecast: forecast) }
                WorkoutShape(forecast: forecast)
            }
        }
        MutedText(note)
    }

    private var note: String {
        if countLeftOut > 0 { return "Search for the other \(countLeftOut)." }
        return entries.isEmpty ? "No workout fits." : ""
    }
}

private struct WorkoutChoice: View {
    let value: String
    let isChosen: Bool
    let content: Markup

    init(value: String, isChosen: Bool, @ViewBuilder content: () -> Markup) {
        self.value = value
        self.isChosen = isChosen
        self.content = content()
    }

    var body: Markup {
        Label {
            Input(.type("radio"), .name("workout"), .value(value), .flag("checked", if: isChosen))
            Span { content }
        }
    }
}
