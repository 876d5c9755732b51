import Quantities
import Strength
import TextFormats

/// What opens over the workout. Its scripts fill them in.
struct RecordingDialogs: View {
    let inUse: [Exercise]
    let words: SetWords

    var body: Markup {
        changes
        Sheet(title: "Choose an exercise", id: "picker") {
            ExercisePicker(path: nil, inUse: inUse)
        }
        correction
        Sheet(title: "Note", id: "note") {
            Form(.class("stack")) {
                SetNoteField(note: nil)
                SubmitButton("Save", style: .primary)
            }
        }
        summary
    }

    private var changes: Sheet {
        Sheet(title: "Change", id: "changes") {
            change("note", "Write a note")
            change("weight", "Add weight or help")
            change("warm-up", "Warm up on an easier step")
            change("drop", "Drop a step for today")
            change("swap", "Swap this exercise")
            change("add", "Add an exercise")
            change("remove", "Leave this one out")
        }
    }

    private var correction: Sheet {
        Sheet(title: "Correct this set", id: "correction") {
            Form(.class("stack")) {
                Div(.class("fields")) {
                    AmountField(amount: nil, isTimed: false)
                    AddedWeightField(kilograms: nil, words: words)
                    SetSideField(side: nil)
                    SetKindField(isWarmUp: false)
                }
                SetNoteField(note: nil)
                Actions {
                    SubmitButton("Save", style: .primary)
                    Button(.type("button"), .button(.danger), .id("delete-set")) {
                        Icon.bin
                        "Delete"
                    }
                }
            }
        }
    }

    private var summary: Sheet {
        Sheet(title: "Your workout", id: "summary") {
            UL(.class("rows"))
            Form(.class("stack")) {
                EffortField(effort: nil)
                Actions {
                    SubmitButton("Save and finish", style: .primary)
                    Button(.type("button"), .button(), .flag("data-closes")) { "Keep going" }
                }
            }
        }
    }

    private func change(_ name: String, _ label: String) -> Button {
        Button(.button(), .data("change", name)) { label }
    }
}
