import HTTPServer
import Logbook
import Plots
import Quantities
import TextFormats
import TrainingStore
import Workouts

/// The text is the workout. The picture is drawn from it, and a change to the picture comes back as new text.
enum EditorPage {
    static let routes: [Endpoint] = [
        .get("/workouts/:id/edit", page),
        .post("/api/editor", mostBytes: WorkoutLimits.fileBytes, preview),
        .post("/workouts/:id/edit", mostBytes: WorkoutLimits.fileBytes) { context in
            let fields = context.form
            let workout = try WorkoutFile.read(Array((fields["text"] ?? " ").utf8), fileName: "My workout.txt")
                .workout
            let own = try context.logbook.libraryEntry(context["id"]).flatMap { $0.isBuiltIn ? nil : $0 }
            if let own, fields["began_as"].map({ $0 == stamp(of: own.workout) }) ?? true {
                return try context.redirect(to: "/workouts/" + context.logbook.save(workout, as: own.id))
            }
            return try context.redirect(
                to: "/workouts/" + context.logbook.add(workout).id,
                saying: own.map { _ in
                    Notice("It was changed on another screen meanwhile, so yours is saved beside it.")
                })
        },
    ]

    private static func stamp(of workout: Workout) -> String { String(stableHashOf: workout.text.utf8) }

    private static func preview(_ context: RequestContext) throws -> Response {
        let (fields, ftp) = (context.form, context.logbook.ftp)
        let read = WorkoutText(fields["text"] ?? "")
        guard read.faults.isEmpty else {
            return .json(["faults": read.faults.map { ["line": $0.line, "message": $0.message] as JSON }])
        }
        var (workout, path) = (read.workout, (fields["path"] ?? "").split(separator: ".").compactMap { Int($0) })
        let edit = try edit(in: fields, ftp: ftp)
        if let edit {
            path = workout.apply(edit, at: path, ftp: ftp)
            if !workout.blocks.isEmpty { try workout.checkLimits() }
        }
        let paths = workout.stepPaths
        path =
            path.isEmpty
            ? [] : paths.first { $0.starts(with: path) } ?? paths.last { $0.lexicographicallyPrecedes(path) } ?? []
        if fields["edit"] == "select" {
            let (earlier, later) = (
                paths.filter { $0.lexicographicallyPrecedes(path) }, paths.filter(path.lexicographicallyPrecedes)
            )
            path = (fields["a"] == "-1" ? earlier.max { $0.lexicographicallyPrecedes($1) } : later.first) ?? path
        }
        let chart = Chart.editor(workout, ftp: ftp, selected: path)
        return .json([
            "faults": [JSON](), "text": edit == nil ? nil : workout.text,
            "path": path.map(String.init).joined(separator: "."),
            "picture": chart.markup.text, "facts": WorkoutPage.forecast(workout, ftp: ftp).text,
            "seconds": chart.x.range.upperBound,
            "share": chart.y.range.upperBound / Double(ftp.value),
        ])
    }

    private static func edit(in fields: Fields, ftp: Watts) throws -> WorkoutEdit? {
        let (first, second) = try (
            fields.number("a", "The change", in: -1e6...1e6) ?? 0, fields.number("b", "The change", in: -1e6...1e6) ?? 0
        )
        return switch fields["edit"] {
        case "insert": try .insert(fields.choice("piece") ?? .steady, at: Int(rounding: first))
        case "remove": .remove
        case "duplicate": .duplicate
        case "shift": .shift(by: Int(rounding: first))
        case "move": .move(to: Int(rounding: first))
        case "resize": .resize(bySeconds: first)
        case "raise": .raise(from: first, to: second)
        case "repeats": .changeRepeats(by: Int(rounding: first))
        default: nil
        }
    }

    private static func page(_ context: RequestContext) throws -> Response {
        var workout = Workout(name: "My workout", blocks: [])
        if let source = context["id"] == "new" ? context.form["from"] : context["id"] {
            workout = try context.libraryEntry(source).workout
            if context["id"] == "new" { (workout.name, workout.author) = (workout.name + " (copy)", "") }
        }
        func tool(_ label: String, _ icon: Icon, _ edit: String, keys: String) -> Markup {
            "<button type=\"button\" class=\"button icon\" data-edit=\"\(edit)\" data-keys=\"\(keys)\" aria-label=\"\(label)\" title=\"\(label)\">\(icon.markup)</button>"
        }
        func pair(_ name: String, _ less: Markup, _ more: Markup) -> Markup {
            "<div class=\"stepper\">\(less)<span>\(name)</span>\(more)</div>"
        }
        let pieces = WorkoutEdit.Piece.allCases.map { piece -> Markup in
            "<button type=\"button\" class=\"button\" data-piece=\"\(piece.rawValue)\">\(Icon.plus.markup)\(piece.rawValue)</button>"
        }
        let actions: Markup = """
            <button type="button" class="button" id="undo">Undo</button><button type="button" class="button" id="redo">Redo</button>
            <button class="button primary" form="source">Save</button>
            """
        return context.page(
            "Editor", in: .workouts, styles: ["editor"], scripts: ["editor"],
            """
            \(Widget.heading("Editor", back: context["id"] == "new" ? "/workouts" : "/workouts/\(context["id"].urlEncoded)", actions: actions))
            <div class="card"><div class="stack" id="facts"></div><div id="picture"></div><div class="actions">\(pieces)</div>
            <fieldset class="actions" id="tools" aria-label="The selected step" disabled>
            \(pair("Step", tool("Select the step before", .left, "edit=select&a=-1", keys: "PageUp"), tool("Select the next step", .right, "edit=select&a=1", keys: "PageDown")))
            \(pair("Power", tool("Easier", .minus, "edit=raise&a=-0.01&b=-0.01", keys: "ArrowDown"), tool("Harder", .plus, "edit=raise&a=0.01&b=0.01", keys: "ArrowUp")))
            \(pair("Time", tool("Shorter", .minus, "edit=resize&a=-15", keys: "ArrowLeft"), tool("Longer", .plus, "edit=resize&a=15", keys: "ArrowRight")))
            \(pair("Repeat", tool("Fewer repeats", .minus, "edit=repeats&a=-1", keys: "-"), tool("More repeats", .plus, "edit=repeats&a=1", keys: "+")))
            \(pair("Move", tool("Move earlier", .left, "edit=shift&a=-1", keys: "Shift+ArrowLeft"), tool("Move later", .right, "edit=shift&a=1", keys: "Shift+ArrowRight")))
            <button type="button" class="button" data-edit="edit=duplicate" data-keys="d">Duplicate</button>
            \(tool("Remove the step", .bin, "edit=remove", keys: "Delete Backspace"))</fieldset></div>
            <div class="columns"><form class="card" id="source" method="post" action="/workouts/\(context["id"].urlEncoded)/edit" data-draft>
            \(Widget.hidden("began_as", stamp(of: workout)))<h2><label for="text">As text</label></h2><div class="source"><ol id="gutter" aria-hidden="true"></ol>
            <textarea id="text" name="text" spellcheck="false" autocapitalize="off" wrap="off">\(workout.text)</textarea></div>
            <ul id="faults" role="alert"></ul></form>\(Widget.card("How to write it", help))</div>
            """)
    }

    private static var help: Markup {
        let examples = [
            ("- 10m ramp 50-75%", "A ramp, in shares of FTP"), ("- 3m 110% 95rpm", "With a cadence"),
            ("- 30s 400w", "In watts"),
            ("4x", "Repeats the steps below, to the next empty line"), ("- 5m slope 4%", "A slope in place of power"),
            ("- 20s max", "All out; also freeride"), ("- lap 60%", "Ends on the skip button"),
            ("> 30s Stand up", "A cue, 30 s into the block above"),
        ]
        return """
            \(Widget.table("Notation", ["Write", "For"], examples.map { ["<code>\($0)</code>", "\($1)"] }))
            <p class="muted">In the picture, drag a block up or down for power and sideways to move it; drag its side dot for time.
            With a block in focus, the arrow keys do the same, and Shift moves it.</p>
            """
    }
}
