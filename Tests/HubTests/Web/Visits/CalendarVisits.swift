@_spi(Storage) import Logbook
import PaincaveKit
import Planning
import Quantities
import Testing
import TrainingStore

extension Visit {
    static let ofToday: [Visit] = [
        Visit("GET /") { site in
            #expect(try site.get("/").text.contains("Welcome"))
            try site.settleIn()
            #expect(try site.get("/").text.contains("First Spin"))
        },
        Visit("POST /welcome") { site in
            let next = try site.post("/welcome", ["units": "metric", "training": "bike", "ftp": "230", "weight": "70"])
            #expect(next.location == "/devices")
            #expect(try site.logbook.person.ftp == Watts(230))
            #expect(try site.logbook.person.weightKilograms == 70)
        },
    ]

    static let ofCalendar: [Visit] = [
        Visit("GET /calendar") { site in
            try site.planRide(on: "2026-06-10")
            #expect(try site.get("/calendar", ["from": "2026-06-10"]).text.contains("First Spin"))
            #expect(try !site.get("/calendar").text.contains("First Spin"))
        },
        Visit("POST /calendar") { site in
            try site.post(
                "/calendar", ["workout": LibraryEntry.firstRideID.rawValue, "day": "2026-03-04", "weeks": "2"])
            #expect(try site.plannedDays() == ["2026-03-04", "2026-03-11"])
        },
        Visit("POST /calendar/plan") { site in
            try site.post(
                "/calendar/plan",
                ["plan": "Build the Base", "day": Site.today, "weekday": "1", "weekday": "3", "weekday": "5"]
            )
            let days = try site.plannedDays()
            #expect(days.prefix(3) == ["2026-03-03", "2026-03-05", "2026-03-07"])
            #expect(days.count == 18)
        },
        Visit("POST /calendar/:id/change") { site in
            let ride = try site.planRide(on: "2026-03-04")
            try site.post(ride + "/change", ["day": "2026-03-06", "done": "yes"])
            #expect(try site.plannedDays() == ["2026-03-06"])
            #expect(try site.plannedRides().map(\.isTicked) == [true])
        },
        Visit("POST /calendar/:id/remove") { site in
            let ride = try site.planRide(on: "2026-03-04")
            try site.post(ride + "/remove", ["later": "yes"])
            #expect(try site.plannedDays() == [])
        },
        Visit("POST /calendar/:removal/restore") { site in
            let ride = try site.planRide(on: "2026-03-04")
            let page = try site.page(after: site.post(ride + "/remove"))
            let undo = try #require(page.firstMatch(of: #//calendar/\w+/restore/#))
            try site.post(String(undo.output))
            #expect(try site.plannedDays() == ["2026-03-04"])
        },
    ]
}

extension Site {
    func plannedRides() throws -> [PlannedRide] {
        try logbook.read { try $0.plannedRides.all() }
    }

    func plannedDays() throws -> [String] {
        try plannedRides().map(\.day.iso)
    }

    /// Returns its path.
    @discardableResult
    fileprivate func planRide(on day: String) throws -> String {
        try post("/calendar", ["workout": LibraryEntry.firstRideID.rawValue, "day": day])
        let ride = try #require(try plannedRides().first)
        return "/calendar/\(ride.id)"
    }
}
