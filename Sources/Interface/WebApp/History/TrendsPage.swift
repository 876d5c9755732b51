import Physiology
import Planning
import Plots
import Quantities
import TextFormats

struct TrendsPage: View {
    /// What the period's sessions add up to.
    struct Training {
        let fitness: [Fitness]
        let weeks: [Week]
    }

    let periodDays: Int
    /// Nil until there is a session that counts.
    let training: Training?
    /// Those that the person does, and the one that the rest is about.
    let sports: [Sport]
    let sport: Sport
    let ergBests: ErgBestsCard
    let bestOfPeriod: PowerCurve
    let bestEver: PowerCurve
    /// Nil for someone who does not ride.
    let ftp: FTPCard?
    let weight: WeightCard

    var body: Markup {
        PageHeading("Trends")
        HistoryTabs(current: .trends)
        if let training {
            FitnessCard(days: training.fitness, periodDays: periodDays, sport: sports.count > 1 ? sport : nil)
        } else {
            NoTrends()
        }
        if let training {
            Div(.class("columns even")) {
                WeeklyTimeCard(weeks: training.weeks)
                WeeklyLoadCard(weeks: training.weeks)
            }
        }
        if sports.count > 1 {
            Form(.flag("data-submits-itself"), .id("sport"), .action("#sport")) {
                HiddenField("days", String(periodDays))
                SegmentedField(
                    label: "Records in", name: "sport", choices: sports.map(\.choice), selected: [sport.rawValue])
            }
        }
        Div(.class("columns even")) {
            ergBests
            BestPowerCard(period: bestOfPeriod, ever: bestEver)
            Stack {
                ftp
                weight
            }
        }
    }
}

private struct NoTrends: View {
    private let advice = "They appear after your first real ride or workout. You can also import your past."

    var body: Markup {
        EmptyState("No trends yet", advice: advice) { ImportButtons() }
    }
}

private struct FitnessCard: View {
    private static let periods = [
        Choice("42", "6 weeks"),
        Choice("182", "6 months"),
        Choice("365", "Year"),
        Choice("20000", "All"),
    ]

    let days: [Fitness]
    let periodDays: Int
    /// To keep when the period changes.
    let sport: Sport?

    var body: Markup {
        Card(title: "Fitness, fatigue and form", id: "fitness") {
            Form(.flag("data-submits-itself")) {
                if let sport {
                    HiddenField("sport", sport.rawValue)
                }
                SegmentedField(label: "Period", name: "days", choices: Self.periods, selected: [String(periodDays)])
            }
            MorningFigures(eve: days.dropLast().last)
            FitnessChart.make(days)?.markup
            FitnessLegend()
            P(.class("muted")) {
                Small {
                    """
                    Load is TSS where there is power. Otherwise it comes from the effort that you gave, or from \
                    heart rate, or from an assumed effort: 5 for strength and 3 for the rest.
                    """
                }
            }
        }
    }
}

private struct WeeklyTimeCard: View {
    let weeks: [Week]

    var body: Markup {
        if let chart = WeeklyChart.make("Hours by week", weeks.map(bar), unit: "h", style: "cool") {
            Card(title: "Time by week") { chart.markup }
        }
    }

    private func bar(of week: Week) -> WeekBar {
        let seconds = Double(week.seconds)
        return WeekBar(start: week.start, value: seconds / 3600, text: Figure.span(seconds))
    }
}

private struct WeeklyLoadCard: View {
    let weeks: [Week]

    var body: Markup {
        if let chart = WeeklyChart.make("Load by week", weeks.map(bar), unit: "load", style: "warm") {
            Card(title: "Load by week") { chart.markup }
        }
    }

    private func bar(of week: Week) -> WeekBar {
        WeekBar(start: week.start, value: week.load, text: "load \(Figure.whole(week.load))")
    }
}
