import LiveRide
import Logbook
import PaincaveKit
import TestSupport
import Testing

extension Visit {
    static let ofDevices: [Visit] = [
        Visit("GET /devices") { site in
            site.radio.advertise("Shed Strap", service: .heartRateService)
            let page = try site.get("/devices")
            #expect(page.text.contains("Shed Strap"))
        },
        Visit("GET /devices/list") { site in
            try site.connectTrainer()
            #expect(try site.get("/devices/list").text.contains("/devices/spin-down"))
        },
        Visit("GET /devices/summary") { site in
            try site.connectTrainer()
            #expect(try site.get("/devices/summary").text.contains("Shed Trainer"))
        },
        Visit("POST /devices/choose") { site in
            site.radio.advertise("strap", service: .heartRateService)
            try site.post("/devices/choose", ["device": "strap"])
            #expect(site.radio.requests.contains(.connect("strap")))
        },
        Visit("POST /devices/forget") { site in
            try site.connectTrainer()
            try site.post("/devices/forget", ["device": "Shed Trainer"])
            #expect(site.hub.snapshot.devices.isEmpty)
        },
        Visit("POST /devices/spin-down") { site in
            try site.connectTrainer()
            try site.post("/devices/spin-down", ["device": "Shed Trainer"])
            #expect(site.hub.snapshot.devices.map(\.spinDown) == [.requested])
        },
        Visit("POST /devices/source") { site in
            try site.post("/devices/source", ["metric": "power", "device": "pedals", "protocol": "cycling_power"])
            #expect(try site.hub.survey(for: site.logbook.person).preferred[.power]?.device == "pedals")
        },
        Visit("GET /devices/browser") { site in
            let page = try site.get("/devices/browser")
            #expect(page.text.contains("Keep this tab open"))
        },
        Visit("GET /api/relay/events") { site in
            let stream = try #require(try site.get("/api/relay/events").stream)
            #expect(try stream.takeWaitingJSON().map { $0["type"].text } == ["hello"])
        },
        Visit("POST /api/relay/:tab") { site in
            let stream = try #require(try site.get("/api/relay/events").stream)
            let tab = try #require(try stream.takeWaitingJSON().first?["tab"].text)
            let reports = #"[{"type": "seen", "device": "a1", "name": "Tab Strap"}]"#
            try site.succeed(.post("/api/relay/\(tab)", body: reports.utf8))

            let order = try #require(try stream.takeWaitingJSON().first)
            #expect(order["type"].text == "connect")
            #expect(order["device"].text == "a1")
            #expect(site.hub.snapshot.devices.map(\.name) == ["Tab Strap"])
        },
    ]
}

extension Site {
    /// An FTMS trainer that claims every feature.
    fileprivate func connectTrainer() throws {
        let trainer: DeviceID = "Shed Trainer"
        radio.advertise(trainer, service: .fitnessMachineService)
        try post("/devices/choose", ["device": trainer.rawValue])
        let characteristics: Set<GATTID> = [.indoorBikeData, .fitnessMachineFeature, .fitnessMachineControlPoint]
        radio.say(.connected(trainer, characteristics: characteristics))

        // Each answer brings the next request.
        while case .perform(_, let operation) = radio.requests.last(where: { $0.device == trainer }) {
            let countBefore = radio.requests.count
            if operation == .read(.fitnessMachineFeature) {
                radio.say(.packet(trainer, .fitnessMachineFeature, Array(repeating: 0xFF, count: 8)))
            }
            radio.say(.completed(trainer, operation, succeeded: true))
            if radio.requests.count == countBefore { return }
        }
    }
}
