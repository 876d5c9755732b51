import Logbook
import Quantities
import Routes
import TextFormats

/// What a ride achieved on its route, or in its city.
struct CourseReviewCard: View {
    let review: Places.Review
    let units: UnitSystem

    private var result: CourseResult { review.result }

    var body: Markup {
        if !review.times.isEmpty || result.score != nil || result.newStreetCount > 0 {
            Card(title: review.card?.name ?? "On the road", id: "course") {
                if result.score != nil || result.newStreetCount > 0 {
                    cityFigures
                }
                if review.standings.count > 1 {
                    standings
                }
                UL(.class("rows")) {
                    for time in review.times {
                        row(time)
                    }
                }
                if let aid = result.aid {
                    let how = aid == .race ? "as a race" : "in a bunch"
                    MutedText("It was ridden \(how), so it counts toward no best time or high score.")
                }
                if let card = review.card {
                    Actions { LinkButton("Ride it again", to: Paths.course(card.id)) }
                }
            }
        }
    }

    @ViewBuilder private var cityFigures: Markup {
        Stats {
            if let score = result.score {
                Stat("Score", Figure.whole(score), unit: "points")
                Stat("Deliveries", Figure.whole(result.deliveries))
                Stat("High score before", Figure.whole(review.highScoreBefore))
            }
            Stat("New streets", Figure.whole(result.newStreetCount))
        }
    }

    private func row(_ time: TimeReview) -> some View {
        LI {
            Span(.class("grow")) { name(of: time) }
            if let best = time.bestBefore, !result.isAided {
                comparison(secondsSlower: time.seconds - best)
            }
            B { Figure.clock(time.seconds) }
        }
    }

    private func comparison(secondsSlower: Double) -> Tag {
        let difference = Figure.clock(abs(secondsSlower).rounded())
        guard abs(secondsSlower) >= 0.5 else { return Tag("Equals your best") }
        return secondsSlower < 0 ? Tag("Best by \(difference)", tone: .good) : Tag("\(difference) off your best")
    }

    private var standings: some View {
        OL(.class("rows"), .ariaLabel("The race")) {
            for (index, rider) in review.standings.enumerated() {
                LI {
                    Span(.class("grow")) { "\(index + 1). \(rider.name)" }
                    B { rider.finishSeconds.map { Figure.clockToTenths($0) } ?? "Did not finish" }
                }
            }
        }
    }

    private func name(of time: TimeReview) -> String {
        let lap = result.laps.count > 1 ? "Lap \(time.lap + 1): " : ""
        switch time.stretch {
        case .wholeRoute: return lap + "Start to finish"
        case .climb(let climb, let index):
            return lap + "\(Climb.name(at: index, of: review.climbCount)), \(climb.facts(in: units))"
        }
    }
}
