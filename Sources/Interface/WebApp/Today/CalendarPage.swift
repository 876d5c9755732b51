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
        .post("/calendar") { visit in
            guard let id = visit.fields["workout"] else { throw Problem("Choose a workout first.") }
            let (entry, day) = try (
                visit.libraryEntry(id), visit.fields.day("day") ?? visit.today
            )
            let weeks = try visit.fields.whole("weeks", "The number of weeks", in: 1...104) ?? 1
            try visit.logbook.plan((0..<weeks).map { (day.advanced(by: 7 * $0), entry.id) })
            return visit.redirect(to: path(showing: day, visit))
        },
        .post("/calendar/plan") { visit in
            guard let plan = TrainingPlan.all.first(where: { $0.name == visit.fields["plan"] }) else {
                throw Failure.notFound
            }
            let start = try visit.fields.day("day") ?? visit.today
            let (first, replaced) = try visit.logbook.lay(
                plan, on: visit.fields.all("weekday").compactMap { Int($0).flatMap(Weekday.init) }, from: start)
            let notice = Notice(
                "\(plan.name) is on the calendar\(replaced == nil ? "" : ", in place of the earlier plan").",
                undo: first.map { "/calendar/\($0)/remove?later=yes&restore=\(replaced ?? "")" })
            return visit.redirect(to: path(showing: start, visit), saying: notice)
        },
        .post("/calendar/:id/change") { visit in
            var ride = try visit.logbook.plannedRide(visit["id"])
            ride.day = try visit.fields.day("day") ?? ride.day
            ride.isTicked = visit.fields["done"].map { $0 == "yes" } ?? ride.isTicked
            try visit.store.save(ride, for: visit.person.id)
            return visit.redirect(to: visit.referrer)
        },
        .post("/calendar/:id/remove") { visit in
            let mark = try visit.logbook.unplan(
                visit.logbook.plannedRide(visit["id"]), andLaterOnes: visit.fields["later"] != nil)
            if let earlier = visit.fields["restore"] {
                try visit.store.restorePlannedRides(earlier, for: visit.person.id)
                return visit.redirect(to: visit.referrer)
            }
            return visit.redirect(
                to: visit.referrer, saying: Notice("Taken off the calendar.", undo: "/calendar/\(mark)/restore"))
        },
        .post("/calendar/:mark/restore") { visit in
            try visit.store.restorePlannedRides(visit["mark"], for: visit.person.id)
            return visit.redirect(to: visit.referrer)
        },
    ]

    static func planForm(_ choice: Markup, on day: Day) -> Markup {
        let repeats = [("1", "Once")] + [4, 8, 12, 26, 52].map { (String($0), "Weekly, \($0) times") }
        return """
            <form method="post" action="/calendar" class="stack">\(choice)<div class="fields">\(Widget.date("Day", day))
            \(Widget.select("Repeat", name: "weeks", repeats, selected: "1"))</div><button class="button primary">Put it on the calendar</button></form>
            """
    }

    private static func path(showing day: Day, _ visit: Visit) -> String {
        0..<28 ~= visit.today.distance(to: day) ? "/calendar" : "/calendar?from=\(day.iso)"
    }

    private static func page(_ visit: Visit) throws -> Response {
        let first = try (visit.fields.day("from") ?? visit.today).startOfWeek(beginningOn: visit.person.weekStart)
        let days = first...first.advanced(by: 34)
        let (sessions, planned) = try (visit.logbook.sessions(in: days), visit.logbook.calendar(in: days))
        let weeks = Week.all(of: sessions, in: days, beginningOn: visit.person.weekStart).map { week -> Markup in
            let cells = (0..<7).map(week.start.advanced).map { day in
                cell(
                    day, done: sessions.filter { $0.day == day }.reversed(),
                    planned: planned.filter { $0.ride.day == day }, visit)
            }
            return
                "<h2>Week of \(week.start.shortText) <small>\(HistoryPage.totals(of: week))</small></h2><ol class=\"week\">\(cells)</ol>"
        }
        let (last, year) = (days.upperBound, first.date.year)
        let months =
            "\(first.monthName)\(year == last.date.year ? "" : " \(year)") – \(last.monthName) \(last.date.year)"
        let actions: Markup = """
            \(if: visit.person.rides, "<button class=\"button\" data-opens=\"plans\">Training plans</button>")
            <a class="button icon" href="/calendar?from=\(first.advanced(by: -35).iso)" aria-label="Earlier">\(Icon.left.markup)</a>
            <a class="button icon" href="/calendar?from=\(first.advanced(by: 35).iso)" aria-label="Later">\(Icon.right.markup)</a>
            """
        return visit.page(
            "Calendar", in: .history, styles: ["calendar"], scripts: ["calendar", "picker"],
            """
            \(Widget.heading(months, actions: actions))\(HistoryPage.tabs(current: "/calendar"))
            <div class="calendar">\(weeks)</div>\(planned.map(dialog))
            \(Widget.dialog("Plan a ride", id: "add", planForm(WorkoutPicker.markup(allowsNone: false), on: visit.today)))
            \(Widget.dialog("Training plans", id: "plans", plans(visit)))
            """)
    }

    private static func cell(_ day: Day, done: [Session], planned: [CalendarEntry], _ visit: Visit) -> Markup {
        let sessions = done.map { session -> Markup in
            let (title, link) = HistoryPage.titleAndLink(of: session)
            return
                "<a class=\"entry\(if: session.counts, " done")\" href=\"\(link)\"><b>\(if: session.counts, "✓ ")\(title)</b>\(Figure.span(Double(session.seconds)))\(if: !session.counts, " · simulated")</a>"
        }
        let rides = planned.filter { !$0.isDone || $0.ride.isTicked }.map { entry -> Markup in
            """
            <button class="entry\(if: entry.isDone, " done")" draggable="true" data-planned="\(entry.ride.id)" data-opens="ride-\(entry.ride.id)">
            \(LibraryPage.shape(of: entry.workout.workout, for: visit))<b>\(if: entry.isDone, "✓ ")\(entry.workout.workout.name)</b>
            \(LibraryPage.facts(of: entry.workout.workout, for: visit))</button>
            """
        }
        let isStrengthDue = visit.person.lifts && day >= visit.today && !done.contains { $0.sport == .strength }
        let ladders = isStrengthDue ? visit.logbook.strengthPlan?[day.weekday] ?? [] : []
        let routine: Markup =
            "<a class=\"entry\" href=\"/strength\"><b>Strength</b>\(ladders.map(Catalogue.english.name).joined(separator: ", "))</a>"
        let add: Markup =
            "<button class=\"add\" data-opens=\"add\" aria-label=\"Plan a ride on \(day.text)\">\(Icon.plus.markup)</button>"
        return """
            <li data-day="\(day.iso)"\(if: day == visit.today, " aria-current=\"date\"")><time>\(day.weekday.shortName) \(day.date.day)</time>
            <div>\(sessions)\(rides)\(if: !ladders.isEmpty, routine)</div>\(if: visit.person.rides, add)</li>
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

    private static func plans(_ visit: Visit) -> Markup {
        let days = visit.person.weekStart.week.map { (String($0.rawValue), $0.shortName) }
        return """
            <form method="post" action="/calendar/plan" class="stack">\(Widget.options("Plan", name: "plan", TrainingPlan.all.map { ($0.name, $0.name, $0.summary) }))
            \(Widget.choices("Two to five days a week", name: "weekday", days, selected: ["1", "3", "5"], isMultiple: true))
            \(Widget.date("From", visit.today))<button class="button primary">Lay it on the calendar</button></form>
            """
    }
}
