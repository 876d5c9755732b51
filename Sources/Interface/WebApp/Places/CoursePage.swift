import Plots
import Quantities
import Routes
import TextFormats

/// One road or city.
struct CoursePage: View {
    enum Details {
        case road(RoadDetails)
        case city(CityDetails)
    }

    let card: CourseCard
    let details: Details
    let livesAlone: Bool
    let hasSimulatedResults: Bool
    let showsSimulatedResults: Bool
    let units: UnitSystem

    var body: Markup {
        PageHeading(card.name, subtitle: card.facts(in: units), back: "/routes") {
            if hasSimulatedResults {
                SimulatedResultsSwitch(isOn: showsSimulatedResults)
            }
            SharingControl(sharing: card.sharing, path: Paths.course(card.id), livesAlone: livesAlone)
            if card.sharing.isOwn {
                PostButton("Delete", to: Paths.course(card.id) + "/delete", style: [.quiet, .danger])
            }
        }
        switch details {
        case .road(let road):
            Div(.class("columns")) {
                RideCourseCard(card: card)
                Div(.class("card")) { FlatMap.route(through: road.route.points, units: units) }
            }
            RoadProfileCard(road: road, units: units)
            BestTimesCard(results: road.bestTimes)
        case .city(let city):
            Div(.class("columns")) {
                RideCourseCard(card: card)
                CityMapCard(city: city, units: units)
            }
            HighScoresCard(results: city.highScores)
        }
    }
}

private struct SimulatedResultsSwitch: View {
    let isOn: Bool

    var body: Markup {
        if isOn {
            Tag("Results of simulated rides")
        } else {
            LinkButton("Simulated results", to: "?simulate=yes", style: .quiet)
        }
    }
}

private struct RideCourseCard: View {
    private static let games = [
        Choice("explore", "Explore", detail: "Pick your turns. Ridden streets stay lit for good."),
        Choice("courier", "Courier", detail: "Race the clock from place to place, with directions."),
    ]

    let card: CourseCard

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
                Actions {
                    Button(.button(.primary)) {
                        Icon.play
                        "Ride"
                    }
                    Button(.button(), .name("simulate"), .value("yes")) { "Try it simulated" }
                }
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
