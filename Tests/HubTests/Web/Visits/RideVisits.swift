import LiveRide
import Logbook
import PaincaveKit
import Planning
import Quantities
import Riding
import TestSupport
import Testing

private let firstSpin = LibraryEntry.firstRideID.rawValue

extension Visit {
    static let ofRiding: [Visit] = [
        Visit("POST /ride") { site in
            let started = try site.post("/ride", ["workout": firstSpin])
            #expect(started.location == "/ride")
            #expect(site.hub.snapshot.ride.title == "First Spin")
            #expect(site.hub.snapshot.ticket?.origin == .live)
        },
        Visit("POST /ride/simulated") { site in
            try site.post("/ride/simulated")
            #expect(site.hub.snapshot.ride.title == "First Spin")
            #expect(site.hub.snapshot.ticket?.origin == .simulated)
        },
        Visit("POST /api/ride/start") { site in
            let snapshot = try site.post("/api/ride/start", ["workout": firstSpin, "game": "explore"]).json
            #expect(snapshot["title"].text == "First Spin")
        },
        Visit("GET /api/ride") { site in
            try site.settleIn()
            try site.startTwoRungs()
            let snapshot = try site.get("/api/ride").json
            #expect(snapshot["state"].text == "riding")
            #expect(snapshot["target_w"].whole == 150)
        },
        Visit("GET /api/ride/events") { site in
            try site.startRiding()
            let stream = try #require(try site.get("/api/ride/events", ["browser": "tv"]).stream)
            #expect(try stream.takeWaitingJSON().first?["state"].text == "riding")
        },
        Visit("POST /api/ride/:command") { site in
            try site.settleIn()
            try site.startTwoRungs()
            #expect(try site.post("/api/ride/skip").json["target_w"].whole == 200)
            #expect(try site.post("/api/ride/scale", ["by": "10"]).json["target_w"].whole == 220)
            #expect(try site.post("/api/ride/extend", ["step": "1"]).json["step_left_s"].whole == 360)
            #expect(try site.post("/api/ride/mode", ["to": "slope"]).json["mode"].text == "slope")
            #expect(try site.post("/api/ride/pause").json["state"].text == "paused")
        },
        Visit("POST /api/ride/discard") { site in
            try site.startRiding()
            try site.post("/api/ride/discard")
            #expect(site.hub.ride() == nil)
            #expect(try site.logbook.history.activities().isEmpty)
        },
        Visit("GET /ride") { site in
            #expect(try site.get("/ride").text.contains("No ride yet"))
            try site.startRiding()
            let ride = try #require(site.hub.snapshot.ticket)
            #expect(try site.get("/ride").text.contains(ride.id.rawValue))
        },
        Visit("GET /ride/strip") { site in
            try site.startTwoRungs()
            let ride = try #require(site.hub.snapshot.ticket)
            let strip = try site.get("/ride/strip").text
            #expect(strip.contains(ride.id.rawValue))
            #expect(try strip.count < site.get("/ride").text.count)
        },
        Visit("GET /ride/chart") { site in
            #expect(try site.get("/ride/chart").text == "")
            try site.startTwoRungs()
            #expect(try site.get("/ride/chart").text.contains("<svg"))
        },
        Visit("GET /ride/steps") { site in
            try site.settleIn()
            try site.startTwoRungs()
            #expect(try site.get("/ride/steps").text.contains("200"))
        },
        Visit("GET /ride/done") { site in
            try site.startRiding()
            try site.post("/api/ride/finish")
            let ride = try site.logbook.history.latestEntry()
            #expect(try site.get("/ride/done").location == "/history/\(ride.id)")
        },
        Visit("GET /ride/unsaved.fit") { site in
            try site.startRiding()
            try site.setHistoryLocked(true)
            try site.post("/api/ride/finish")
            let rescued = try site.get("/ride/unsaved.fit").bytes
            #expect(try Site().upload("rescued.fit", rescued)["activities"].whole == 1)
        },
    ]

    static let ofScenery: [Visit] = [
        Visit("GET /ride/cyclist.glb") { site in
            let model = try site.get("/ride/cyclist.glb")
            #expect(model.hasMeshes)
        },
        Visit("GET /ride/cyclist-standing.glb") { site in
            let model = try site.get("/ride/cyclist-standing.glb")
            #expect(model.hasMeshes)
        },
        Visit("GET /ride/horizon/:x/:y") { site in
            try site.post(site.addRoute() + "/ground")
            try site.startRiding(["course": site.newestPlace.id.rawValue])
            #expect(try site.get("/ride/horizon/0/0").hasMeshes)
        },
        Visit("GET /ride/tiles/:x/:y") { site in
            try site.startRoundTheBlock()
            #expect(try site.get("/ride/tiles/0/0").hasMeshes)
        },
        Visit("GET /ride/overlay.glb") { site in
            try site.startRoundTheBlock()
            site.hub.pass(seconds: 150)
            #expect(try site.get("/ride/overlay.glb").hasMeshes)
        },
    ]
}

extension Response {
    /// It is a binary glTF file with something to draw.
    var hasMeshes: Bool { text.hasPrefix("glTF") && text.contains("POSITION") }
}

extension Site {
    fileprivate func startTwoRungs() throws {
        let id = try addWorkout().trimmingPrefix("/workouts/")
        try startRiding(["workout": String(id)])
    }

    fileprivate func startRoundTheBlock() throws {
        try upload("block.osm", MadeFiles.osm.utf8)
        let course = try #require(try logbook.places.cards().first)
        try startRiding(["course": course.id.rawValue])
    }
}
