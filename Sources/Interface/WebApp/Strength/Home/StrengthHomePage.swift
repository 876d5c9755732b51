import Quantities
import Strength
import TextFormats

struct StrengthHomePage: View {
    let plan: StrengthPlan
    let agenda: StrengthAgenda
    let weekStart: Weekday
    let words: SetWords

    var body: Markup {
        let routines = plan.routines(inWeekFrom: weekStart).filter { !$0.slots.isEmpty }
        PageHeading("Strength") {
            LinkButton("Journal", to: StrengthPath.journal)
            LinkButton("Edit", to: StrengthPath.week, icon: .pencil)
        }
        Div(.class("columns"), .flag("data-daily")) {
            Stack {
                Card(title: "Today") {
                    StrengthAgendaList(agenda: agenda, words: words)
                }
                if !routines.isEmpty {
                    Card(title: "Your week") {
                        UL(.class("rows")) { routines.map(row) }
                    }
                }
            }
            Card(title: "Your ladders") {
                UL(.class("rows")) { plan.laddersInUse.map(row) }
            }
        }
    }

    private func row(of routine: Routine) -> LI {
        LI {
            A(.class("grow"), .href(StrengthPath.routine(routine.id))) {
                RoutineLabel(routine: routine, plan: plan)
            }
            startButton(routine.startLabel, values: ["routine": routine.id.rawValue])
        }
    }

    private func row(of ladder: Ladder) -> LI {
        let assignment = Assignment(plan.rung(ladder))
        return LI(.class("exercise")) {
            A(.class("exercise-row"), .href(StrengthPath.ladder(ladder))) {
                ExerciseLabel(exercise: assignment.exercise, facts: words.facts(of: assignment))
            }
            startButton("Do \(exerciseWords.name(ladder).lowercased()) now", values: ["ladders": ladder.rawValue])
        }
    }

    private func startButton(_ label: String, values: KeyValuePairs<String, String>) -> PostButton {
        PostButton(label, to: StrengthPath.workout, values: values, style: .icon, icon: .play)
    }
}
