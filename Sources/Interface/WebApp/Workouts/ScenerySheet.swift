import Planning
import Routes
import TextFormats

/// Starts a workout on a route or in a city.
struct ScenerySheet: View {
    let entry: LibraryEntry
    let places: [CourseCard]
    /// The one that was ridden last.
    let last: CourseCard?

    var body: Markup {
        Sheet(title: "Ride it somewhere", id: "scenery") {
            Form(.posts(to: "/ride"), .class("stack")) {
                HiddenField("workout", entry.id.rawValue)
                SelectField(
                    label: "Place",
                    name: "course",
                    choices: places.map { Choice($0.id.rawValue, $0.name) },
                    selected: last?.id.rawValue
                )
                MutedText("The workout sets the power, and the road goes by.")
                Actions { SubmitButton("Ride there", style: .primary) }
            }
        }
    }
}
