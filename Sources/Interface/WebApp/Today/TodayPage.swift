import HTTPServer
import LiveRide
import Logbook
import Planning
import Quantities
import TextFormats
import TrainingStore

enum TodayPage {
    static let firstWorkout = LibraryEntry.id(ofBuiltIn: "First Spin")

    static let routes: [Endpoint] = [
        .get("/") { try $0.person.settings.units == nil ? welcome($0) : today($0) },
        .get("/devices/summary") { .html(devices($0)) },
        .post("/welcome") { visit in
            try visit.logbook.updateProfile(visit.fields, on: visit.today)
            let next = ["strength": "/strength", "both": "/strength/setup?then=devices"][visit.fields["training"] ?? ""]
            return visit.redirect(to: next ?? "/devices")
        },
    ]

    private static func welcome(_ visit: Visit) -> Response {
        let hint =
            "The power that you can hold for an hour. If you do not know it, leave it empty and ride the Ramp Test."
        return visit.page(
            "Welcome", in: .today,
            """
            <form class="card narrow" method="post" action="/welcome"><h1>Welcome</h1>
            <p class="muted">Everything stays on this computer. You can change all of this later.</p>
            \(SettingsPage.trainingChoice(selected: .bike))\(SettingsPage.unitChoice(visit))
            <div class="if-bike">\(Widget.number("FTP", name: "ftp", value: visit.person.ftp.map { Double($0.value) }, unit: "W", hint: hint))</div>
            \(Widget.number("Weight", name: "weight", value: nil, unit: "kg or lb, as chosen above"))
            <button class="button primary">Continue</button></form><div class="actions centred">\(ImportRoutes.restoreButton)</div>
            """)
    }

    private static func today(_ visit: Visit) throws -> Response {
        if visit.person.rides { try visit.hub.attend(visit.person) }
        let invitation: Markup =
            "<p>Six movements, ten steps each.</p><div class=\"actions\">\(Widget.link("Make a routine", to: "/strength"))</div>"
        let strength = try visit.logbook.strengthPlan.map { try StrengthHome.today(visit, plan: $0) } ?? invitation
        return try visit.page(
            "Today", in: .today, styles: ["strength", "calendar"],
            """
            \(Widget.heading("Today", visit.today.text, actions: Widget.link("Calendar", to: "/calendar", icon: .calendar)))
            <div class="columns" data-daily><div class="stack">\(visit.person.rides ? ride(visit) : nil)\(if: visit.person.lifts, Widget.card("Strength", strength))</div>
            <div class="stack">\(Widget.card("This week", week(visit)))
            \(if: visit.person.rides, Widget.card("Devices", Widget.live("/devices/summary", devices(visit))))</div></div>
            """)
    }

    /// What is planned, or else the last workout again.
    private static func ride(_ visit: Visit) throws -> Markup {
        let planned = try visit.logbook.calendar(in: visit.today...visit.today).map { ($0.workout, $0.isDone) }
        let recent = try visit.store.activities(for: visit.person.id, limit: 30).compactMap(\.workoutID)
        let last =
            try recent.lazy.compactMap { try? visit.logbook.libraryEntry($0) }.first ?? visit.libraryEntry(firstWorkout)
        let offers = (planned.isEmpty ? [(last, false)] : planned).map { entry, isDone -> Markup in
            """
            <div class="tile"><a href="/workouts/\(entry.id)">\(LibraryPage.shape(of: entry.workout, for: visit))<b>\(entry.workout.name)</b></a>
            <div><p class="muted grow">\(LibraryPage.facts(of: entry.workout, for: visit)) \(if: isDone, Widget.tag("✓ Done", style: "good"))</p>
            \(Widget.action("Ride", posting: "/ride", ["workout": entry.id], style: isDone ? "" : "primary", icon: .play))</div></div>
            """
        }
        let others: Markup =
            "<div class=\"actions\">\(Widget.link("Other workouts", to: "/workouts"))\(Widget.action("Free ride", posting: "/ride"))</div>"
        return Widget.card(
            !planned.isEmpty ? "Planned ride" : recent.isEmpty ? "Your first ride" : "Ride again", id: "ride-today",
            "\(offers)\(others)")
    }

    private static func week(_ visit: Visit) throws -> Markup {
        let first = visit.today.startOfWeek(beginningOn: visit.person.weekStart)
        let days = first...first.advanced(by: 6)
        let (sessions, planned) = try (visit.logbook.sessions(in: days), visit.logbook.calendar(in: days))
        let total = Week.all(of: sessions, in: days, beginningOn: visit.person.weekStart).first
        let marks = days.map { day -> Markup in
            let isDone =
                sessions.contains { $0.day == day && $0.counts } || planned.contains { $0.ride.day == day && $0.isDone }
            let isPlanned =
                planned.contains { $0.ride.day == day }
                || visit.person.lifts && visit.logbook.strengthPlan?[day.weekday].isEmpty == false
            let state = isDone ? "done" : isPlanned && day >= visit.today ? "planned" : "free"
            return """
                <li class="\(state)"\(if: day == visit.today, " aria-current=\"date\"")>\(day.weekday.shortName)
                <span role="img" aria-label="\(state)">\(if: isDone, Icon.check.markup)</span></li>
                """
        }
        let stats = Widget.stats([
            ("Sessions", Figure.whole(total?.sessions), ""), ("Time", Figure.span(Double(total?.seconds ?? 0)), ""),
            ("Load", Figure.whole(total?.load), ""),
        ])
        return "<ol class=\"week-strip\">\(marks)</ol>\(stats)"
    }

    private static func devices(_ visit: Visit) -> Markup {
        let snapshot = visit.hub.snapshot
        let rows = snapshot.devices.map { device -> Markup in
            "<li><b class=\"grow\">\(device.name)</b>\(DevicesPage.stateTag(device, in: snapshot))</li>"
        }
        let advice = snapshot.devices.lazy.compactMap(snapshot.radioProblem).first
        let simulate = Widget.action("Try the simulated bike", posting: "/ride/simulated", style: "quiet")
        return """
            \(if: rows.isEmpty, "<p class=\"muted\">No bike is chosen yet.</p>")<ul class="rows">\(rows)</ul><p class="muted">\(advice ?? "")</p>
            <div class="actions">\(Widget.link(rows.isEmpty ? "Choose devices" : "Manage", to: "/devices", icon: .bluetooth))\(if: rows.isEmpty, simulate)</div>
            """
    }
}
