import Activities
import Exchange
import Foundation
import HTTPServer
import Logbook
import Physiology
import Planning
import Quantities
import TrainingStore
import Workouts

enum ActivityRoutes {
    static let routes: [Endpoint] = [
        .get("/history/:id", showActivity),
        .get("/history/:id/analysis", showAnalysis),
        .get("/history/:id/export/:ending", export),
        .get("/history/:id/original/:name", downloadOriginal),
        .post("/history/:id", describe),
        .post("/history/:id/route", makeRoute),
        .post("/history/:id/move", move),
        .deletion(in: "/history") { $0.setActivity },
    ]

    private static func showActivity(_ context: RequestContext) throws -> Response {
        let entry = try entry(context)
        let stored = try context.store.activity(of: entry)
        let page = try ActivityPage(
            header: entry.header,
            isOutdoors: stored.activity.isOutdoors,
            testOutcome: testOutcome(of: stored.activity, workout: stored.workout, context),
            analysis: analysis(of: stored.activity, workout: stored.workout, entry: entry, context),
            track: stored.activity.recording.track,
            units: context.units,
            files: files(of: entry, context)
        )
        return context.page(entry.header.title, in: .history, scripts: ["zoom"]) { page }
    }

    private static func showAnalysis(_ context: RequestContext) throws -> Response {
        let entry = try entry(context)
        let stored = try context.store.activity(of: entry)
        return try .html(analysis(of: stored.activity, workout: stored.workout, entry: entry, context))
    }

    private static func export(_ context: RequestContext) throws -> Response {
        try .download(context.logbook.export(entry(context), ending: context["ending"]))
    }

    private static func downloadOriginal(_ context: RequestContext) throws -> Response {
        let name = context["name"]
        let originals = try context.store.originals(of: entry(context).header.id)
        guard originals.contains(name), !name.contains("/") else { throw Failure.notFound }
        let content = try Data(contentsOf: context.store.folder.originals.appending(path: name))
        return .download(OutputFile(name: name, bytes: Array(content)))
    }

    private static func describe(_ context: RequestContext) throws -> Response {
        let entry = try entry(context)
        try context.logbook.describe(entry, context.form)
        return context.redirect(to: Paths.activity(entry.header.id), saying: Notice("Saved."))
    }

    private static func makeRoute(_ context: RequestContext) throws -> Response {
        let routeID = try context.logbook.addRoute(from: entry(context))
        return context.redirect(to: Paths.course(routeID))
    }

    private static func move(_ context: RequestContext) throws -> Response {
        let wanted = context.form["person"]
        guard let other = context.people.first(where: { String($0.id) == wanted }) else { throw Failure.notFound }
        try context.logbook.move(entry(context), to: other)
        return context.redirect(to: "/history", saying: Notice("Moved to \(other.name)'s history."))
    }

    private static func entry(_ context: RequestContext) throws -> ActivityEntry {
        guard let entry = try context.store.activityEntry(context["id"], for: context.person.id) else {
            throw Failure.notFound
        }
        return entry
    }

    private static func analysis(
        of activity: Activity,
        workout: Workout?,
        entry: ActivityEntry,
        _ context: RequestContext
    ) throws -> RideAnalysis {
        let form = context.form
        let start = try form.whole("from", "The start", in: 0...Recording.mostSeconds)
        let end = try form.whole("to", "The end", in: 0...Recording.mostSeconds * 2)
        return try RideAnalysis(
            analysis: ActivityAnalysis(of: activity, whole: entry.summary, from: start, to: end),
            timeline: Timeline(workout),
            session: session(of: entry, context),
            bestBefore: bestCurve(before: entry.header, context),
            ftp: entry.header.ftp ?? context.logbook.ftp,
            units: context.units
        )
    }

    private static func files(of entry: ActivityEntry, _ context: RequestContext) throws -> ActivityFilesCard {
        let id = entry.header.id
        let others = context.people.filter { $0.id != context.person.id }
        return try ActivityFilesCard(
            path: Paths.activity(id),
            hasCapture: context.app.journal.hasCapture(id),
            originalNames: context.store.originals(of: id),
            otherPeople: others.map { Choice(String($0.id), $0.name) }
        )
    }

    private static func session(of entry: ActivityEntry, _ context: RequestContext) -> Session {
        Session(
            .activity(entry.header, entry.summary),
            restingHeartRate: context.person.settings.restingHeartRate,
            maximumHeartRate: context.person.settings.maximumHeartRate
        )
    }

    private static func bestCurve(before header: ActivityHeader, _ context: RequestContext) throws -> PowerCurve {
        let curves = try context.store.powerCurves(for: context.person.id)
        return PowerCurve(bestOf: curves) { start in start.unixTime < header.start }
    }

    /// Nil for a ride that was no FTP test.
    private static func testOutcome(
        of activity: Activity,
        workout: Workout?,
        _ context: RequestContext
    ) -> FTPTestBanner.Outcome? {
        switch Logbook.testResult(of: activity, workout: workout) {
        case nil:
            return nil
        case .failure(let problem):
            return .noFTP(reason: problem.description)
        case .success(let ftp):
            let isOffered = activity.header.origin.isReal && ftp != context.person.ftp
            let day = min(activity.header.localStart.day, context.today)
            return .ftp(ftp, offeredFrom: isOffered ? day : nil)
        }
    }
}
