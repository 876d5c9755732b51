import HTTPServer
import LiveRide
import Logbook
import Quantities
import TextFormats
import TrainingStore

enum TodayPage {
    static let firstWorkout = "built-in-first-spin"

    static let routes: [Route] = [
        .get("/") { try $0.person.settings.units == nil ? welcome($0) : today($0) },
        .get("/devices/summary") { .html(devices($0)) },
        .post("/welcome") { visit in
            try visit.logbook.updateProfile(visit.fields, on: visit.today)
            let next = ["strength": "/strength", "both": "/strength/setup?then=devices"][visit.fields["training"] ?? ""]
            return visit.redirect(to: next ?? "/devices")
        },
    ]

    private static func welcome(_ visit: Visit) -> Response {
        visit.page(
            "Welcome", in: .today,
            """
            <form class="card narrow" method="post" action="/welcome"><h1>Welcome to your pain cave</h1>
            <p class="muted">Everything stays on this computer. You can change all of this later.</p>
            \(SettingsPage.trainingChoice(selected: .bike))\(SettingsPage.unitChoice(visit))
            <div class="if-bike">\(Widget.number("FTP", name: "ftp", value: visit.person.ftp.map { Double($0.value) }, unit: "W", hint: "The power that you can hold for an hour. Leave it empty if you do not know it."))</div>
            \(Widget.number("Weight", name: "weight", value: nil, unit: "kg or lb, as chosen above"))
            <button class="button primary">Continue</button></form>
            """)
    }

    private static func today(_ visit: Visit) throws -> Response {
        try visit.hub.attend(visit.person)
        return visit.page(
            "Today", in: .today,
            "\(Widget.heading("Today", visit.today.text))\(Widget.card("Devices", Widget.live("/devices/summary", devices(visit))))"
        )
    }

    private static func devices(_ visit: Visit) -> Markup {
        let rows = visit.hub.snapshot.devices.map { device -> Markup in
            "<li><b class=\"grow\">\(device.name)</b>\(DevicesPage.stateTag(device))</li>"
        }
        return """
            \(rows.isEmpty ? "<p class=\"muted\">No bike is chosen yet.</p>" as Markup : "<ul class=\"rows\">\(rows)</ul>")
            <div class="actions">\(Widget.link(rows.isEmpty ? "Choose devices" : "Manage", to: "/devices", icon: .bluetooth))</div>
            """
    }
}
