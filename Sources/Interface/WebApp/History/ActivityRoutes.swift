import Activities
import Exchange
import HTTPMessages
import Logbook
import People
import Planning
import Quantities
import Workouts

enum ActivityRoutes {
    static let routes: [Endpoint] = [
        .get("/history/:id", showActivity),
        .get("/history/:id/analysis", showAnalysis),
        .get("/history/:id/export/:ending", export),
        .get("/history/:id/original/:name", downloadOriginal),
        .post("/history/:id", describe),
        .post("/history/:id/effort", rate),
        .post("/history/:id/health", offerToShortcut),
        .post("/history/:id/route", makeRoute),
    ]

    private static func showActivity(_ context: RequestContext) throws -> Response {
        let detail = try context.logbook.history.detail(context.id())
        let header = detail.entry.header
        guard let activity = detail.activity else {
            let page = try DamagedActivityPage(
                header: header, sources: ActivitySourcesCard(path: Paths.activity(header.id), sources: detail.sources),
                files: files(of: detail, context))
            return context.page(header.title, in: .history) { page }
        }
        let page = try ActivityPage(
            header: header,
            isOutdoors: activity.isOutdoors,
            testOutcome: testOutcome(of: detail, context),
            ergBestsBeaten: detail.ergBestsBeaten,
            verdict: VerdictCard(entry: detail.entry, review: context.logbook.history.review(of: detail)),
            course: context.logbook.places.review(of: header).map {
                CourseReviewCard(review: $0, units: context.units)
            },
            analysis: analysis(of: detail, context),
            heights: activity.recording.heightProfile,
            track: activity.recording.track,
            units: context.units,
            sources: ActivitySourcesCard(path: Paths.activity(header.id), sources: detail.sources),
            files: files(of: detail, context)
        )
        return context.page(header.title, in: .history, scripts: ["zoom"]) { page }
    }

    private static func showAnalysis(_ context: RequestContext) throws -> Response {
        let detail = try context.logbook.history.detail(context.id())
        return try .html(analysis(of: detail, context))
    }

    private static func export(_ context: RequestContext) throws -> Response {
        try .download(Exports(context.logbook).activity(context.id(), ending: context["ending"]))
    }

    private static func downloadOriginal(_ context: RequestContext) throws -> Response {
        let name = context["name"]
        let bytes = try context.logbook.history.original(named: name, of: context.id())
        return .download(OutputFile(name: name, bytes: bytes))
    }

    private static func describe(_ context: RequestContext) throws -> Response {
        let form = context.form
        let id: ActivityID = context.id()
        let command = try DescribeActivity(id, title: form["title"], notes: form["notes"] ?? "", effort: form.effort())
        try context.logbook.history.describe(command)
        return context.redirect(to: Paths.activity(id), saying: Notice("Saved."))
    }

    private static func rate(_ context: RequestContext) throws -> Response {
        try context.logbook.history.rate(context.id(), effort: context.form.effort())
        return context.redirect(to: Paths.activity(context.id()))
    }

    private static func offerToShortcut(_ context: RequestContext) throws -> Response {
        try HealthSync(context.logbook).offerAgain(context.id())
        return context.redirect(
            to: Paths.activity(context.id()), saying: Notice("The Shortcut logs it at its next run."))
    }

    private static func makeRoute(_ context: RequestContext) throws -> Response {
        let routeID = try context.logbook.places.addRoute(fromActivity: context.id())
        return context.redirect(to: Paths.course(routeID))
    }

    /// Of the stretch that the fields "from" and "to" give, in seconds.
    private static func analysis(of detail: ActivityDetail, _ context: RequestContext) throws -> RideAnalysis {
        guard let activity = detail.activity else { throw Failure.notFound }
        let start = try context.form.whole("from", "The start", in: 0...Recording.mostSeconds)
        let end = try context.form.whole("to", "The end", in: 0...Recording.mostSeconds * 2)
        return RideAnalysis(
            analysis: ActivityAnalysis(of: activity, whole: detail.entry.summary, from: start, to: end),
            timeline: Timeline(detail.workout),
            session: detail.session,
            bestBefore: detail.earlierBest,
            ftp: detail.ftp,
            units: context.units,
            maximumHeartRate: context.person.settings.maximumHeartRate
        )
    }

    private static func files(of detail: ActivityDetail, _ context: RequestContext) throws -> ActivityFilesCard {
        // Damage to the secrets must not keep anyone from their ride.
        let hasShortcut = (try? Connections(context.logbook).status().hasShortcutToken) ?? false
        let isOwnRide = detail.entry.header.origin == .live
        return try ActivityFilesCard(
            header: detail.entry.header,
            hasCapture: context.logbook.history.hasCapture(detail.entry.id),
            isPassedOverByShortcut: hasShortcut && isOwnRide && HealthSync(context.logbook).isInHealth(detail.entry.id),
            originalNames: detail.originalNames,
            otherPeople: context.otherPeople.map { Choice($0.id.description, $0.name) }
        )
    }

    /// Nil for a ride that was no FTP test.
    private static func testOutcome(of detail: ActivityDetail, _ context: RequestContext) -> FTPTestBanner.Outcome? {
        switch detail.testResult {
        case nil:
            return nil
        case .tooShort(let test):
            return .noFTP(reason: test.whatItNeeds)
        case .ftp(let ftp):
            let day = context.person.dayToAdopt(ftp, testedIn: detail.entry.header, today: context.today)
            return .ftp(ftp, offeredFrom: day, doubt: detail.testDoubt)
        }
    }
}

extension FTPTest {
    /// Why a ride of it gave no FTP. The same on a page and in the terminal.
    public var whatItNeeds: String {
        switch self {
        case .ramp: "It needs a whole minute of the ramp with power."
        case .twentyMinutes: "It needs all twenty minutes with power."
        }
    }
}

extension FTPTestDoubt {
    /// The same on a page and in the terminal.
    public var caution: String {
        switch self {
        case .endedEarly(let minutes):
            "The ramp ended after \(Figure.count(minutes, "minute")), so this is too low unless you gave all you had."
        case .farBelow(let before):
            "That is far below your \(before). Use it only if you gave all you had."
        }
    }
}
