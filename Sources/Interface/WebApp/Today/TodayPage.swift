import Quantities
import TextFormats

/// A part is nil for someone who does not use that half of the program.
struct TodayPage: View {
    let today: Day
    let ride: RideOfferCard?
    let strength: Markup?
    let week: ThisWeekCard
    let devices: DeviceSummary?

    var body: Markup {
        PageHeading("Today", subtitle: today.text) {
            LinkButton("Calendar", to: "/calendar", icon: .calendar)
        }
        Div(.class("columns"), .flag("data-daily")) {
            Stack {
                ride
                if let strength {
                    Card(title: "Strength") { strength }
                }
            }
            Stack {
                week
                if let devices {
                    Card(title: "Devices") {
                        LiveRegion(path: "/devices/summary") { devices }
                    }
                }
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
