import Logbook
import Planning
import Plots
import Quantities
import TextFormats
import Workouts

/// A plan's weeks, and the fitness that they lead to.
struct SeasonView: View {
    let season: Coach.Season
    let today: Day
    let ftps: SportFTPs

    var body: Markup {
        Card(title: "Where it leads") {
            Stats {
                Stat("Fitness now", Figure.whole(season.fitness.last { $0.day < today }?.fitness ?? 0))
                Stat("At its highest", Figure.whole(season.fitness.filter { $0.day >= today }.map(\.fitness).max()))
                if season.goal.eventDay != nil {
                    Stat("Form on the day", Figure.whole(season.fitness.last?.form))
                }
            }
            FitnessChart.make(season.fitness)?.markup
            FitnessLegend()
            MutedText("If you ride it all, and your other training goes on as in the last four weeks.")
        }
        Div(.class("tiles")) {
            for (index, week) in season.goal.weeks.enumerated() {
                card(of: week, number: index + 1)
            }
        }
    }

    private func card(of week: PlanWeek, number: Int) -> some View {
        let entries = season.entries.filter { week.days.contains($0.ride.day) }
        let seconds = entries.map { Timeline($0.workout.workout).seconds }.reduce(0, +)
        return Section(.class("card tight plan-week"), .ariaCurrent("date", if: week.days.contains(today))) {
            H2 {
                "Week \(number): \(week.phase.name) "
                Small { "\(week.start.shortText) · \(Figure.span(seconds))" }
            }
            MutedText(week.phase.purpose)
            UL(.class("rows")) { entries.map(row) }
        }
    }

    private func row(of entry: CalendarEntry) -> LI {
        let forecast = WorkoutForecast(of: entry.workout.workout, ftps: ftps)
        return LI {
            Span(.class("muted")) { entry.ride.day.weekday.shortName }
            A(.class("grow"), .href(entry.activity.map { Paths.activity($0.id) } ?? Paths.workout(entry.workout.id))) {
                B { forecast.workout.name }
                P(.class("muted")) { WorkoutFacts(forecast: forecast) }
            }
            StatusTag(status: entry.status(today: today))
        }
    }
}

/// A ride that is still to come has none.
struct StatusTag: View {
    let status: CalendarEntry.Status

    var body: Markup {
        switch status {
        case .planned: ""
        case .done: Tag("✓ Done", tone: .good)
        case .partial: Tag("Partly done")
        case .missed: Tag("Missed", tone: .bad)
        }
    }
}
