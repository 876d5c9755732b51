import Planning
import Quantities
import TextFormats

/// A part is nil for someone who does not use that half of the program.
struct TodayPage: View {
    let today: Day
    let change: CoachedPlan.Change?
    let ride: RideOfferCard?
    let strength: Markup?
    let week: ThisWeekCard
    let lately: LatelyCard
    let devices: DeviceSummary?

    var body: Markup {
        PageHeading("Today", subtitle: today.text)
        Div(.class("columns"), .flag("data-daily")) {
            Stack {
                change.map(PlanChangeCard.init)
                ride
                if let devices {
                    LiveRegion(path: "/devices/summary") { devices }
                }
                if let strength {
                    Card(title: "Strength") { strength }
                }
            }
            Stack {
                week
                lately
            }
        }
    }
}

/// Stands in for today's exercises until there is a routine.
struct RoutineInvitation: View {
    var body: Markup {
        P { "Six movements, ten steps each." }
        Actions { LinkButton("Make a routine", to: "/strength") }
    }
}
