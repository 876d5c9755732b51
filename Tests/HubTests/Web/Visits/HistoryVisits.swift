import Activities
import Foundation
import Logbook
import PaincaveKit
import Quantities
import TestSupport
import Testing

extension Visit {
    static let ofHistory: [Visit] = [
        Visit("GET /history") { site in
            try site.addRide("Before Work")
            #expect(try site.get("/history", ["page": "1"]).text.contains("Before Work"))
        },
        Visit("GET /history/:id") { site in
            let ride = try site.addRide("Before Work")
            #expect(try site.get("/history/\(ride)").text.contains("Before Work"))
        },
        Visit("GET /history/:id/analysis") { site in
            let ride = try site.addRide()
            let stretch = try site.get("/history/\(ride)/analysis", ["from": "50", "to": "90"]).text
            // Ten seconds at 150 W and thirty at 250 W.
            #expect(stretch.contains(">225"))
        },
        Visit("GET /history/:id/export/:ending") { site in
            let ride = try site.addRide()
            let file = try site.get("/history/\(ride)/export/tcx").text
            #expect(file.ranges(of: "<Trackpoint>").count == MadeFiles.rideSeconds)
        },
        Visit("GET /history/:id/original/:name") { site in
            let original = try MadeFiles.fit()
            try site.upload("ride.fit", original)
            let history = try site.logbook.history
            let ride = try history.latestEntry().id
            let name = try #require(try history.detail(ride).originalNames.first)
            #expect(try site.get("/history/\(ride)/original/\(name)").bytes == original)
        },
        Visit("POST /history/:id") { site in
            let ride = try site.addRide()
            try site.post("/history/\(ride)", ["title": "Café & back", "notes": "1 + 1", "effort": "7"])
            let header = try site.logbook.history.entry(ride).header
            #expect(header.title == "Café & back")
            #expect(header.notes == "1 + 1")
            #expect(header.effort == 7)
        },
        Visit("GET /history/results") { site in
            try site.addRide("Café & Hills")
            let found = try site.get("/history/results", ["q": "hills CAFÉ 2026", "sport": "cycling"]).text
            #expect(found.contains("Hills"))
            #expect(found.contains(#"<svg class="shape""#))
            #expect(try site.get("/history/results", ["q": "valley"]).text.contains("Nothing matches"))
            #expect(try site.get("/history/results", ["sport": "rowing"]).text.contains("Nothing matches"))
        },
        Visit("POST /history/:id/effort") { site in
            let ride = try site.addRide()
            try site.post("/history/\(ride)", ["notes": "Hot"])
            try site.post("/history/\(ride)/effort", ["effort": "7"])
            #expect(try site.logbook.history.entry(ride).header.notes == "Hot")
            #expect(try site.logbook.history.entry(ride).header.effort == 7)
        },
        Visit("POST /history/:id/route") { site in
            try site.upload("activities/1.gpx", MadeFiles.riddenGPX.utf8)
            let ride = try site.logbook.history.latestEntry().id
            let made = try site.post("/history/\(ride)/route")
            let route = try #require(try site.logbook.places.cards().first)
            #expect(made.location == "/routes/\(route.id)")
            #expect(isClose(route.metres, to: 1000, within: 25))
        },
        Visit("POST /history/:id/move") { site in
            let other = try site.addPerson("Bo")
            let ride = try site.addRide()
            try site.post("/history/\(ride)/move", ["person": other.person.id.description])
            #expect(try other.history.has(ride))
            #expect(try !site.logbook.history.has(ride))
        },
        Visit("POST /history/:id/take-back") { site in
            let other = try site.addPerson("Bo")
            let ride = try site.addRide()
            try site.undo(site.post("/history/\(ride)/move", ["person": other.person.id.description]))
            #expect(try site.logbook.history.has(ride))
        },
        Visit("POST /history/:id/separate") { site in
            let merged = try site.addMergedRide()
            #expect(try site.get("/history/\(merged.id)").text.contains("Merged from 2 records"))
            try site.post("/history/\(merged.id)/separate", ["source": merged.extra.rawValue])
            #expect(try site.logbook.history.activities().count == 2)
        },
        Visit("POST /history/:id/merge") { site in
            let merged = try site.addMergedRide()
            try site.undo(site.post("/history/\(merged.id)/separate", ["source": merged.extra.rawValue]))
            #expect(try site.logbook.history.activities().count == 1)
        },
        Visit("POST /history/:id/date") { site in
            let ride = try site.addRide()
            try site.post("/history/\(ride)/date", ["day": "2026-02-27", "time": "18:30"])
            #expect(try site.logbook.history.entry(ride).header.localStart.iso == "2026-02-27T18:30:00Z")
        },
        Visit("POST /history/:id/date/undo") { site in
            let ride = try site.addRide()
            try site.undo(site.post("/history/\(ride)/date", ["day": "2026-02-27", "time": "18:30"]))
            #expect(try site.logbook.history.entry(ride).header.localStart.iso == "2026-03-02T12:00:00Z")
        },
        Visit("POST /history/:id/delete") { site in
            let ride = try site.addRide()
            let page = try site.page(after: site.post("/history/\(ride)/delete"))
            #expect(try !site.logbook.history.has(ride))

            let undo = "/history/\(ride)/delete?undo=yes"
            #expect(page.contains(undo))
            #expect(site.send(.post(undo)).location == "/history/\(ride)")
            #expect(try site.logbook.history.has(ride))
        },
        Visit("GET /trends") { site in
            try site.post("/trends/ftp", ["ftp": "263"])
            try site.addRide()
            #expect(try site.get("/trends", ["days": "90"]).text.contains("263"))
        },
        Visit("POST /trends/ftp") { site in
            let response = try site.post("/trends/ftp", ["ftp": "263", "day": "2026-02-01"])
            #expect(try site.page(after: response).contains("Your FTP is 263 W from Sun 1 Feb 2026."))
            #expect(try site.logbook.person.ftp == Watts(263))
        },
        Visit("POST /trends/ftp/starting") { site in
            try site.settleIn()
            let ride = try site.addRide()
            try site.post("/trends/ftp/starting", ["ftp": "205"])
            #expect(try site.logbook.history.entry(ride).header.ftp == Watts(205))
        },
        Visit("POST /trends/weight") { site in
            try site.post("/trends/weight", ["weight": "200", "units": "imperial", "day": "2026-02-01"])
            #expect(try isClose(site.logbook.person.weightKilograms, to: 90.72, within: 0.01))
        },
    ]

    static let ofRoutes: [Visit] = [
        Visit("GET /routes") { site in
            try site.addRoute()
            let page = try site.get("/routes").text
            #expect(page.contains("Test Hill"))
            #expect(page.contains("Cadence Bay"))
        },
        Visit("GET /routes/:id") { site in
            let page = try site.get(site.addRoute(), ["simulate": "yes"])
            #expect(page.text.contains("Test Hill"))
        },
        Visit("GET /routes/:id/preview") { site in
            let page = try site.get(site.addRoute() + "/preview")
            #expect(page.text.contains("<svg"))
        },
        Visit("POST /routes/:id/delete") { site in
            try site.post(site.addRoute() + "/delete")
            #expect(try !site.logbook.places.cards().map(\.name).contains("Test Hill"))
        },
        Visit("GET /routes/credits") { site in
            let page = try site.get("/routes/credits")
            #expect(page.text.contains("Kartverket"))
        },
        Visit("POST /routes/:id/ground") { site in
            try site.post(site.addRoute() + "/ground")
            #expect(try site.logbook.places.ground(under: site.newestPlace.id)?.source == .tiles)
        },
        Visit("POST /routes/:id/ground/use") { site in
            let path = try site.addRoute()
            try site.post(path + "/ground")
            try site.post(path + "/ground/use", ["is": ""])
            #expect(try site.logbook.places.ground(under: site.newestPlace.id) == nil)
            try site.post(path + "/ground/use", ["is": "yes"])
            #expect(try site.logbook.places.ground(under: site.newestPlace.id) != nil)
        },
        Visit("GET /routes/search") { site in
            site.internet.answer(#"[{"display_name": "Kallio, Helsinki", "lat": "60.18", "lon": "24.95"}]"#)
            let page = try site.get("/routes/search", ["q": "kallio"])
            #expect(page.text.contains("Helsinki"))
            #expect(site.internet.requests.map { $0.query("q") } == ["kallio"])
        },
        Visit("POST /routes/fetch") { site in
            site.internet.answer(MadeFiles.osm)
            let fetched = try site.post("/routes/fetch", ["name": "Kallio, Helsinki", "lat": "60", "lon": "25"])
            let city = try #require(try site.logbook.places.cards().first)
            #expect(city.name == "Kallio")
            #expect(fetched.location == "/routes/\(city.id)")
        },
    ]
}
