import HTTPServer
import Logbook
import Plots
import Quantities
import TextFormats
import Workouts

/// The text is the workout. The picture is drawn from it, and a change to the picture comes back as new text.
enum EditorRoutes {
    static let routes: [Endpoint] = [
        .get("/workouts/:id/edit", showEditor),
        .post("/api/editor", mostBytes: WorkoutLimits.fileBytes, preview),
        .post("/workouts/:id/edit", mostBytes: WorkoutLimits.fileBytes, save),
    ]

    private static let defaultName = "My workout"

    private static func showEditor(_ context: RequestContext) throws -> Response {
        let isNew = context["id"] == "new"
        let entry = try isNew ? nil : context.libraryEntry(context["id"])
        let workout = try entry?.workout ?? newWorkout(context)
        return context.page("Editor", in: .workouts, styles: ["editor"], scripts: ["editor"]) {
            EditorPage(workoutID: entry?.id, text: workout.text, stamp: stamp(of: workout))
        }
    }

    private static func preview(_ context: RequestContext) throws -> Response {
        let form = context.form
        let ftp = context.logbook.ftp
        let typed = WorkoutText(form["text"] ?? "")
        guard typed.faults.isEmpty else { return .json(EditorPreview.json(faultsOf: typed)) }

        var workout = typed.workout
        var path = StepPathText.path(from: form["path"] ?? "")
        let edit = try edit(in: form)
        if let edit {
            path = workout.apply(edit, at: path, ftp: ftp)
            // The last step may be removed, though a workout without steps cannot be saved.
            if !workout.blocks.isEmpty {
                try workout.checkLimits()
            }
        }
        let selected = selection(near: path, in: workout, form: form).path
        return .json(EditorPreview(workout: workout, isEdited: edit != nil, selected: selected, ftp: ftp).json)
    }

    private static func save(_ context: RequestContext) throws -> Response {
        let form = context.form
        let text = form["text"] ?? " "
        let workout = try WorkoutFile.read(Array(text.utf8), fileName: "\(defaultName).txt").workout
        let saved = try save(workout, over: context["id"], beganAs: form["began_as"], in: context.logbook)
        let conflict = Notice("It was changed on another screen meanwhile, so yours is saved beside it.")
        return context.redirect(to: Paths.workout(saved.id), saying: saved.hadConflict ? conflict : nil)
    }

    private struct SavedWorkout {
        let id: String
        var hadConflict = false
    }

    /// Replaces the person's own workout, unless that has changed since the editor was opened. Anything else is added.
    private static func save(
        _ workout: Workout,
        over id: String,
        beganAs startingStamp: String?,
        in logbook: Logbook
    ) throws -> SavedWorkout {
        guard let existing = try logbook.libraryEntry(id), !existing.isBuiltIn else {
            return try SavedWorkout(id: logbook.add(workout).id)
        }
        if let startingStamp, startingStamp != stamp(of: existing.workout) {
            return try SavedWorkout(id: logbook.add(workout).id, hadConflict: true)
        }
        return try SavedWorkout(id: logbook.save(workout, as: existing.id))
    }

    private static func stamp(of workout: Workout) -> String { String(stableHashOf: workout.text.utf8) }

    /// An empty one, or a copy of the one that the field "from" names.
    private static func newWorkout(_ context: RequestContext) throws -> Workout {
        guard let originalID = context.form["from"] else { return Workout(name: defaultName, blocks: []) }
        var copy = try context.libraryEntry(originalID).workout
        copy.name += " (copy)"
        copy.author = ""
        return copy
    }

    /// The fields "a" and "b" say by how much, or where.
    private static func edit(in form: Fields) throws -> WorkoutEdit? {
        let amount = try form.number("a", "The change", in: -1e6...1e6) ?? 0
        let secondAmount = try form.number("b", "The change", in: -1e6...1e6) ?? 0
        return switch form["edit"] {
        case "insert": try .insert(form.choice("piece") ?? .steady, at: Int(rounding: amount))
        case "remove": .remove
        case "duplicate": .duplicate
        case "shift": .shift(by: Int(rounding: amount))
        case "move": .move(to: Int(rounding: amount))
        case "resize": .resize(bySeconds: amount)
        case "raise": .raise(from: amount, to: secondAmount)
        case "repeats": .changeRepeats(by: Int(rounding: amount))
        default: nil
        }
    }

    private static func selection(near path: [Int], in workout: Workout, form: Fields) -> StepSelection {
        var selection = StepSelection(nearest: path, in: workout)
        guard form["edit"] == "select" else { return selection }
        if form["a"] == "-1" {
            selection.selectPrevious()
        } else {
            selection.selectNext()
        }
        return selection
    }
}
