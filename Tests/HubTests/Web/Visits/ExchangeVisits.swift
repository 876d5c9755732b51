import Activities
import Exchange
import Foundation
import Logbook
import PaincaveKit
import TestSupport
import Testing

@testable import WebApp

private let connections = "/settings/connections"

extension Visit {
    static let ofFiles: [Visit] = [
        Visit("POST /api/import") { site in
            let report = try site.succeed(.post("/api/import", ["name": "a.fit"], body: MadeFiles.fit()))
            #expect(try report.json["summary"].text == "1 activity added.")
            #expect(try site.logbook.history.activities().count == 1)
        },
        Visit("GET /api/import/progress") { site in
            #expect(try site.get("/api/import/progress").json["files"] == .null)
            try site.paincave.webApp.imports.setFilesRead(64, for: site.logbook.person.id)
            #expect(try site.get("/api/import/progress").json["files"].whole == 64)
        },
        Visit("POST /workouts/zwift") { site in
            let folder = try site.makeFolder("zwift/12345")
            try Data(MadeFiles.zwo().utf8).write(to: URL(filePath: folder + "/rungs.zwo"))
            #expect(try site.page(after: site.post("/workouts/zwift")).contains("1 workout added."))
            #expect(try site.logbook.library.ownCount() == 1)
        },
        Visit("GET /settings/imports") { site in
            try site.upload("spring.fit", MadeFiles.fit())
            try site.post("/history/\(site.addRide("A Slip"))/delete")
            let page = try site.get("/settings/imports").text
            #expect(page.contains("spring.fit"))
            #expect(page.contains("A Slip"))
        },
        Visit("POST /settings/imports/:id/undo") { site in
            try site.post(#require(try site.upload("a.fit", MadeFiles.fit())["undo"].text))
            #expect(try site.logbook.history.activities() == [])
        },
        Visit("POST /settings/imports/:id/redo") { site in
            try site.undo(site.post(#require(try site.upload("a.fit", MadeFiles.fit())["undo"].text)))
            #expect(try site.logbook.history.activities().count == 1)
        },
        Visit("POST /settings/backups/folder") { site in
            try site.addRide()
            let saved = try site.post("/settings/backups/folder", ["folder": site.makeFolder("usb")])
            #expect(try site.page(after: saved).contains("The newest on the other disk is from today"))
        },
        Visit("POST /settings/backups/restore") { site in
            let ride = try site.addRide()
            site.paincave.webApp.backups?.copyIfDue()
            try site.post("/history/\(ride)/delete")
            try site.post("/settings/backups/restore", ["name": "paincave-\(Site.today).zip"])
            #expect(try site.logbook.history.has(ride))
        },
        Visit("GET /settings/backup.zip") { site in
            let backup = try site.get("/settings/backup.zip")
            #expect(backup.header("Content-Disposition") == "attachment; filename=\"paincave-backup-2026-03-02.zip\"")
            let names = try MadeFiles.names(inZip: backup.bytes)
            #expect(names.contains("paincave.sqlite"))
            #expect(!names.contains("secrets.sqlite"))
        },
        Visit("POST /api/restore") { site in
            let old = try Site()
            try old.addRide("From the Old Hub")
            let backup = try old.get("/settings/backup.zip").bytes
            let report = try site.succeed(.post("/api/restore", ["name": "backup.zip"], body: backup)).json
            #expect(report["activities"].whole == 1)
            #expect(try site.get("/history").text.contains("From the Old Hub"))
        },
        Visit("GET /history/everything.zip") { site in
            try site.addRide()
            try site.addWorkout()
            let names = try MadeFiles.names(inZip: site.get("/history/everything.zip").bytes)
            let topNames = names.map { $0.prefix { $0 != "/" } }
            #expect(topNames == ["activities", "activities.csv", "workouts", "strength.csv"])
        },
    ]

    static let ofConnections: [Visit] = [
        Visit("GET /settings/connections") { site in
            try site.post(connections + "/intervals", ["key": "hunter2"])
            let page = try site.get(connections).text
            #expect(page.contains("Change the key"))
            #expect(!page.contains("hunter2"))
        },
        Visit("GET /settings/connections/queue") { site in
            try site.post(connections + "/intervals", ["key": "hunter2"])
            try site.addRide("Still Here")
            #expect(try site.get(connections + "/queue").text.contains("Still Here"))
        },
        Visit("POST /settings/connections/folder") { site in
            let folder = try site.makeFolder("out")
            try site.post(connections + "/folder", ["folder": folder])
            #expect(try Connections(site.logbook).status().exportFolder == folder)
        },
        Visit("POST /settings/connections/intervals") { site in
            try site.post(connections + "/intervals", ["key": "hunter2"])
            #expect(Set(site.internet.requests.map(\.intervalsKey)) == ["hunter2"])
            try site.post(connections + "/intervals")
            #expect(try !Connections(site.logbook).status().hasIntervalsKey)
        },
        Visit("POST /settings/connections/fetch") { site in
            try site.post(connections + "/intervals", ["key": "hunter2"])
            site.internet.answerCalendar(MadeFiles.plan(on: "2026-03-05"))
            #expect(try site.page(after: site.post(connections + "/fetch")).contains("1 planned ride fetched."))
            #expect(try site.plannedDays() == ["2026-03-05"])
        },
        Visit("POST /settings/connections/retry") { site in
            let folder = try site.makeFolder("out")
            try site.post(connections + "/folder", ["folder": folder])
            try site.addRide()
            try FileManager.default.removeItem(atPath: folder)
            site.runRound()
            _ = try site.makeFolder("out")

            try site.post(connections + "/retry")
            site.runRound()
            #expect(try FileManager.default.contentsOfDirectory(atPath: folder).count == 1)
        },
        Visit("POST /settings/connections/shortcut") { site in
            let call = try Call.get("/api/health/workouts").with(
                header: "Authorization", site.makeShortcutAuthorization())
            #expect(site.send(call).status == 200)
            try site.post(connections + "/shortcut", ["revoke": "yes"])
            #expect(site.send(call).status == 401)
        },
        Visit("GET /api/health/workouts") { site in
            let ride = try site.addRide()
            let workouts = try site.askAsShortcut(.get("/api/health/workouts"))["workouts"].list
            #expect(workouts.map { $0["id"].text } == [ride.rawValue])
            #expect(workouts.map { $0["duration_min"].number } == [2])
        },
        Visit("POST /api/health/workouts/:id/logged") { site in
            let ride = try site.addRide()
            try site.askAsShortcut(.post("/api/health/workouts/\(ride)/logged"))
            #expect(try HealthSync(site.logbook).notYetInHealth(now: site.clock.wallClock.now).isEmpty)
        },
        Visit("POST /history/:id/health") { site in
            let ride = try site.addRide()
            #expect(try !site.get("/history/\(ride)").text.contains("Let the Shortcut log it"))
            try site.askAsShortcut(.post("/api/health/workouts/\(ride)/logged"))
            #expect(try site.get("/history/\(ride)").text.contains("Let the Shortcut log it"))
            try site.post("/history/\(ride)/health")
            #expect(try site.askAsShortcut(.get("/api/health/workouts"))["workouts"].list.count == 1)
        },
        Visit("POST /api/health/heart-rate") { site in
            let ride = try site.addRide()
            let lines = stride(from: 0, through: 120, by: 5).map { second in
                String(format: "2026-03-02T13:%02d:%02d+01:00,132", second / 60, second % 60)
            }
            try site.askAsShortcut(.post("/api/health/heart-rate", body: lines.joined(separator: "\n").utf8))
            #expect(try site.logbook.history.entry(ride).summary.meanHeartRate == 132)
        },
    ]
}

extension Site {
    /// The whole value of the header.
    func makeShortcutAuthorization() throws -> String {
        try #require(try post(connections + "/shortcut").json["reveal"].text)
    }

    @discardableResult
    fileprivate func askAsShortcut(_ call: Call) throws -> Loose {
        try succeed(call.with(header: "Authorization", makeShortcutAuthorization())).json
    }
}
