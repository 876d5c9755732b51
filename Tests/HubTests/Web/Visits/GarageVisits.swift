import Activities
import LiveRide
import Logbook
import PaincaveKit
import People
import Planning
import Quantities
import Riding
import Routes
import TestSupport
import Testing

extension Visit {
    static let ofSeveralRiders: [Visit] = [
        Visit("POST /ride/together") { site in
            try site.settleIn()
            let partner = try site.addPerson("Partner")
            let workout = String(try site.addWorkout().trimmingPrefix("/workouts/"))
            try site.post("/ride/together", ["workout": workout, "with": "\(partner.person.id)", "simulate": "yes"])
            site.hub.pass(seconds: 10)
            #expect(site.hub.snapshots.map(\.ride.target?.value) == [150, 120])
        },
        Visit("GET /api/rides") { site in
            let partner = try site.startTwoRides()
            let rides = try site.get("/api/rides").json
            #expect(rides.list.map { $0["person"].text } == ["Me", "Partner"])

            // A screen means its own person's ride, and a late tap never reaches the one that is left.
            let theirs = Call.post("/api/ride/finish").with(header: "Paincave-Rider", "\(partner.person.id)")
            #expect(try site.succeed(theirs).json["state"].text == "idle")
            #expect(site.send(theirs).status == 409)
            #expect(try site.get("/api/ride").json["state"].text == "riding")
        },
        Visit("GET /api/rides/events") { site in
            try site.startTwoRides()
            let stream = try #require(try site.get("/api/rides/events", ["browser": "tv"]).stream)
            #expect(try stream.takeWaitingJSON().first?.list.last?["person"].text == "Partner")
        },
        Visit("GET /rides") { site in
            #expect(try site.get("/rides").text.contains("No ride yet"))
            try site.startTwoRides()
            #expect(try site.get("/rides").text.matches(of: /class="ride panel"/).count == 2)

            let onlooker = try site.addPerson("Onlooker")
            #expect(site.send(Call.get("/ride").as(onlooker)).location == "/rides")
        },
        Visit("GET /ride/machines") { site in
            try site.furnishShed()
            try site.post("/ride")
            #expect(try site.get("/ride/machines").text.contains("pick?machine=rower"))
        },
        Visit("POST /api/ride/pick") { site in
            try site.furnishShed()
            try site.post("/ride")
            let snapshot = try site.post("/api/ride/pick", ["machine": "rower"]).json
            #expect([snapshot["machine"].text, snapshot["sport"].text] == ["rower", "rowing"])
        },
        Visit("GET /devices/setup") { site in
            try site.furnishShed()
            #expect(try site.get("/devices/setup", ["device": "rower"]).text.contains("Send each workout to the PM5"))
            #expect(try !site.get("/devices/setup", ["device": "bike"]).text.contains("PM5"))
        },
        Visit("POST /devices/setup") { site in
            try site.furnishShed()
            try site.post("/devices/setup", ["device": "rower", "name": "By the window", "program": "yes"])
            #expect(site.hub.snapshot.devices.map(\.name) == ["bike", "By the window"])
            #expect(site.hub.snapshot.devices.map(\.setup.isProgrammed) == [false, true])
        },
        Visit("POST /workouts/:id/share") { site in
            let path = try site.addWorkout()
            try site.expectSharing(of: path)

            // What someone has planned stays on their calendar.
            let partner = try site.addPerson("Partner")
            try site.post(path + "/share", ["is": "yes"])
            let id = String(path.trimmingPrefix("/workouts/"))
            try site.succeed(Call.post("/calendar", ["workout": id, "day": Site.today]).as(partner))
            try site.post(path + "/share")
            #expect(try site.succeed(Call.get("/calendar").as(partner)).text.contains("Two Rungs"))
        },
        Visit("POST /routes/:id/share") { site in
            try site.expectSharing(of: site.addRoute())
        },
    ]

    static let ofConcept2: [Visit] = [
        Visit("GET /ride/force-curve") { site in
            try site.startRiding(["workout": "built-in-first-row"])
            #expect(try !site.get("/ride/force-curve").text.contains("<svg"))
            site.hub.pass(seconds: 8)
            #expect(try site.get("/ride/force-curve").text.contains("<svg"))
        },
        Visit("POST /history/:id/sport") { site in
            let id = try site.addRide()
            let corrected = try site.post("/history/\(id)/sport", ["sport": "rowing"])
            #expect(try site.logbook.history.latestEntry().header.sport == .rowing)
            try site.undo(corrected)
            #expect(try site.logbook.history.latestEntry().header.sport == .cycling)
        },
        Visit("POST /settings") { site in
            try site.settleIn()
            try site.post("/settings", ["ftp_rowing": "2:00", "ftp_skiing": "140 W"])
            let ftps = try site.logbook.person.ftpsForTargets
            #expect(Sport.guided.map { ftps[$0].value } == [250, 203, 140])
        },
        Visit("POST /settings/connections/concept2") { site in
            site.internet.answerAsConcept2(pageCount: 1)
            let connected = try site.post("/settings/connections/concept2", ["token": "secret"])
            #expect(try site.page(after: connected).contains("1 activity added"))
            #expect(try site.get("/trends").text.contains("8:00.0"))
        },
        Visit("POST /settings/connections/concept2/fetch") { site in
            site.internet.answerAsConcept2(pageCount: 1)
            try site.post("/settings/connections/concept2", ["token": "secret"])
            site.internet.answerAsConcept2(pageCount: 2)
            let fetched = try site.post("/settings/connections/concept2/fetch")
            #expect(try site.page(after: fetched).contains("1 activity added, 1 already there"))
        },
    ]
}

extension Call {
    fileprivate func `as`(_ logbook: Logbook) -> Call {
        with(header: "Paincave-Person", "\(logbook.person.id)")
    }
}

extension Site {
    /// Returns the second rider.
    @discardableResult
    fileprivate func startTwoRides() throws -> Logbook {
        let partner = try addPerson("Partner")
        try startRiding()
        try succeed(Call.post("/api/ride/start", ["simulate": "yes"]).as(partner))
        hub.pass(seconds: 10)
        return partner
    }

    fileprivate func furnishShed() throws {
        let shed = Shed(hub: hub, radio: radio)
        try shed.add(.trainer, "bike", for: logbook)
        try shed.add(.rower, "rower", for: logbook)
    }

    /// Someone else can see it while it is shared, and can never delete it or share it on.
    fileprivate func expectSharing(of path: String) throws {
        let partner = try addPerson("Partner")
        #expect(send(Call.get(path).as(partner)).status == 404)

        try post(path + "/share", ["is": "yes"])
        #expect(try succeed(Call.get(path).as(partner)).text.contains("From Me"))
        #expect(send(Call.post(path + "/share").as(partner)).status == 404)
        _ = send(Call.post(path + "/delete").as(partner))
        try get(path)

        try post(path + "/share")
        #expect(send(Call.get(path).as(partner)).status == 404)
    }
}
