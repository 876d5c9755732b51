import LiveRide
import PaincaveKit
import TestSupport
import Testing

extension Visit {
    static let ofWatch: [Visit] = [
        Visit("GET /watch") { site in
            #expect(try !site.get("/watch").text.contains("Likely here"))
            try site.post("/watch/bluetooth", ["on": "yes"])
            site.bluetooth.say(.traps([.batteryPlugin: true]))
            #expect(try site.get("/watch").text.contains("Likely here"))
        },
        Visit("GET /watch/:channel") { site in
            try site.post("/watch/bluetooth", ["on": "yes"])
            site.bluetooth.connect("<Watch>")
            let status = try site.get("/watch/bluetooth").text
            #expect(status.contains("Watch"))
            #expect(!status.contains("<Watch>"))
        },
        Visit("POST /watch/:channel") { site in
            try site.post("/watch/bluetooth", ["on": "yes"])
            #expect(site.hub.snapshot.broadcasts.map(\.channel) == [.bluetooth])
            #expect(site.hub.snapshot.broadcasts.map(\.carrying) == [.ownPedalling])
            try site.post("/people", ["name": "Other"])
            #expect(site.hub.snapshot.broadcasts.map(\.carrying) == [.nothingUntilRide])
            #expect(site.send(.post("/watch/direct_connect", ["on": "yes"])).status == 400)
        },
        Visit("POST /watch/take") { site in
            try site.rideBehindSomeoneElse()
            try site.post("/watch/take")
            #expect(site.hub.snapshot.broadcasts.map(\.carrying) == [.ownRide])
        },
        Visit("POST /api/ride/watch") { site in
            try site.rideBehindSomeoneElse()
            try site.post("/api/ride/watch")
            #expect(site.hub.snapshot.broadcasts.map(\.carrying) == [.ownRide])
        },
        Visit("POST /watch/steering") { site in
            try site.rideWithAppAsking()
            #expect(site.send(.post("/watch/steering", ["by": "app", "app": "99"])).status == 409)
            try site.post("/watch/steering", ["by": "app", "app": "1"])
            #expect(try site.get("/watch/bluetooth").text.contains("Take over"))
        },
        Visit("POST /api/ride/steering") { site in
            try site.rideWithAppAsking()
            #expect(try site.post("/api/ride/steering", ["by": "app"]).json["steering"].text == "app")
            #expect(try site.post("/api/ride/steering", ["by": "paincave"]).json["steering"].text == "paincave")
        },
        Visit("POST /devices/address") { site in
            try site.post("/devices/address", ["address": "192.0.2.7"])
            #expect(site.network.radio.requests.contains(.connect("192.0.2.7:36866")))
            #expect(site.hub.snapshot.devices.map(\.isOnNetwork) == [true])
        },
    ]
}

extension Site {
    fileprivate func rideBehindSomeoneElse() throws {
        let other = try addPerson("Other")
        var simulated = StartRide()
        simulated.isSimulated = true
        try hub.setBroadcast(true, on: .bluetooth, for: other)
        try hub.start(simulated, for: other)
        try rideWithAppAsking()
        #expect(hub.snapshot.broadcasts.map(\.carrying) == [.rideOf("Other")])
    }

    fileprivate func rideWithAppAsking() throws {
        try post("/watch/bluetooth", ["on": "yes"])
        try startRiding()
        bluetooth.connect("App")
        bluetooth.command("00", from: "App")
    }
}
