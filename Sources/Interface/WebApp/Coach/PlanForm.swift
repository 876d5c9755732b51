import Planning
import Quantities
import TextFormats

/// Asks what a plan is to be for.
struct PlanForm: View {
    private static let usualDays: [Weekday] = [.tuesday, .thursday, .saturday]
    private static let offeredHours = 4.0...9

    /// Nil until something has been chosen.
    let goal: PlanGoal?
    /// In a usual week. One more is offered.
    let hoursSoFar: Double
    let today: Day
    let weekStart: Weekday

    var body: Markup {
        Form(.class("card narrow"), .posts(to: "/plan/preview")) {
            H1 { "Make a plan" }
            MutedText("It starts from the training that you have done, and mends itself when life gets in the way.")
            SelectField(label: "What for?", name: "aim", choices: aims, selected: goal?.aim.rawValue)
            TextField(
                label: "The event's date",
                name: "event",
                value: goal?.eventDay?.iso ?? "",
                hint: "With none, the plan lasts \(PlanGoal.weeksWithoutEvent) weeks.",
                attributes: [.type("date")]
            )
            SegmentedField(
                label: "Two to six days a week",
                name: "weekday",
                choices: weekStart.week.map { Choice(String($0.rawValue), $0.shortName) },
                selected: (goal?.weekdays ?? Self.usualDays).map { String($0.rawValue) },
                isMultiple: true
            )
            Div(.class("fields")) {
                NumberField(label: "Hours a week, at most", name: "hours", value: goal?.hours ?? hours)
                SelectField(
                    label: "Long ride on", name: "long", choices: longDays,
                    selected: goal.map { String($0.longDay.rawValue) })
                DayField(label: "From", day: goal?.firstDay ?? today)
            }
            SubmitButton("Show the plan", style: .primary)
        }
    }

    private var hours: Double { (hoursSoFar + 1).rounded().clamped(to: Self.offeredHours) }

    private var aims: [Choice] {
        PlanGoal.Aim.allCases.map { Choice($0.rawValue, $0.name) }
    }

    private var longDays: [Choice] {
        [Choice("", "My last day")] + weekStart.week.map { Choice(String($0.rawValue), $0.name) }
    }
}
