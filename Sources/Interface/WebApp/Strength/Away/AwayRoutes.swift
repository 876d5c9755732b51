import HTTPMessages
import Logbook
import Quantities
import Strength
import TextFormats

/// What a phone keeps, so that strength works with no hub. Its service worker fetches all of it while at home.
enum AwayRoutes {
    static let routes: [Endpoint] = [
        .get(weekPath, showWeek),
        .get(sheetPath, showSheet),
        .get("/api/away", listFiles),
    ]

    private static let weekPath = "/away"
    private static let sheetPath = "/away/workout"

    private static func showWeek(_ context: RequestContext) throws -> Response {
        let page = try AwayPage(
            pack: AwayPack(of: context.logbook, now: context.now),
            person: context.person,
            isHouseShared: !context.otherPeople.isEmpty
        )
        return .html(PageDocument(title: "Strength", styles: ["strength"], scripts: ["away/week"]) { page })
    }

    private static func showSheet(_ context: RequestContext) throws -> Response {
        let pack = try AwayPack(of: context.logbook, now: context.now)
        return .html(RecordingPage(briefings: pack.briefings, state: pack.state, firstExercise: nil, pack: pack))
    }

    /// Pages are fetched anew each time, and files when the edition has changed.
    private static func listFiles(_ context: RequestContext) throws -> Response {
        let plan = context.logbook.strength.routine.plan
        let shown = try plan?.stepsWithinReach(library: context.logbook.strength.exercises.library()) ?? []
        let icons = plan == nil ? [] : LadderStep.all.map(StrengthPath.icon)
        return .json([
            "edition": context.app.edition,
            "pages": [weekPath, sheetPath],
            "files": AssetRoutes.paths + icons + shown.map(StrengthPath.figure),
        ])
    }
}
