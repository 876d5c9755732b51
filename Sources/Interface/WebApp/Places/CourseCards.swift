import Plots
import Quantities
import Routes
import TextFormats

struct RoadDetails {
    let route: Route
    /// Fastest first.
    let bestTimes: [CourseResult]
    let climbs: [TimedClimb]
}

struct CityDetails {
    let streets: StreetMap
    let litStreets: Set<Int>
    /// It was made from OpenStreetMap's data.
    let isRealPlace: Bool
    /// Highest first.
    let highScores: [CourseResult]
}

struct RoadProfileCard: View {
    let road: RoadDetails
    let units: UnitSystem

    var body: Markup {
        let route = road.route
        let distance = units.distance(metres: route.metres)
        Div(.class("card")) {
            Stats {
                Stat("Distance", Figure.decimal(distance, places: 1), unit: units.distanceUnit)
                Stat("Climbing", Figure.whole(units.height(metres: route.ascent)), unit: units.heightUnit)
                Stat("Steepest", Figure.decimal(route.steepestGrade * 100, places: 1), unit: "%")
                Stat("Best time", Figure.clock(road.bestTimes.first?.finishSeconds))
            }
            ProfileChart.make(route, units: units).markup
            GradeLegend()
        }
    }
}

struct GradeLegend: View {
    var body: Markup {
        ChartLegend {
            for band in GradeBand.all {
                LegendEntry(name: band.name, colour: band.style)
            }
        }
    }
}

/// A route with no climbs has no card.
struct ClimbsCard: View {
    let climbs: [TimedClimb]
    let route: Route
    let units: UnitSystem

    var body: Markup {
        if !climbs.isEmpty {
            Card(title: "Climbs") {
                UL(.class("rows")) {
                    for (index, timed) in climbs.enumerated() {
                        LI {
                            Span(.class("grow")) {
                                B { Climb.name(at: index, of: climbs.count) }
                                " "
                                Span(.class("muted")) { facts(of: timed.climb) }
                            }
                            B { timed.bestSeconds.map { Figure.clock($0) } ?? "" }
                        }
                    }
                }
            }
        }
    }

    private func facts(of climb: Climb) -> String {
        let start = "from \(units.distanceUnit) \(Figure.decimal(units.distance(metres: climb.start), places: 1))"
        let hairpins = route.hairpins(on: climb).count
        let rise = "\(Figure.whole(units.height(metres: climb.rise))) \(units.heightUnit) up"
        let parts = [climb.facts(in: units), rise, start, hairpins > 0 ? Figure.count(hairpins, "hairpin") : nil]
        return parts.compactMap { $0 }.joined(separator: " · ")
    }
}

struct CityMapCard: View {
    let city: CityDetails
    let units: UnitSystem

    var body: Markup {
        let shareExplored = city.streets.metres(of: city.litStreets) / city.streets.metres
        Div(.class("card")) {
            Stats {
                Stat("Explored", Figure.decimal(shareExplored * 100, places: 1), unit: "%")
                if let heights = city.streets.heights?.range {
                    let ends = [heights.lowerBound, heights.upperBound].map { Figure.whole(units.height(metres: $0)) }
                    Stat("Height", ends.joined(separator: "–"), unit: units.heightUnit)
                } else {
                    Stat("Junctions", String(city.streets.junctionCount))
                }
                Stat("High score", Figure.whole(city.highScores.first?.score))
            }
            FlatMap.city(city.streets, riddenStreets: city.litStreets, units: units)
            if city.isRealPlace {
                P {
                    Small { MapCredit() }
                }
            }
        }
    }
}

struct BestTimesCard: View {
    let results: [CourseResult]

    var body: Markup {
        RankingCard(title: "Best times", results: results) { result in Figure.clock(result.finishSeconds) }
    }
}

struct HighScoresCard: View {
    let results: [CourseResult]

    var body: Markup {
        RankingCard(title: "Courier high scores", results: results, achievement: score)
    }

    private func score(of result: CourseResult) -> String {
        let deliveries = Figure.count(result.deliveries ?? 0, "delivery", plural: "deliveries")
        return "\(Figure.whole(result.score)) points, \(deliveries)"
    }
}

/// With no results there is no card.
private struct RankingCard: View {
    private static let mostShown = 10

    let title: String
    let results: [CourseResult]
    let achievement: (CourseResult) -> String

    var body: Markup {
        if !results.isEmpty {
            Card(title: title) {
                OL(.class("rows")) {
                    for result in results.prefix(Self.mostShown) {
                        LI {
                            A(.class("grow"), .href(Paths.activity(result.activityID))) {
                                B { achievement(result) }
                            }
                            Span(.class("muted")) { result.start.day.text }
                        }
                    }
                }
            }
        }
    }
}
