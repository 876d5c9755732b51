import Activities
import Exchange
import Foundation
import HTTPServer
import Logbook
import Planning
import Plots
import Quantities
import TextFormats
import TrainingStore
import Workouts

enum ActivityPage {
    static let routes: [Endpoint] = [
        .get("/history/:id", page),
        .get("/history/:id/analysis") { context in
            let entry = try entry(context)
            let (activity, workout) = try context.store.activity(of: entry)
            return try .html(analysis(of: activity, workout: workout, entry, context))
        },
        .get("/history/:id/export/:ending") { try .download($0.logbook.export(entry($0), ending: $0["ending"])) },
        .get("/history/:id/original/:name") { context in
            guard
                let name = try context.store.originals(of: entry(context).header.id).first(where: {
                    $0 == context["name"] && !$0.contains("/")
                })
            else { throw Failure.notFound }
            return try .download(
                OutputFile(
                    name: name, bytes: Array(Data(contentsOf: context.store.folder.originals.appending(path: name)))))
        },
        .post("/history/:id") { context in
            try context.logbook.describe(entry(context), context.form)
            return context.redirect(to: "/history/\(context["id"].urlEncoded)", saying: Notice("Saved."))
        },
        .post("/history/:id/route") { try $0.redirect(to: "/routes/" + $0.logbook.addRoute(from: entry($0))) },
        .post("/history/:id/move") { context in
            guard let other = context.people.first(where: { String($0.id) == context.form["person"] }) else {
                throw Failure.notFound
            }
            try context.logbook.move(entry(context), to: other)
            return context.redirect(to: "/history", saying: Notice("Moved to \(other.name)'s history."))
        },
        .deletion(in: "/history") { $0.setActivity },
    ]

    static func effortChoice(_ effort: Int?) -> Markup {
        let words = [1: "very easy", 3: "easy", 5: "moderate", 7: "hard", 9: "very hard", 10: "all out"]
        let options = [("", "Not given")] + (1...10).map { (String($0), "\($0)" + (words[$0].map { ", " + $0 } ?? "")) }
        return Widget.select("How hard did it feel?", name: "effort", options, selected: effort.map(String.init))
    }

    private static func entry(_ context: RequestContext) throws -> ActivityEntry {
        guard let entry = try context.store.activityEntry(context["id"], for: context.person.id) else {
            throw Failure.notFound
        }
        return entry
    }

    private static func page(_ context: RequestContext) throws -> Response {
        let entry = try entry(context)
        let (header, (activity, workout)) = try (entry.header, context.store.activity(of: entry))
        let path = "/history/\(header.id)"
        let map = FlatMap.of(activity.recording.track, units: context.units)

        let offer = Logbook.testResult(of: activity, workout: workout).map { banner(for: $0, header, context) }

        let subtitle =
            "\(header.localStart.day.text), \(header.localStart.clockText)" + (header.ftp.map { " · FTP \($0)" } ?? "")
        let isOutdoors = !header.isVirtual && activity.recording[.latitude].knownCount > 10
        let actions: Markup =
            "\(HistoryPage.marks(of: header))\(if: isOutdoors, Widget.action("Ride it indoors", posting: path + "/route"))<a class=\"button\" href=\"\(path)/export/fit\" download>\(Icon.download.markup)Download FIT</a>"
        return try context.page(
            header.title, in: .history, scripts: ["zoom"],
            """
            \(Widget.heading(header.title, subtitle, back: "/history", actions: actions))\(offer)
            <div class="stack" id="analysis">\(analysis(of: activity, workout: workout, entry, context))</div>\(map.map { Widget.card("Map", $0) })
            <div class="columns even">\(Widget.card("Notes", notes(header)))\(Widget.card("Files", files(header, context)))</div>
            """)
    }

    private static func banner(for test: Result<Watts, Problem>, _ header: ActivityHeader, _ context: RequestContext)
        -> Markup
    {
        switch test {
        case .failure(let reason):
            return "<div class=\"banner\"><span><b>This test gives no FTP.</b> \(reason.description)</span></div>"
        case .success(let ftp):
            let day = min(header.localStart.day, context.today)
            let accept = Widget.action(
                "Use it", posting: "/trends/ftp", ["ftp": String(ftp.value), "day": day.iso], style: "primary")
            return
                "<div class=\"banner\"><span><b>This test gives an FTP of \(ftp.description).</b></span>\(if: ftp != context.person.ftp && header.origin.isReal, accept)</div>"
        }
    }

    /// The part of the page that follows the selected stretch.
    private static func analysis(
        of activity: Activity, workout: Workout?, _ entry: ActivityEntry, _ context: RequestContext
    )
        throws -> Markup
    {
        let (path, count) = ("/history/\(entry.header.id)", activity.recording.count)
        let from = try min(
            context.form.whole("from", "The start", in: 0...Recording.mostSeconds) ?? 0, max(0, count - 2))
        let to = try min(
            count, max(from + 2, context.form.whole("to", "The end", in: 0...Recording.mostSeconds * 2) ?? count))
        let analysis = try RideAnalysis(
            activity, workout: workout, whole: entry.summary, rows: from..<to, context: context)
        let session = Session(
            .activity(entry.header, entry.summary), restingHeartRate: context.person.settings.restingHeartRate,
            maximumHeartRate: context.person.settings.maximumHeartRate)
        let load =
            !session.counts
            ? "It counts toward no record and no fitness."
            : session.basis == .power
                ? "" : "Its load is \(Figure.whole(session.load)), from \(session.basis.rawValue)."
        return """
            <div class="card">\(analysis.overview(path: path))<p class="muted">\(load)</p></div>\(analysis.steps(path: path))
            <div class="columns even">\(analysis.powerCards)</div><div class="columns even thirds">\(analysis.histograms)</div>
            """
    }

    private static func notes(_ header: ActivityHeader) -> Markup {
        """
        <form method="post" action="/history/\(header.id)" class="stack" data-draft><div class="fields">\(Widget.field("Title", name: "title", value: header.title))
        \(effortChoice(header.effort))</div><label class="field"><span>Notes</span><textarea name="notes" rows="3">\(header.notes)</textarea></label>
        <div class="actions"><button class="button">Save</button></div></form>
        """
    }

    private static func files(_ header: ActivityHeader, _ context: RequestContext) throws -> Markup {
        let path = "/history/\(header.id)"
        let capture =
            try context.app.journal.hasCapture(header.id) ? [("export/jsonl", "Capture, for a bug report")] : []
        let links = try
            ([("export/tcx", "TCX"), ("export/csv", "CSV")] + capture
            + context.store.originals(of: header.id).map { ("original/\($0)", "Original") })
            .map { end, name -> Markup in
                "<a class=\"button\" href=\"\(path)/\(end)\" download>\(Icon.download.markup)\(name)</a>"
            }
        let moves = context.people.filter { $0.id != context.person.id }.map {
            Widget.action("Move to \($0.name)", posting: path + "/move", ["person": String($0.id)])
        }
        return """
            <p class="muted">Strava and Garmin Connect take the FIT file on their upload pages.</p><div class="actions">\(links)</div>
            <div class="actions">\(moves)\(Widget.action("Delete", posting: path + "/delete", style: "danger", icon: .bin))</div>
            """
    }
}
