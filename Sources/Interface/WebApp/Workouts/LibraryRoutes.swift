import HTTPMessages
import Logbook
import People
import Planning
import Quantities
import Workouts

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
        let query = LibraryQuery(form: context.form)
        let page = try LibraryPage(
            query: query,
            sports: context.logbook.profile.sports(),
            offersZwift: offersZwift(context),
            results: results(of: query, context)
        )
        return context.page("Workouts", in: .workouts, scripts: ["filter"]) { page }
    }

    private static func showResults(_ context: RequestContext) throws -> Response {
        try .html(results(of: LibraryQuery(form: context.form), context))
    }

    private static func showChoices(_ context: RequestContext) throws -> Response {
        let query = LibraryQuery(form: context.form)
        let found = try context.logbook.library.search(query) { _ in 0..<mostChoices }
        let choices = WorkoutChoices(
            offersNone: context.form["none"] != nil && query.text.isEmpty,
            entries: found.matches.map(\.entry),
            countLeftOut: max(0, found.total - mostChoices),
            ftps: context.person.ftpsForTargets
        )
        return .html(choices)
    }

    private static func offersZwift(_ context: RequestContext) throws -> Bool {
        guard context.app.zwiftFolder != nil else { return false }
        return try context.logbook.library.ownCount() < workoutsThatEndZwiftOffer
    }

    private static func results(of query: LibraryQuery, _ context: RequestContext) throws -> LibraryResults {
        let page = try context.form.page()
        let found = try context.logbook.library.search(query) { total in indices(onPage: page, of: total) }
        let tiles = found.matches.map { match in
            LibraryTile(
                entry: match.entry,
                isFavourite: match.listing.isFavourite,
                lastRidden: match.listing.lastRidden?.day,
                ftps: context.person.ftpsForTargets
            )
        }
        let hasMore = found.total > indices(onPage: page, of: found.total).upperBound
        let pager = Pager(path: pagerPath(context), page: page, hasMore: hasMore)
        return LibraryResults(isEmpty: found.total == 0, tiles: tiles, pager: pager)
    }

    private static func indices(onPage page: Int, of total: Int) -> Range<Int> {
        let perPage = total <= mostTilesUnpaged ? mostTilesUnpaged : tilesPerPage
        let first = (page - 1) * perPage
        return first..<(first + perPage)
    }

    /// Keeps the search from page to page.
    private static func pagerPath(_ context: RequestContext) -> String {
        let search = context.request.head.query.filter { $0.key != "page" }
        let pairs = search.map { "\($0.key.urlEncoded)=\($0.value.urlEncoded)&" }
        return "/workouts?" + pairs.sorted().joined()
    }
}

extension LibraryQuery {
    fileprivate init(form: FormFields) {
        self.init()
        text = form["q"] ?? ""
        // A bookmark may have a value that is no longer offered, and must still open the library.
        length = form["length"].flatMap(Length.init(rawValue:))
        sport = form["sport"].flatMap(Sport.init(rawValue:))
        order = form["order"].flatMap(Order.init(rawValue:)) ?? .usual
        type = form["type"].flatMap(WorkoutType.init(rawValue:))
        onlyFavourites = form["favourites"] != nil
    }
}
