import Plots
import Quantities
import TextFormats
import Workouts

/// The script "editor" keeps the figures, the picture, the fields and the faults up with the text.
struct EditorPage: View {
    /// Nil for a new workout.
    let workoutID: WorkoutID?
    let preview: EditorPreview
    let usesErg: Bool

    var body: Markup {
        PageHeading("Editor", back: workoutID.map(Paths.workout) ?? "/workouts") {
            Button(.type("button"), .button(), .id("undo")) { "Undo" }
            Button(.type("button"), .button(), .id("redo")) { "Redo" }
            Button(.button(.primary), .attribute("form", "source")) { "Save" }
        }
        Div(.class("card")) {
            TextField(label: "Name", name: "name", value: preview.workout.name, attributes: [.flag("data-typed")])
            Div(.class("stack"), .id("facts")) { preview.facts }
            Div(.id("picture")) { preview.picture.markup }
            EditorPieces(usesErg: usesErg)
            EditorTools()
        }
        Div(.class("columns")) {
            EditorSource(path: Paths.editor(ofWorkout: workoutID), workout: preview.workout)
            NotationCard(usesErg: usesErg)
        }
    }
}

private struct EditorSource: View {
    let path: String
    let workout: Workout

    var body: Markup {
        Form(.class("card"), .id("source"), .posts(to: path), .flag("data-draft")) {
            // It tells, on saving, whether another screen has changed the workout meanwhile.
            HiddenField("began_as", workout.revision)
            H2 {
                Label(.attribute("for", "text")) { "As text" }
            }
            Div(.class("source")) {
                OL(.id("gutter"), .attribute("aria-hidden", "true"))
                TextArea(
                    .id("text"),
                    .name("text"),
                    .attribute("spellcheck", "false"),
                    .attribute("autocapitalize", "off"),
                    .attribute("wrap", "off")
                ) { workout.text }
            }
            UL(.id("faults"), .role("alert"))
        }
    }
}

private struct NotationCard: View {
    let usesErg: Bool

    var body: Markup {
        Card(title: "How to write it") {
            DataTable(label: "Notation", headings: ["Write", "For"]) {
                NotationRow(line: "- 10m ramp 50-75%", meaning: "A ramp, in % of FTP")
                NotationRow(line: "- 3m 110% 95rpm", meaning: "With a cadence")
                NotationRow(line: "- 30s 400w", meaning: "In watts")
                NotationRow(line: "- 30m 140bpm", meaning: "Holds a heart rate; also 85% LTHR, or 75% HR of max")
                NotationRow(line: "4x", meaning: "Repeats the steps below, to the next empty line")
                NotationRow(line: "- 5m slope 4%", meaning: "A slope in place of power")
                NotationRow(line: "- 20s max", meaning: "All out; also freeride")
                NotationRow(line: "- lap 60%", meaning: "Ends on the skip button")
                NotationRow(line: "> 30s Stand up", meaning: "A cue, 30 s into the block above")
            }
            Details {
                DetailsSummary { "A repeat inside a repeat" }
                P { "Indent the inner repeat and its steps. Three sets of four, each with a rest after it:" }
                Code(.class("lines")) { "3x\n  4x\n    - 30s 120%\n    - 30s 50%\n- 5m 50%" }
            }
            Details(.flag("open", if: usesErg)) {
                DetailsSummary { "Rowing, distances and paces" }
                DataTable(label: "Notation for a Concept2 machine", headings: ["Write", "For"]) {
                    NotationRow(line: "Sport: rowing", meaning: "At the top; also skiing")
                    NotationRow(line: "- 500mtr @1:45 28spm", meaning: "Metres at a pace. 500m is minutes")
                    NotationRow(line: "- 30cal 90%", meaning: "Ends on calories")
                    NotationRow(line: "- 2m timed rest", meaning: "The clock runs while you sit still")
                    NotationRow(line: "8x500mtr/2:00r", meaning: "Eight pieces, each with its rest")
                }
            }
            MutedText(
                """
                In the picture, drag a block up or down for power and sideways to move it; drag its side dot for \
                time. With a block in focus, the arrow keys do the same, and Shift moves it.
                """
            )
        }
    }
}

private struct NotationRow: View {
    let line: String
    let meaning: String

    var body: Markup {
        TR {
            TD {
                Code { line }
            }
            TD { meaning }
        }
    }
}
