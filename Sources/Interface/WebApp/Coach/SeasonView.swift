import Logbook
import Planning
import Plots
import Quantities
import TextFormats
import Workouts

/// A plan's weeks, and the fitness that they lead to.
struct SeasonView: View {
    private static let shareThatIsAFall = 0.9

    let season: Coach.Season
    let today: Day
    let ftps: SportFTPs

    var body: Markup {
        Card(title: "Where it leads") {
            Stats {
                Stat("Fitness now", Figure.whole(fitnessNow))
                Stat("At the end", Figure.whole(fitnessAtEnd))
                if season.goal.eventDay != nil {
                    Stat("Form on the day", Figure.whole(season.fitness.last?.form))
                }
            }
            if fitnessAtEnd < fitnessNow * Self.shareThatIsAFall {
                P { "That is less riding than you have been doing, so your fitness falls. More hours would keep it." }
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

    private var fitnessNow: Double { season.fitness.last { $0.day < today }?.fitness ?? 0 }
    private var fitnessAtEnd: Double { season.fitness.last?.fitness ?? 0 }

    private func card(of week: PlanWeek, number: Int) -> some View {
        let entries = season.entries.filter { week.days.contains($0.ride.day) }
        let seconds = entries.map { Timeline($0.workout.workout).seconds }.reduce(0, +)
        return Section(.class("card tight plan-week"), .ariaCurrent("date", if: week.days.contains(today))) {
            H2 {
                "Week \(number): \(week.phase.name) "
                Small { "\(week.start.shortText) · \(Figure.span(seconds))" }
            }
            MutedText(entries.isEmpty ? "No rides." : week.phase.purpose)
            for timeOff in season.timeOff where timeOff.days.overlaps(week.days) {
                P { Tag(timeOff.text) }
            }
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
