import Planning
import TextFormats

/// Starts one workout for several people.
struct TogetherSheet: View {
    let entry: LibraryEntry
    let others: [Choice]

    var body: Markup {
        Sheet(title: "Do it together", id: "together") {
            Form(.posts(to: "/ride/together"), .class("stack")) {
                HiddenField("workout", entry.id.rawValue)
                SegmentedField(
                    label: "With",
                    name: "with",
                    choices: others,
                    selected: others.count == 1 ? others.map(\.value) : [],
                    isMultiple: true
                )
                MutedText("Each has their own watts and their own screen. It begins when all are moving.")
                Actions { SubmitButton("Start", style: .primary) }
            }
        }
    }
}
