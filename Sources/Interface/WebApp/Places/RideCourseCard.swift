import Quantities
import Routes
import TextFormats

/// How to ride a course: its game, a workout, company, or a race.
struct RideCourseCard: View {
    private static let games = [
        Choice(
            "explore", "Explore", detail: "Pick your turns. ★ marks a new street, and ridden ones stay lit for good."),
        Choice("courier", "Courier", detail: "Race the clock from place to place. ★ marks the turn to take."),
    ]
    private static let companies = [
        Choice("", "Alone"),
        Choice("partner", "Pace partner", detail: "One robot that holds its pace, whatever you do."),
        Choice("bunch", "Bunch", detail: "Eleven robots that shelter you and wait for you. It sets no best times."),
    ]

    let card: CourseCard
    /// A pace that the rider could hold for hours.
    let usualWattsPerKilogram: Double
    /// Those who could race now.
    let rivals: [Choice]

    var body: Markup {
        Card(title: "Ride it") {
            Form(.posts(to: "/ride"), .class("stack")) {
                HiddenField("course", card.id.rawValue)
                if card.kind == .city {
                    RadioList(label: "Game", name: "game", choices: Self.games)
                }
                Details {
                    DetailsSummary { "Ride a workout along it" }
                    Stack {
                        MutedText(workoutRemark)
                        WorkoutPicker(allowsNone: true)
                    }
                }
                company
                Actions {
                    Button(.button(.primary)) {
                        Icon.play
                        "Ride"
                    }
                    if canRace {
                        Button(.button(), .type("button"), .data("opens", "race")) { "Race…" }
                    }
                    Button(.button(), .name("simulate"), .value("yes")) { "Try it simulated" }
                }
            }
            if canRace {
                raceSheet
            }
        }
    }

    private var canRace: Bool { card.kind == .route && !rivals.isEmpty }

    private var company: some View {
        Details {
            DetailsSummary { "Ride with company" }
            Stack {
                RadioList(label: "With", name: "company", choices: Self.companies)
                NumberField(label: "Their pace", name: "wkg", value: usualWattsPerKilogram, unit: "W/kg")
            }
        }
    }

    private var raceSheet: some View {
        Sheet(title: "Race by share of FTP", id: "race") {
            Form(.posts(to: "/ride/together"), .class("stack")) {
                HiddenField("course", card.id.rawValue)
                HiddenField("race", "yes")
                SegmentedField(
                    label: "Against",
                    name: "with",
                    choices: rivals,
                    selected: rivals.count == 1 ? rivals.map(\.value) : [],
                    isMultiple: true
                )
                MutedText(
                    "At the same share of your own FTP you go the same speed. It begins when all are pedalling, "
                        + "and sets no best times.")
                if card.sharing == .personal {
                    MutedText("This shares the route with the house.")
                }
                Actions { SubmitButton("Start the race", style: .primary) }
            }
        }
    }

    private var workoutRemark: String {
        switch card.kind {
        case .city: "The autopilot steers until you take over."
        case .route: "ERG holds the power and the road goes by."
        }
    }
}
