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
        .post("/welcome") { context in
            try context.logbook.updateProfile(context.form, on: context.today)
            let next = ["strength": "/strength", "both": "/strength/setup?then=devices"][context.form["training"] ?? ""]
            return context.redirect(to: next ?? "/devices")
        },
    ]

    private static func welcome(_ context: RequestContext) -> Response {
        let hint =
            "The power that you can hold for an hour. If you do not know it, leave it empty and ride the Ramp Test."
        return context.page(
            "Welcome", in: .today,
            """
            <form class="card narrow" method="post" action="/welcome"><h1>Welcome</h1>
            <p class="muted">Everything stays on this computer. You can change all of this later.</p>
            \(SettingsPage.trainingChoice(selected: .bike))\(SettingsPage.unitChoice(context))
            <div class="if-bike">\(Widget.number("FTP", name: "ftp", value: context.person.ftp.map { Double($0.value) }, unit: "W", hint: hint))</div>
            \(Widget.number("Weight", name: "weight", value: nil, unit: "kg or lb, as chosen above"))
            <button class="button primary">Continue</button></form><div class="actions centred">\(ImportRoutes.restoreButton)</div>
            """)
    }

    private static func today(_ context: RequestContext) throws -> Response {
        if context.person.rides { try context.hub.attend(context.person) }
        let invitation: Markup =
            "<p>Six movements, ten steps each.</p><div class=\"actions\">\(Widget.link("Make a routine", to: "/strength"))</div>"
        let strength = try context.logbook.strengthPlan.map { try StrengthHome.today(context, plan: $0) } ?? invitation
        return try context.page(
            "Today", in: .today, styles: ["strength", "calendar"],
            """
            \(Widget.heading("Today", context.today.text, actions: Widget.link("Calendar", to: "/calendar", icon: .calendar)))
            <div class="columns" data-daily><div class="stack">\(context.person.rides ? ride(context) : nil)\(if: context.person.lifts, Widget.card("Strength", strength))</div>
            <div class="stack">\(Widget.card("This week", week(context)))
            \(if: context.person.rides, Widget.card("Devices", Widget.live("/devices/summary", devices(context))))</div></div>
            """)
    }

    /// What is planned, or else the last workout again.
    private static func ride(_ context: RequestContext) throws -> Markup {
        let planned = try context.logbook.calendar(in: context.today...context.today).map { ($0.workout, $0.isDone) }
        let recent = try context.store.activities(for: context.person.id, limit: 30).compactMap(\.workoutID)
        let last =
            try recent.lazy.compactMap { try? context.logbook.libraryEntry($0) }.first
            ?? context.libraryEntry(firstWorkout)
        let offers = (planned.isEmpty ? [(last, false)] : planned).map { entry, isDone -> Markup in
            """
            <div class="tile"><a href="/workouts/\(entry.id)">\(LibraryPage.shape(of: entry.workout, for: context))<b>\(entry.workout.name)</b></a>
            <div><p class="muted grow">\(LibraryPage.facts(of: entry.workout, for: context)) \(if: isDone, Widget.tag("✓ Done", style: "good"))</p>
            \(Widget.action("Ride", posting: "/ride", ["workout": entry.id], style: isDone ? "" : "primary", icon: .play))</div></div>
            """
        }
        let others: Markup =
            "<div class=\"actions\">\(Widget.link("Other workouts", to: "/workouts"))\(Widget.action("Free ride", posting: "/ride"))</div>"
        return Widget.card(
            !planned.isEmpty ? "Planned ride" : recent.isEmpty ? "Your first ride" : "Ride again", id: "ride-today",
            "\(offers)\(others)")
    }

    private static func week(_ context: RequestContext) throws -> Markup {
        let first = context.today.startOfWeek(beginningOn: context.person.weekStart)
        let days = first...first.advanced(by: 6)
        let (sessions, planned) = try (context.logbook.sessions(in: days), context.logbook.calendar(in: days))
        let total = Week.all(of: sessions, in: days, beginningOn: context.person.weekStart).first
        let marks = days.map { day -> Markup in
            let isDone =
                sessions.contains { $0.day == day && $0.counts } || planned.contains { $0.ride.day == day && $0.isDone }
            let isPlanned =
                planned.contains { $0.ride.day == day }
                || context.person.lifts && context.logbook.strengthPlan?[day.weekday].isEmpty == false
            let state = isDone ? "done" : isPlanned && day >= context.today ? "planned" : "free"
            return """
                <li class="\(state)"\(if: day == context.today, " aria-current=\"date\"")>\(day.weekday.shortName)
                <span role="img" aria-label="\(state)">\(if: isDone, Icon.check.markup)</span></li>
                """
        }
        let stats = Widget.stats([
            ("Sessions", Figure.whole(total?.sessions), ""), ("Time", Figure.span(Double(total?.seconds ?? 0)), ""),
            ("Load", Figure.whole(total?.load), ""),
        ])
        return "<ol class=\"week-strip\">\(marks)</ol>\(stats)"
    }

    private static func devices(_ context: RequestContext) -> Markup {
        let snapshot = context.hub.snapshot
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
