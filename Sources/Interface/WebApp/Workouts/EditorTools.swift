import TextFormats
import Workouts

/// A button for each kind of block that can be added.
struct EditorPieces: View {
    /// Without a Concept2 machine, those that end on distance or calories stay out of the way.
    let usesErg: Bool

    var body: Markup {
        Actions {
            for piece in WorkoutEdit.Piece.allCases where usesErg || !piece.isForErg {
                Button(.type("button"), .button(), .data("piece", piece.rawValue)) {
                    Icon.plus
                    label(of: piece)
                }
            }
        }
    }

    private func label(of piece: WorkoutEdit.Piece) -> String {
        switch piece {
        case .warmUp: "Warm-up"
        case .steady: "Steady"
        case .intervals: "Intervals"
        case .overUnder: "Over-under"
        case .distances: "Distances"
        case .calories: "Calories"
        case .ramp: "Ramp"
        case .freeRide: "Free ride"
        case .coolDown: "Cool-down"
        }
    }
}

/// What can be done to the selected step. They are disabled until there is one.
struct EditorTools: View {
    var body: Markup {
        Fieldset(.class("actions"), .id("tools"), .ariaLabel("The selected step"), .flag("disabled")) {
            ToolPair(
                name: "Step",
                less: EditorTool(label: "Select the step before", icon: .left, edit: "select&a=-1", keys: "PageUp"),
                more: EditorTool(label: "Select the next step", icon: .right, edit: "select&a=1", keys: "PageDown")
            )
            ToolPair(
                name: "Power",
                field: "target",
                less: EditorTool(label: "Easier", icon: .minus, edit: "raise&a=-0.01&b=-0.01", keys: "ArrowDown"),
                more: EditorTool(label: "Harder", icon: .plus, edit: "raise&a=0.01&b=0.01", keys: "ArrowUp")
            )
            ToolPair(
                name: "Time",
                field: "length",
                less: EditorTool(label: "Shorter", icon: .minus, edit: "resize&a=-15", keys: "ArrowLeft"),
                more: EditorTool(label: "Longer", icon: .plus, edit: "resize&a=15", keys: "ArrowRight")
            )
            ToolPair(
                name: "Repeat",
                less: EditorTool(label: "Fewer repeats", icon: .minus, edit: "repeats&a=-1", keys: "-"),
                more: EditorTool(label: "More repeats", icon: .plus, edit: "repeats&a=1", keys: "+")
            )
            ToolPair(
                name: "Move",
                less: EditorTool(label: "Move earlier", icon: .left, edit: "shift&a=-1", keys: "Shift+ArrowLeft"),
                more: EditorTool(label: "Move later", icon: .right, edit: "shift&a=1", keys: "Shift+ArrowRight")
            )
            Button(.type("button"), .button(), .data("edit", "edit=duplicate"), .data("keys", "d")) { "Duplicate" }
            EditorTool(label: "Remove the step", icon: .bin, edit: "remove", keys: "Delete Backspace")
        }
        P(.class("muted"), .id("repeats"))
    }
}

private struct ToolPair: View {
    let name: String
    /// The name of the value that can be typed between the two, if one can.
    var field: String?
    let less: EditorTool
    let more: EditorTool

    var body: Markup {
        Div(.class("stepper")) {
            less
            if let field {
                TextField(label: name, name: field, attributes: [.flag("data-typed")])
            } else {
                Span { name }
            }
            more
        }
    }
}

private struct EditorTool: View {
    let label: String
    let icon: Icon
    /// The edit's name and then its amounts, as they are posted to `EditorRoutes`.
    let edit: String
    /// The keys that do the same, with spaces between them.
    let keys: String

    var body: Markup {
        Button(
            .type("button"),
            .button(.icon),
            .data("edit", "edit=\(edit)"),
            .data("keys", keys),
            .ariaLabel(label),
            .title(label)
        ) { icon }
    }
}
