import Quantities
import Strength
import TextFormats

struct StrengthHomePage: View {
    let plan: StrengthPlan
    let agenda: StrengthAgenda
    let weekStart: Weekday

    var body: Markup {
        PageHeading("Strength") {
            LinkButton("Journal", to: StrengthPath.journal)
            LinkButton("Edit", to: StrengthPath.week, icon: .pencil)
        }
        Div(.class("columns"), .flag("data-daily")) {
            Stack {
                Card(title: "Today") {
                    StrengthAgendaList(agenda: agenda)
                }
                if !trainingDays.isEmpty {
                    TrainingDaysCard(plan: plan, days: trainingDays)
                }
            }
            LaddersCard(rungs: Ladder.main.map(plan.rung))
        }
    }

    private var trainingDays: [Weekday] {
        weekStart.week.filter { !plan[$0].isEmpty }
    }
}

private struct TrainingDaysCard: View {
    let plan: StrengthPlan
    let days: [Weekday]

    var body: Markup {
        Card(title: "Your week") {
            UL(.class("rows")) {
                for day in days {
                    TrainingDayRow(day: day, ladders: plan[day])
                }
            }
        }
    }
}

private struct TrainingDayRow: View {
    let day: Weekday
    let ladders: [Ladder]

    var body: Markup {
        LI {
            Div(.class("grow")) {
                B { day.name }
                MutedText(ladders.map(exerciseWords.name).joined(separator: ", "))
            }
            StartLaddersButton(label: "Do \(day.name)'s routine now", ladders: ladders, style: .icon)
        }
    }
}

private struct LaddersCard: View {
    let rungs: [Rung]

    var body: Markup {
        Card(title: "Your ladders") {
            UL(.class("rows")) {
                for rung in rungs {
                    let ladder = rung.step.ladder
                    let name = exerciseWords.name(ladder).lowercased()
                    RungRow(rung: rung) {
                        StartLaddersButton(label: "Do \(name) now", ladders: [ladder], style: .icon)
                    }
                }
            }
        }
    }
}
