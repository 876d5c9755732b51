import HTTPServer
import Logbook
import Quantities
import TrainingStore

enum LibraryRoutes {
    static let routes: [Endpoint] = [
        .get("/workouts", showLibrary),
        .get("/workouts/results", showResults),
        .get("/workouts/choices", showChoices),
    ]

    private static let tilesPerPage = 24
    /// A small library is seen whole.
    private static let mostTilesUnpaged = 48
    private static let mostChoices = 40
    /// Someone with this many workouts of their own has probably imported Zwift's already.
    private static let workoutsThatEndZwiftOffer = 10

    private static func showLibrary(_ context: RequestContext) throws -> Response {
        let query = try LibraryQuery(context.form)
        let page = try LibraryPage(
            query: query, offersZwift: offersZwift(context), results: results(of: query, context))
        return context.page("Workouts", in: .workouts, scripts: ["filter"]) { page }
    }

    private static func showResults(_ context: RequestContext) throws -> Response {
        try .html(results(of: LibraryQuery(context.form), context))
    }

    private static func showChoices(_ context: RequestContext) throws -> Response {
        let form = context.form
        let query = try LibraryQuery(form)
        let found = try context.logbook.library(query)
        let entries = try found.prefix(mostChoices).compactMap { try context.logbook.libraryEntry($0.card.id) }
        let choices = WorkoutChoices(
            offersNone: form["none"] != nil && query.text.isEmpty,
            entries: entries,
            countLeftOut: max(0, found.count - mostChoices),
            ftp: context.logbook.ftp
        )
        return .html(choices)
    }

    private static func offersZwift(_ context: RequestContext) throws -> Bool {
        guard ImportRoutes.zwiftFolder != nil else { return false }
        return try context.store.workoutCards(for: context.person.id).count < workoutsThatEndZwiftOffer
    }

    private static func results(of query: LibraryQuery, _ context: RequestContext) throws -> LibraryResults {
        let page = try context.pageNumber()
        let found = try context.logbook.library(query)
        let perPage = found.count <= mostTilesUnpaged ? mostTilesUnpaged : tilesPerPage
        var tiles: [LibraryTile] = []
        for match in found.dropFirst((page - 1) * perPage).prefix(perPage) {
            guard let entry = try context.logbook.libraryEntry(match.card.id) else { continue }
            let tile = LibraryTile(
                entry: entry,
                zone: match.card.zone,
                isFavourite: match.isFavourite,
                lastRidden: match.lastRidden?.day,
                ftp: context.logbook.ftp
            )
            tiles.append(tile)
        }
        let pager = Pager(path: pagerPath(context), page: page, hasMore: found.count > page * perPage)
        return LibraryResults(isEmpty: found.isEmpty, tiles: tiles, pager: pager)
    }

    /// Keeps the search from page to page.
    private static func pagerPath(_ context: RequestContext) -> String {
        let search = context.head.query.filter { $0.key != "page" }
        let pairs = search.map { "\($0.key.urlEncoded)=\($0.value.urlEncoded)&" }
        return "/workouts?" + pairs.sorted().joined()
    }
}
