import Exchange
import HTTPServer
import Logbook
import Physiology
import Plots
import Quantities
import TextFormats
import TrainingStore
import Workouts

enum WorkoutPage {
    static let routes: [Endpoint] = [
        .get("/workouts/:id", page),
        .get("/workouts/:id/export/:ending") { context in
            guard let format = WorkoutFormat.of(ending: context["ending"]) else { throw Failure.notFound }
            let workout = try context.libraryEntry(context["id"]).workout
            let stem = String(workout.name.prefix(60)).slug
            return .download(
                OutputFile(
                    name: "\(stem.isEmpty ? "workout" : stem).\(format.ending)",
                    bytes: format.file(of: workout, ftp: context.logbook.ftp).bytes))
        },
        .post("/workouts/:id/favourite") { context in
            try context.store.setWorkout(
                context.libraryEntry(context["id"]).id, isFavourite: context.form["is"] != nil, for: context.person.id)
            return context.redirect(to: context.referrer)
        },
        .deletion(in: "/workouts") { $0.setWorkout(_:isDeleted:for:) },
    ]

    /// Figures, and a warning if it looks impossible.
    static func forecast(_ workout: Workout, ftp: Watts) -> Markup {
        let timeline = Timeline(workout)
        let series = timeline.series(ftp: ftp)
        let emptyAt = CriticalPower(watts: Double(ftp.value)).balance(over: series).firstIndex { $0 < 0 }
        let warning = emptyAt.flatMap { second -> Markup? in
            workout.test != nil
                ? nil
                : """
                <div class="banner alarm"><span><b>This looks impossible at an FTP of \(ftp.description).</b> A usual reserve of 20 kJ above FTP
                runs out at \(Figure.clock(Double(second))). You can scale it down as you ride.</span></div>
                """
        }
        let figures = [
            ("Time", Figure.clock(timeline.seconds), ""), ("TSS", Figure.whole(series.stress(ftp: ftp)), ""),
            ("IF", Figure.decimal(series.intensity(ftp: ftp), places: 2), ""),
            ("Work", Figure.whole(series.kilojoules), "kJ"),
        ]
        return "\(if: workout.test == nil, Widget.stats(figures))\(warning)"
    }

    private static func page(_ context: RequestContext) throws -> Response {
        let (entry, ftp) = try (context.libraryEntry(context["id"]), context.logbook.ftp)
        let (workout, timeline, path) = (entry.workout, Timeline(entry.workout), "/workouts/\(entry.id)")
        let actions: Markup = try """
        \(LibraryPage.star(entry.id, isFavourite: context.store.favourites(for: context.person.id).contains(entry.id)))
        \(Widget.action("Ride", posting: "/ride", ["workout": entry.id], style: "primary", icon: .play))
        """
        let more: Markup = """
            <div class="actions"><button class="button" data-opens="plan">\(Icon.calendar.markup)Plan</button>
            \(if: !entry.isBuiltIn, Widget.link("Edit", to: path + "/edit", icon: .pencil))\(Widget.link("Copy", to: "/workouts/new/edit?from=\(entry.id)"))
            <button class="button" data-opens="download">\(Icon.download.markup)Download</button>
            \(Widget.action("Try it simulated", posting: "/ride", ["workout": entry.id, "simulate": "yes"]))
            \(if: !entry.isBuiltIn, Widget.action("Delete", posting: path + "/delete", style: "quiet danger"))</div>
            """
        let note =
            workout.authorFTP.map { "Written for an FTP of \($0), and scaled to yours." }
            ?? workout.ftpOverride.map { "Its targets are fixed to an FTP of \($0)." }
            ?? (context.person.ftp == nil ? "Watts assume an FTP of \(ftp) until you set yours." : "")
        let series = timeline.series(ftp: ftp)
        let joules = CriticalPower(watts: Double(ftp.value)).balance(over: series).map { Int(rounding: $0) as Int? }
        let rides = try context.store.activities(ofWorkout: entry.id, for: context.person.id).prefix(20).map {
            HistoryPage.row($0.header, $0.summary, for: context)
        }
        return context.page(
            workout.name, in: .workouts,
            """
            \(Widget.heading(workout.name, workout.author.isEmpty ? "" : "By \(workout.author)", back: "/workouts", actions: actions))
            <div class="card"><p class="prose">\(workout.description)</p>\(forecast(workout, ftp: ftp))\(Chart.workout(timeline, ftp: ftp).markup)
            <p class="muted">\(note)</p>\(more)</div>
            <div class="columns">\(Widget.card("Steps", steps(workout.blocks, in: timeline, ftp: ftp)))<div class="stack">
            \(Widget.card("Time in zones", ZoneBars.markup(series.secondsInZones(ftp: ftp))))
            \((workout.test == nil ? Chart.reserve(joules, rows: joules.indices) : nil).map { Widget.card("Forecast of your reserve (W′)", $0.markup) })
            \(if: !rides.isEmpty, Widget.card("Past rides", "<ul class=\"rows\">\(rides)</ul>"))</div></div>
            \(Widget.dialog("Plan this workout", id: "plan", CalendarPage.planForm(Widget.hidden("workout", entry.id), on: context.today)))
            \(Widget.dialog("Download", id: "download", downloads(of: workout, at: path, ftp: ftp)))
            """)
    }

    private static func steps(_ blocks: [Block], in timeline: Timeline, ftp: Watts) -> Markup {
        let rows = blocks.prefix(300).map { block -> Markup in
            switch block {
            case .repeating(let times, let inner):
                return "<li class=\"repeat\"><b>\(times) ×</b>\(steps(inner, in: timeline, ftp: ftp))</li>"
            case .step(let step):
                let (from, to) = (timeline.power(of: step, at: 0, ftp: ftp), timeline.power(of: step, at: 1, ftp: ftp))
                let zone = timeline.power(of: step, at: 0.5, ftp: ftp).map { Zone(shareOfFTP: $0 / ftp).rawValue }
                let remarks = [step.target == nil ? nil : step.kind.title, step.cadence?.rpmText].compactMap(\.self)
                    .joined(separator: " · ")
                return """
                    <li><span class="swatch \(zone.map { "zone-\($0)" } ?? "free")"></span><span>\(step.seconds.map(Figure.clock) ?? "open")</span>
                    <b>\(step.targetText(from: from, to: to))</b><span class="muted">\(remarks)</span></li>
                    """
            }
        }
        return "<ol class=\"steps\">\(rows)</ol>"
    }

    private static func downloads(of workout: Workout, at path: String, ftp: Watts) -> Markup {
        let rows = WorkoutFormat.all.map { format -> Markup in
            let losses = format.file(of: workout, ftp: ftp).losses
            return """
                <li><p class="muted grow">\(losses.isEmpty ? "Holds all of it." : losses.joined(separator: " "))</p>
                <a class="button" href="\(path)/export/\(format.ending)" download>.\(format.ending)</a></li>
                """
        }
        return "<ul class=\"rows\">\(rows)</ul>"
    }
}

extension RequestContext {
    func libraryEntry(_ id: String?) throws -> LibraryEntry {
        guard let entry = try logbook.libraryEntry(id ?? "") else { throw Failure.notFound }
        return entry
    }
}
