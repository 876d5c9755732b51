import Planning
import Quantities
import TextFormats

struct PlanPage: View {
    let plan: CoachedPlan
    let nextGoal: PlanGoal?
    let season: SeasonView
    let today: Day

    var body: Markup {
        PageHeading("Your plan", subtitle: plan.goal.title, back: "/") {
            Button(.button(), .data("opens", "time-off")) { "Ill or away" }
            LinkButton("Calendar", to: "/calendar", icon: .calendar)
        }
        if let nextGoal {
            P(.class("banner")) { "Your next plan takes over on \(nextGoal.firstDay.text): \(nextGoal.title)." }
        }
        plan.change.map(PlanChangeCard.init)
        season
        Actions {
            LinkButton("Make another plan", to: "/plan/new")
            if let next = season.season.entries.first(where: { $0.status(today: today) == .planned }) {
                PostButton(
                    "End this plan", to: Paths.plannedRide(next.ride.id) + "/remove", values: ["later": "yes"],
                    style: [.quiet, .danger])
            }
        }
        Sheet(title: "Ill or away", id: "time-off") {
            Form(.posts(to: "/plan/time-off"), .class("stack")) {
                SegmentedField(
                    label: "Why", name: "ill", choices: [Choice("yes", "Ill"), Choice("no", "Away")], selected: ["yes"])
                Div(.class("fields")) {
                    dayField("First day", name: "first", today)
                    dayField("Last day", name: "last", today.advanced(by: 3))
                }
                MutedText("If it turns out longer or shorter, say so here again.")
                SubmitButton("Take these days off", style: .primary)
            }
            UL(.class("rows")) { plan.timeOff.filter { $0.days.upperBound >= today }.map(row) }
        }
    }

    private func row(of timeOff: CoachedPlan.TimeOff) -> LI {
        LI {
            Span(.class("grow")) { timeOff.text }
            PostButton("Take back", to: "/plan/time-off/cancel", values: ["day": timeOff.days.lowerBound.iso])
        }
    }

    private func dayField(_ label: String, name: String, _ day: Day) -> TextField {
        TextField(label: label, name: name, value: day.iso, attributes: [.type("date"), .flag("required")])
    }
}

struct PlanPreviewPage: View {
    let season: SeasonView

    var body: Markup {
        let goal = season.season.goal
        PageHeading("Your plan", subtitle: "\(goal.title) · \(goal.weeks.count) weeks", back: "/plan/new?\(goal.query)")
        {
            PostButton("Start plan", to: "\(PlanRoutes.path)?\(goal.query)", style: .primary)
        }
        season
    }
}

/// Says what the plan has mended, and why.
struct PlanChangeCard: View {
    let change: CoachedPlan.Change

    var body: Markup {
        Card(title: "Your plan has changed", id: "plan-change") {
            P { change.reasons.joined(separator: " ") }
            Details {
                DetailsSummary { "\(Figure.count(change.swaps.count, "day")) changed" }
                UL(.class("rows")) { change.swaps.map(row) }
            }
            Actions {
                PostButton("Accept", to: "/plan/accept", style: .primary)
                PostButton("Undo the change", to: "/plan/undo")
            }
        }
    }

    private func row(of swap: CoachedPlan.Swap) -> LI {
        LI {
            Time(.attribute("datetime", swap.day.iso)) {
                swap.day.weekday.shortName
                B { swap.day.shortText }
            }
            Div(.class("grow")) {
                B { swap.newText }
                MutedText("Was: \(swap.oldText)")
            }
        }
    }
}
