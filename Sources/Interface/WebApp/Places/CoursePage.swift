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
    let ride: RideCourseCard
    let ground: GroundCard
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
                ride
                Div(.class("card")) { FlatMap.route(through: road.route.points, units: units) }
            }
            RoadProfileCard(road: road, units: units)
            ClimbsCard(climbs: road.climbs, route: road.route, units: units)
            BestTimesCard(results: road.bestTimes)
        case .city(let city):
            Div(.class("columns")) {
                ride
                CityMapCard(city: city, units: units)
            }
            HighScoresCard(results: city.highScores)
        }
        ground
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
