import Quantities
import Strength
import TextFormats

/// One routine's exercises, to order, pair and set goals for.
struct RoutinePage: View {
    let routine: Routine
    let plan: StrengthPlan
    let library: ExerciseLibrary
    let weekStart: Weekday
    let words: SetWords

    var body: Markup {
        let editors = slotEditors
        PageHeading(routine.title, subtitle: routine.scheduleText(in: plan) ?? "", back: StrengthPath.week) {
            Button(.button(), .data("opens", "name-and-days")) {
                Icon.pencil
                "Name and days"
            }
        }
        Div(.class("card routine")) {
            if editors.isEmpty {
                MutedText("Nothing in it yet.")
            }
            UL(.class("rows"), .data("order-path", "\(path)/order")) { editors.map(\.row) }
            Actions {
                LinkButton("Add an exercise", to: "\(path)/add", style: editors.isEmpty ? .primary : [], icon: .plus)
                Button(.button(.quiet), .data("opens", "copy")) { "Copy" }
                PostButton("Delete", to: "\(path)/delete", style: [.quiet, .danger])
            }
        }
        editors.map(\.sheet)
        Sheet(title: "Name and days", id: "name-and-days") {
            Form(.class("stack"), .posts(to: path)) {
                RoutineFields(name: routine.name, weekdays: routine.weekdays, weekStart: weekStart)
                SubmitButton("Save", style: .primary)
            }
        }
        Sheet(title: "Copy this routine", id: "copy") {
            Form(.class("stack"), .posts(to: StrengthPath.routines)) {
                HiddenField("copy", routine.id.rawValue)
                RoutineFields(name: routine.name.isEmpty ? "" : "\(routine.name) 2", weekdays: [], weekStart: weekStart)
                SubmitButton("Make the copy", style: .primary)
            }
        }
    }

    private var path: String { StrengthPath.routine(routine.id) }

    private var slotEditors: [SlotEditor] {
        routine.slots.enumerated().compactMap { index, slot in
            guard let assignment = plan.assignment(for: slot, library: library) else { return nil }
            return SlotEditor(routine: routine, index: index, assignment: assignment, plan: plan, words: words)
        }
    }
}
