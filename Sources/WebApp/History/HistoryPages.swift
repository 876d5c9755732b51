import Activities
import Exchange
import HTTPServer
import Logbook
import Plots
import Quantities
import TextFormats
import TrainingStore

enum HistoryPages {
    static let routes: [Route] = [
        .get("/history", list),
        .get("/history/:id", detail),
        .get("/history/:id/export/:ending") { try .download($0.logbook.export(entry($0), ending: $0["ending"])) },
        .post("/history/:id/move") { visit in
            guard let other = visit.people.first(where: { String($0.id) == visit.fields["person"] }) else {
                throw Failure.notFound
            }
            try visit.logbook.move(entry(visit), to: other)
            return visit.redirect(to: "/history", saying: Notice("Moved to \(other.name)'s history."))
        },
    ]

    private static func entry(_ visit: Visit) throws -> ActivityEntry {
        guard let entry = try visit.store.activityEntry(visit["id"], for: visit.person.id) else {
            throw Failure.notFound
        }
        return entry
    }

    private static func mark(_ header: ActivityHeader) -> Markup {
        "\(if: !header.origin.isReal, Widget.tag(header.origin == .replay ? "Replay" : "Simulated"))"
    }

    private static func stats(_ summary: Summary) -> Markup {
        Widget.stats([
            ("Time", Figure.clock(Double(summary.recordedSeconds)), ""),
            ("Mean power", Figure.whole(summary.meanPower), "W"),
            ("NP", Figure.whole(summary.normalizedPower), "W"),
            ("IF", Figure.decimal(summary.intensity, places: 2), ""),
            ("TSS", Figure.whole(summary.stress), ""), ("Work", Figure.whole(summary.kilojoules), "kJ"),
            ("Energy", Figure.whole(summary.kilocalories), "kcal"),
        ])
    }

    private static func list(_ visit: Visit) throws -> Response {
        let rows = try visit.store.activities(for: visit.person.id).map { entry -> Markup in
            "<li><a class=\"grow\" href=\"/history/\(entry.header.id)\"><b>\(entry.header.title)</b> \(mark(entry.header))<p class=\"muted\">\(entry.header.localStart.day.text)</p>\(stats(entry.summary))</a></li>"
        }
        return visit.page("History", in: .history, "\(Widget.heading("History"))<ul class=\"card rows\">\(rows)</ul>")
    }

    private static func detail(_ visit: Visit) throws -> Response {
        let entry = try entry(visit)
        let activity = try visit.store.activity(of: entry).activity
        return visit.page(
            entry.header.title, in: .history,
            """
            \(Widget.heading(entry.header.title, back: "/history", actions: Widget.link("Download FIT", to: "/history/\(entry.header.id)/export/fit")))
            \(mark(entry.header))<div class="card">\(stats(entry.summary))\(Chart.ride(activity.recording, ahead: nil, ftp: entry.header.ftp ?? visit.logbook.ftp).markup)</div>
            """)
    }
}
