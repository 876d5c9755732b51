import HTTPMessages
import Logbook
import PaincaveKit
import Planning
import Quantities
import Testing

extension Visit {
    static let ofPlan: [Visit] = [
        Visit("GET /plan") { site in
            #expect(try site.get("/plan").text.contains("Make a plan"))
            try site.startPlan()
            #expect(try site.get("/plan").text.contains("Week 12"))
        },
        Visit("GET /plan/new") { site in
            let page = try site.get("/plan/new", ["hours": "7.5", "days": "135"]).text
            #expect(page.contains(#"value="7.5""#))
        },
        Visit("POST /plan/preview") { site in
            let next = try site.post("/plan/preview", ["hours": "5", "weekday": "1", "weekday": "5"])
            #expect(next.location?.contains("days=15") == true)
            #expect(site.send(.post("/plan/preview", ["hours": "5", "weekday": "1"])).status == 400)
        },
        Visit("GET /plan/preview") { site in
            let page = try site.get("/plan/preview", ["hours": "5", "days": "135", "event": "2026-05-24"]).text
            #expect(page.contains("Taper"))
            #expect(try site.plannedDays() == [])
        },
        Visit("POST /plan") { site in
            let started = try site.startPlan()
            #expect(try site.plannedDays().prefix(3) == ["2026-03-03", "2026-03-05", "2026-03-07"])
            try site.undo(started)
            #expect(try site.plannedDays() == [])
        },
        Visit("POST /plan/time-off") { site in
            try site.startPlan()
            let page = try site.page(after: site.fallIll())
            #expect(page.contains("After an illness"))
            #expect(try site.plannedDays().first == "2026-03-07")
        },
        Visit("POST /plan/time-off/cancel") { site in
            try site.startPlan()
            #expect(try site.page(after: site.fallIll()).contains("Ill: 2 Mar to 6 Mar"))
            try site.post("/plan/time-off/cancel", ["day": Site.today])
            #expect(try site.plannedDays().first == "2026-03-03")
        },
        Visit("POST /plan/accept") { site in
            try site.startPlan()
            _ = try site.page(after: site.fallIll())
            try site.post("/plan/accept")
            #expect(try !site.get("/plan").text.contains("Your plan has changed"))
            #expect(try site.plannedDays().first == "2026-03-07")
        },
        Visit("POST /plan/undo") { site in
            try site.startPlan()
            let before = try site.plannedRides().map(\.workoutID)
            _ = try site.page(after: site.fallIll())
            try site.post("/plan/undo")
            #expect(try !site.get("/plan").text.contains("Your plan has changed"))
            #expect(try site.plannedRides().map(\.workoutID) == before)
        },
    ]
}

extension Site {
    @discardableResult
    fileprivate func startPlan() throws -> Response {
        try post("/plan", ["hours": "5", "days": "135"])
    }

    fileprivate func fallIll() throws -> Response {
        try post("/plan/time-off", ["ill": "yes", "first": Site.today, "last": "2026-03-06"])
    }
}
