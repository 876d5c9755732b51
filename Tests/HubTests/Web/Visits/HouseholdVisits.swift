import Logbook
import PaincaveKit
import People
import Quantities
import TestSupport
import Testing

extension Visit {
    static let ofProgram: [Visit] = [
        Visit("GET /api") { site in
            let paths = try site.get("/api").json.list.map { $0["path"].text }
            #expect(paths.contains("/api/ride/:command"))
        },
        Visit("GET /assets/:folder/:file") { site in
            let icon = try site.get("/assets/app/icon.svg")
            #expect(icon.header("Content-Type") == "image/svg+xml")
            #expect(icon.text.contains("<svg"))

            let tag = try #require(icon.header("ETag"))
            #expect(site.send(Call.get("/assets/app/icon.svg").with(header: "If-None-Match", tag)).status == 304)
        },
        Visit("GET /assets/js/:folder/:file") { site in
            let script = try site.get("/assets/js/gl/matrix.js")
            #expect(script.header("Content-Type") == "text/javascript; charset=utf-8")
            #expect(script.text.contains("export "))
        },
    ]

    static let ofScreens: [Visit] = [
        Visit("GET /pair") { site in
            let page = try site.get("/pair", ["code": "123456"])
            #expect(page.text.contains("123456"))
        },
        Visit("POST /pair") { site in
            let pairing = try site.pairPhone()
            #expect(try site.paincave.webApp.screens.paired().map(\.name) == ["iPhone"])
            #expect(site.send(Call.get("/history").fromPhone.withCookies(of: pairing)).status == 200)
        },
        Visit("GET /settings/invitation") { site in
            try site.paincave.listen(port: 0, onNetwork: true)
            let invitation = try site.get("/settings/invitation").text
            let code = try site.paincave.webApp.screens.pairingCode()
            #expect(invitation.contains("\(code.prefix(3)) \(code.suffix(3))"))
        },
        Visit("GET /settings/pair") { site in
            try site.paincave.listen(port: 0, onNetwork: true)
            #expect(try site.get("/settings/pair").text.contains("http://shed.local:8000"))
        },
        Visit("POST /settings/network") { site in
            try site.paincave.listen(port: 0, onNetwork: false)
            try site.post("/settings/network", ["open": "yes"])
            #expect(site.paincave.webApp.network.isOpen)
            #expect(try site.paincave.webApp.screens.isNetworkOpen())
        },
        Visit("POST /settings/screens/:id/revoke") { site in
            let watching = try Call.get("/api/ride/events").fromPhone.withCookies(of: site.pairPhone())
            let stream = try #require(site.send(watching).stream)
            try site.post(site.pathOfPairedScreen() + "/revoke")
            #expect(stream.isClosed)
            #expect(site.send(watching).status == 401)
        },
        Visit("POST /settings/screens/:id/restore") { site in
            let pairing = try site.pairPhone()
            let screen = try site.pathOfPairedScreen()
            try site.post(screen + "/revoke")
            try site.post(screen + "/restore")
            #expect(site.send(Call.get("/history").fromPhone.withCookies(of: pairing)).status == 200)
        },
    ]

    static let ofSettings: [Visit] = [
        Visit("GET /settings") { site in
            try site.addPerson("Bo")
            try site.post("/settings", ["name": "Ada <3"])
            let page = try site.get("/settings").text
            #expect(page.contains("value=\"Ada "))
            #expect(!page.contains("Ada <3"))
        },
        Visit("POST /settings") { site in
            try site.post("/settings", ["name": "Ada", "units": "imperial", "week_start": "6", "maximum_hr": "190"])
            try site.post("/settings", ["wheel": "2100", "difficulty": "50", "resting_hr": "50"])
            try site.post("/settings", ["curve": "own", "watts_at_20": "100", "watts_at_40": "400"])
            let person = try site.logbook.person
            #expect(person.name == "Ada")
            #expect(person.units == .imperial)
            #expect(person.weekStart == .sunday)
            #expect(person.settings.maximumHeartRate == 190)
            #expect(person.settings.wheelMillimetres == 2100)
            #expect(person.settings.curve != nil)
        },
        Visit("GET /settings/checkup") { site in
            #expect(try site.get("/settings").text.contains("/settings/checkup"))
            let page = try site.get("/settings/checkup").text
            #expect(page.contains("8.0 GB is free."))
            #expect(page.contains("paincave 9 on Test OS"))
        },
        Visit("POST /people") { site in
            let added = try site.post("/people", ["name": "Bo"])
            #expect(try site.logbook.household.people().map(\.name) == ["Me", "Bo"])
            #expect(site.send(Call.get("/settings").withCookies(of: added)).text.contains("value=\"Bo\""))
        },
        Visit("POST /people/:id/choose") { site in
            let other = try site.addPerson("Bo")
            try site.addRide("Not Mine", for: other)
            let chosen = try site.post("/people/\(other.person.id)/choose")
            #expect(site.send(Call.get("/history").withCookies(of: chosen)).text.contains("Not Mine"))
            #expect(try !site.get("/history").text.contains("Not Mine"))
        },
    ]
}

extension Site {
    fileprivate func pathOfPairedScreen() throws -> String {
        let screen = try #require(try paincave.webApp.screens.paired().first)
        return "/settings/screens/\(screen.id)"
    }
}
