import Quantities
import Strength
import TextFormats

struct RoutinesPage: View {
    let plan: StrengthPlan
    let weekStart: Weekday

    var body: Markup {
        PageHeading("Edit the week") {
            LinkButton("Done", to: StrengthPath.home, style: .primary)
        }
        Div(.class("columns")) {
            Card(title: "Routines") {
                UL(.class("rows")) { plan.routines(inWeekFrom: weekStart).map(row) }
                Actions {
                    Button(.button(), .data("opens", "new-routine")) {
                        Icon.plus
                        "New routine"
                    }
                }
            }
            StrengthOptionsCard(restSeconds: plan.restSeconds, hasBar: plan.hasBar)
        }
        Sheet(title: "New routine", id: "new-routine") {
            Form(.class("stack"), .posts(to: StrengthPath.routines)) {
                RoutineFields(name: "", weekdays: [], weekStart: weekStart)
                SubmitButton("Make it", style: .primary)
            }
        }
    }

    private func row(of routine: Routine) -> LI {
        LI {
            A(.class("grow"), .href(StrengthPath.routine(routine.id))) {
                RoutineLabel(routine: routine, plan: plan)
            }
            Icon.right
        }
    }
}

/// A routine's name and days.
struct RoutineFields: View {
    let name: String
    let weekdays: [Weekday]
    let weekStart: Weekday

    var body: Markup {
        TextField(
            label: "Name",
            name: "name",
            value: name,
            attributes: [.attribute("maxlength", String(Routine.mostNameCharacters))]
        )
        WeekdaysField(weekStart: weekStart, selected: weekdays)
        MutedText("Give several routines the same days, and they go in rotation.")
    }
}

private struct StrengthOptionsCard: View {
    let restSeconds: Int
    let hasBar: Bool

    var body: Markup {
        Card(title: "Options") {
            Form(.posts(to: StrengthPath.options), .class("stack")) {
                Div(.class("fields")) {
                    NumberField(label: "Usual rest", name: "rest", value: Double(restSeconds), unit: "s")
                    PullUpBarField(label: "Pull-up bar", hasBar: hasBar)
                }
                Actions {
                    SubmitButton("Save")
                    LinkButton("Start over from a ready week", to: StrengthPath.setup, style: .quiet)
                }
            }
        }
    }
}
