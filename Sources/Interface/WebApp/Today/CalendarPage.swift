import HTTPServer
import Logbook
import Planning
import Quantities
import Strength
import TextFormats
import TrainingStore

/// Five weeks of what was done and what is planned.
enum CalendarPage {
    static let routes: [Endpoint] = [
        .get("/calendar", page),
        .post("/calendar") { context in
            guard let id = context.form["workout"] else { throw Problem("Choose a workout first.") }
            let (entry, day) = try (
                context.libraryEntry(id), context.form.day("day") ?? context.today
            )
            let weeks = try context.form.whole("weeks", "The number of weeks", in: 1...104) ?? 1
            try context.logbook.plan((0..<weeks).map { (day.advanced(by: 7 * $0), entry.id) })
            return context.redirect(to: path(showing: day, context))
        },
        .post("/calendar/plan") { context in
            guard let plan = TrainingPlan.all.first(where: { $0.name == context.form["plan"] }) else {
                throw Failure.notFound
            }
            let start = try context.form.day("day") ?? context.today
            let (first, replaced) = try context.logbook.lay(
                plan, on: context.form.all("weekday").compactMap { Int($0).flatMap(Weekday.init) }, from: start)
            let notice = Notice(
                "\(plan.name) is on the calendar\(replaced == nil ? "" : ", in place of the earlier plan").",
                undo: first.map { "/calendar/\($0)/remove?later=yes&restore=\(replaced ?? "")" })
            return context.redirect(to: path(showing: start, context), saying: notice)
        },
        .post("/calendar/:id/change") { context in
            var ride = try context.logbook.plannedRide(context["id"])
            ride.day = try context.form.day("day") ?? ride.day
            ride.isTicked = context.form["done"].map { $0 == "yes" } ?? ride.isTicked
            try context.store.save(ride, for: context.person.id)
            return context.redirect(to: context.referrer)
        },
        .post("/calendar/:id/remove") { context in
            let mark = try context.logbook.unplan(
                context.logbook.plannedRide(context["id"]), andLaterOnes: context.form["later"] != nil)
            if let earlier = context.form["restore"] {
                try context.store.restorePlannedRides(earlier, for: context.person.id)
                return context.redirect(to: context.referrer)
            }
            return context.redirect(
                to: context.referrer, saying: Notice("Taken off the calendar.", undo: "/calendar/\(mark)/restore"))
        },
        .post("/calendar/:mark/restore") { context in
            try context.store.restorePlannedRides(context["mark"], for: context.person.id)
            return context.redirect(to: context.referrer)
        },
    ]

    static func planForm(_ choice: Markup, on day: Day) -> Markup {
        let repeats = [("1", "Once")] + [4, 8, 12, 26, 52].map { (String($0), "Weekly, \($0) times") }
        return """
            <form method="post" action="/calendar" class="stack">\(choice)<div class="fields">\(Widget.date("Day", day))
            \(Widget.select("Repeat", name: "weeks", repeats, selected: "1"))</div><button class="button primary">Put it on the calendar</button></form>
            """
    }

    private static func path(showing day: Day, _ context: RequestContext) -> String {
        0..<28 ~= context.today.distance(to: day) ? "/calendar" : "/calendar?from=\(day.iso)"
    }

    private static func page(_ context: RequestContext) throws -> Response {
        let first = try (context.form.day("from") ?? context.today).startOfWeek(beginningOn: context.person.weekStart)
        let days = first...first.advanced(by: 34)
        let (sessions, planned) = try (context.logbook.sessions(in: days), context.logbook.calendar(in: days))
        let weeks = Week.all(of: sessions, in: days, beginningOn: context.person.weekStart).map { week -> Markup in
            let cells = (0..<7).map(week.start.advanced).map { day in
                cell(
                    day, done: sessions.filter { $0.day == day }.reversed(),
                    planned: planned.filter { $0.ride.day == day }, context)
            }
            return
                "<h2>Week of \(week.start.shortText) <small>\(HistoryPage.totals(of: week))</small></h2><ol class=\"week\">\(cells)</ol>"
        }
        let (last, year) = (days.upperBound, first.date.year)
        let months =
            "\(first.monthName)\(year == last.date.year ? "" : " \(year)") – \(last.monthName) \(last.date.year)"
        let actions: Markup = """
            \(if: context.person.rides, "<button class=\"button\" data-opens=\"plans\">Training plans</button>")
            <a class="button icon" href="/calendar?from=\(first.advanced(by: -35).iso)" aria-label="Earlier">\(Icon.left.markup)</a>
            <a class="button icon" href="/calendar?from=\(first.advanced(by: 35).iso)" aria-label="Later">\(Icon.right.markup)</a>
            """
        return context.page(
            "Calendar", in: .history, styles: ["calendar"], scripts: ["calendar", "picker"],
            """
            \(Widget.heading(months, actions: actions))\(HistoryPage.tabs(current: "/calendar"))
            <div class="calendar">\(weeks)</div>\(planned.map(dialog))
            \(Widget.dialog("Plan a ride", id: "add", planForm(WorkoutPicker.markup(allowsNone: false), on: context.today)))
            \(Widget.dialog("Training plans", id: "plans", plans(context)))
            """)
    }

    private static func cell(_ day: Day, done: [Session], planned: [CalendarEntry], _ context: RequestContext) -> Markup
    {
        let sessions = done.map { session -> Markup in
            let (title, link) = HistoryPage.titleAndLink(of: session)
            return
                "<a class=\"entry\(if: session.counts, " done")\" href=\"\(link)\"><b>\(if: session.counts, "✓ ")\(title)</b>\(Figure.span(Double(session.seconds)))\(if: !session.counts, " · simulated")</a>"
        }
        let rides = planned.filter { !$0.isDone || $0.ride.isTicked }.map { entry -> Markup in
            """
            <button class="entry\(if: entry.isDone, " done")" draggable="true" data-planned="\(entry.ride.id)" data-opens="ride-\(entry.ride.id)">
            \(LibraryPage.shape(of: entry.workout.workout, for: context))<b>\(if: entry.isDone, "✓ ")\(entry.workout.workout.name)</b>
            \(LibraryPage.facts(of: entry.workout.workout, for: context))</button>
            """
        }
        let isStrengthDue = context.person.lifts && day >= context.today && !done.contains { $0.sport == .strength }
        let ladders = isStrengthDue ? context.logbook.strengthPlan?[day.weekday] ?? [] : []
        let routine: Markup =
            "<a class=\"entry\" href=\"/strength\"><b>Strength</b>\(ladders.map(Catalogue.english.name).joined(separator: ", "))</a>"
        let add: Markup =
            "<button class=\"add\" data-opens=\"add\" aria-label=\"Plan a ride on \(day.text)\">\(Icon.plus.markup)</button>"
        return """
            <li data-day="\(day.iso)"\(if: day == context.today, " aria-current=\"date\"")><time>\(day.weekday.shortName) \(day.date.day)</time>
            <div>\(sessions)\(rides)\(if: !ladders.isEmpty, routine)</div>\(if: context.person.rides, add)</li>
            """
    }

    private static func dialog(for entry: CalendarEntry) -> Markup {
        let path = "/calendar/\(entry.ride.id)"
        return Widget.dialog(
            entry.workout.workout.name, id: "ride-\(entry.ride.id)",
            """
            <div class="actions">\(Widget.action("Ride now", posting: "/ride", ["workout": entry.workout.id], style: "primary", icon: .play))
            \(Widget.link("Details", to: "/workouts/\(entry.workout.id)"))
            \(Widget.action(entry.ride.isTicked ? "Not done" : "Tick off", posting: path + "/change", ["done": entry.ride.isTicked ? "no" : "yes"]))</div>
            <form method="post" action="\(path)/change" class="fields">\(Widget.date("Day", entry.ride.day))<button class="button">Move</button></form>
            <div class="actions">\(Widget.action("Remove", posting: path + "/remove", style: "danger"))
            \(if: entry.ride.series != nil, Widget.action("Remove this and the later ones", posting: path + "/remove", ["later": "yes"], style: "danger"))</div>
            """)
    }

    private static func plans(_ context: RequestContext) -> Markup {
        let days = context.person.weekStart.week.map { (String($0.rawValue), $0.shortName) }
        return """
            <form method="post" action="/calendar/plan" class="stack">\(Widget.options("Plan", name: "plan", TrainingPlan.all.map { ($0.name, $0.name, $0.summary) }))
            \(Widget.choices("Two to five days a week", name: "weekday", days, selected: ["1", "3", "5"], isMultiple: true))
            \(Widget.date("From", context.today))<button class="button primary">Lay it on the calendar</button></form>
            """
    }
}
