import HTTPMessages
import Logbook
import People
import Planning
import Plots
import Quantities
import TextFormats
import Workouts

/// The text is the workout. The picture is drawn from it, and a change to the picture comes back as new text.
enum EditorRoutes {
    static let routes: [Endpoint] = [
        .get("/workouts/:id/edit", showEditor),
        .post("/api/editor", preview).taking(.form, mostBytes: WorkoutLimits.fileBytes),
        .post("/workouts/:id/edit", save).taking(.form, mostBytes: WorkoutLimits.fileBytes),
    ]

    private static let defaultName = "My workout"

    private static func showEditor(_ context: RequestContext) throws -> Response {
        let entry = try editedID(context).map(context.logbook.library.entry)
        let workout = try entry?.workout ?? newWorkout(context)
        let usesErg = try workout.hasGoals || workout.sport.isStroked || context.logbook.profile.usesErg()
        let preview = EditorPreview(workout: workout, ftp: context.person.ftpsForTargets[workout.sport])
        return context.page("Editor", in: .workouts, styles: ["editor"], scripts: ["editor"]) {
            EditorPage(workoutID: entry?.id, preview: preview, usesErg: usesErg)
        }
    }

    private static func preview(_ context: RequestContext) throws -> Response {
        let form = context.form
        let typed = WorkoutText(form["text"] ?? "")
        guard typed.faults.isEmpty else { return .json(EditorPreview.json(faultsOf: typed)) }

        var workout = typed.workout
        let ftp = context.person.ftpsForTargets[workout.sport]
        var path = StepPathText.path(from: form["path"] ?? "")
        let edit = try edit(in: form)
        let isTyped = try applyTypedField(in: form, to: &workout, ftp: ftp)
        if let edit {
            path = workout.apply(edit, at: path, ftp: ftp)
            // The last step may be removed, though a workout without steps cannot be saved.
            if !workout.blocks.isEmpty {
                try workout.checkLimits()
            }
        }
        let selected = selection(near: path, in: workout, form: form).path
        let preview = EditorPreview(
            workout: workout, ftp: ftp, warnings: typed.warnings, isEdited: edit != nil || isTyped, selected: selected)
        return .json(preview.json)
    }

    private static func save(_ context: RequestContext) throws -> Response {
        let form = context.form
        let text = form["text"] ?? " "
        let workout = try WorkoutFile.read(Array(text.utf8), fileName: "\(defaultName).txt").workout
        let command = SaveWorkout(workout, editedID: editedID(context), openedRevision: form["began_as"])
        let saved = try context.logbook.library.save(command)
        let conflict = Notice("It was changed on another screen meanwhile, so yours is saved beside it.")
        return context.redirect(to: Paths.workout(saved.id), saying: saved.isBesideNewerVersion ? conflict : nil)
    }

    /// Nil for a new workout.
    private static func editedID(_ context: RequestContext) -> WorkoutID? {
        context["id"] == "new" ? nil : context.id()
    }

    /// An empty one, or a copy of the one that the field "from" names.
    private static func newWorkout(_ context: RequestContext) throws -> Workout {
        guard let originalID: WorkoutID = context.form.id("from") else { return Workout(name: defaultName, blocks: []) }
        var copy = try context.logbook.library.entry(originalID).workout
        copy.name += " (copy)"
        copy.author = ""
        return copy
    }

    /// The fields "a" and "b" say by how much, or where.
    private static func edit(in form: FormFields) throws -> WorkoutEdit? {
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

    /// False if no field was typed in. "step" is the one that was selected when the typing began.
    private static func applyTypedField(in form: FormFields, to workout: inout Workout, ftp: Watts) throws -> Bool {
        guard form["edit"] != "name" else {
            workout.name = Workout.title(from: form["typed"] ?? defaultName)
            return true
        }
        let path = StepPathText.path(from: form["step"] ?? "")
        guard let step = workout.step(at: path) else { return false }

        let fields = TypedStep(step, in: workout.sport)
        let typed = form["typed"] ?? ""
        let edit = try form["edit"] == "length" ? fields.edit(length: typed) : fields.edit(target: typed)
        _ = workout.apply(edit, at: path, ftp: ftp)
        try workout.checkLimits()
        return true
    }

    private static func selection(near path: [Int], in workout: Workout, form: FormFields) -> StepSelection {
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
