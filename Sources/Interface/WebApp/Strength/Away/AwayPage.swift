import People
import Strength
import TextFormats

/// What a phone shows in place of any page while the hub is out of reach. Its script chooses one of the two halves, and
/// fills in today by the phone's own date.
struct AwayPage: View {
    let pack: AwayPack
    let person: Person
    /// The page is one person's, and cannot be given to another.
    let isHouseShared: Bool

    var body: Markup {
        TopBar(current: pack.routines.isEmpty ? .today : .strength, person: person, people: [])
        Main(WorkoutData(briefings: pack.briefings, words: pack.state.words, pack: pack).attributes) {
            Div(.id("needs-hub"), .flag("hidden")) { needsHub }
            if !pack.routines.isEmpty {
                Div(.id("week"), .class("stack"), .flag("hidden")) { week }
            }
        }
    }

    private var needsHub: EmptyState {
        EmptyState(
            "This page needs paincave at home",
            advice: "Join your home network, and check that paincave is running. The page then opens by itself."
        ) {
            if !pack.routines.isEmpty {
                LinkButton("Strength works here", to: "/away", style: .primary)
            }
        }
    }

    @ViewBuilder private var week: Markup {
        PageHeading("Strength", subtitle: isHouseShared ? "\(person.name), away from home" : "Away from home")
        Div(.class("columns")) {
            Card(title: "Today") {
                P(.class("muted"), .id("today-note"))
                UL(.class("rows"))
                Actions {
                    Button(.button(.primary), .id("start"), .flag("data-once")) {
                        Icon.play
                        Span()
                    }
                }
            }
            Card(title: "Your week") {
                UL(.class("rows")) { pack.routines.map(row) }
            }
        }
    }

    private func row(of routine: Routine) -> LI {
        LI {
            Div(.class("grow")) {
                RoutineLabel(routine: routine, plan: pack.plan)
            }
            Button(.button(.icon), .data("routine", routine.id.rawValue), .ariaLabel(routine.startLabel)) { Icon.play }
        }
    }
}
