import TextFormats

/// The top of each part of the journal, which leads to the others.
struct JournalHeading: View {
    enum Part: CaseIterable {
        case workouts
        case exercises
        case ladders

        var path: String {
            switch self {
            case .workouts: StrengthPath.journal
            case .exercises: StrengthPath.exercises
            case .ladders: StrengthPath.progress
            }
        }

        var title: String {
            switch self {
            case .workouts: "Workouts"
            case .exercises: "Exercises"
            case .ladders: "Ladders"
            }
        }
    }

    let current: Part

    var body: Markup {
        PageHeading("Journal", back: StrengthPath.home) {
            ImportButtons()
            LinkButton("CSV", to: StrengthPath.setsCSV, icon: .download)
        }
        Nav(.class("tabs"), .ariaLabel("Journal")) {
            for part in Part.allCases {
                A(.href(part.path), .ariaCurrent("page", if: part == current)) { part.title }
            }
        }
    }
}
