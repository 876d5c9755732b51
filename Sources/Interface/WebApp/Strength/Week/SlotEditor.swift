import Quantities
import Strength
import TextFormats

/// One exercise of a routine: its row, and the sheet that the row opens.
struct SlotEditor {
    let routine: Routine
    let index: Int
    let assignment: Assignment
    let plan: StrengthPlan
    let words: SetWords

    var row: LI {
        LI(.class("exercise", slot.isPairedWithNext ? "paired" : nil), .data("subject", slot.subject.id)) {
            Button(.class("exercise-row"), .data("opens", sheetID)) {
                ExerciseLabel(exercise: assignment.exercise, facts: facts)
            }
            if routine.slots.count > 1 {
                Button(.button([.icon, .quiet], "grip"), .ariaLabel("Move \(name): drag, or use the arrow keys")) {
                    Icon.grip
                }
            }
        }
    }

    var sheet: Sheet {
        Sheet(title: name, id: sheetID) {
            Form(.class("stack"), .posts(to: "\(path)/change")) {
                HiddenField("subject", slot.subject.id)
                goalFields
                Div(.class("fields")) {
                    AddedWeightField(kilograms: slot.goal?.kilograms, words: words)
                    numberField("Rest", "rest", slot.restSeconds, usual: plan.restSeconds, unit: "s")
                }
                if index + 1 < routine.slots.count {
                    pairField
                }
                SubmitButton("Save", style: .primary)
            }
            Actions {
                if let ladder = assignment.rung?.step.ladder {
                    LinkButton("Change step", to: StrengthPath.ladder(ladder, from: routine.id))
                }
                PostButton(
                    "Remove", to: "\(path)/remove", values: ["subject": slot.subject.id], style: .danger, icon: .bin)
            }
        }
    }

    private var slot: Routine.Slot { routine.slots[index] }

    private var name: String { exerciseWords.name(assignment.exercise) }

    private var sheetID: String { "slot-\(index)" }

    private var path: String { StrengthPath.routine(routine.id) }

    private var facts: String {
        let rest = slot.restSeconds.map { "rest \(Figure.clock(Double($0)))" }
        let pair = slot.isPairedWithNext ? "paired with the next" : nil
        return [words.facts(of: assignment), rest, pair].compactMap { $0 }.joined(separator: " · ")
    }

    /// A ladder's are left empty, with its level's figures in grey.
    @ViewBuilder private var goalFields: Markup {
        let goal = assignment.goal
        let own = assignment.level == nil ? goal : nil
        let measure = assignment.exercise.isTimed ? "Seconds" : "Reps"
        let most = own.flatMap { $0.amounts.count > 1 ? $0.amounts.upperBound : nil }
        if own == nil {
            MutedText("These follow your level on the ladder. With your own figures, the routine stays on this step.")
        }
        Div(.class("goal-fields")) {
            numberField("Sets", "sets", own?.sets, usual: goal.sets)
            numberField(measure, "least", own?.amounts.lowerBound, usual: goal.amounts.lowerBound)
            numberField("Up to", "most", most, usual: nil)
        }
    }

    private var pairField: SegmentedField {
        SegmentedField(
            label: "Take turns with the next exercise, and rest after both",
            name: "paired",
            choices: [Choice("no", "Alone"), Choice("yes", "Paired")],
            selected: [slot.isPairedWithNext ? "yes" : "no"]
        )
    }

    private func numberField(_ label: String, _ name: String, _ value: Int?, usual: Int?, unit: String = "")
        -> TextField
    {
        TextField(
            label: label,
            name: name,
            value: value.map(String.init) ?? "",
            unit: unit,
            attributes: [.attribute("inputmode", "numeric"), .attribute("placeholder", usual.map(String.init))]
        )
    }
}
