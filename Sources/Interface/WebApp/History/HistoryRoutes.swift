import HTTPMessages
import Logbook
import People
import Planning
import Quantities

enum HistoryRoutes {
    static let resultsPath = "/history/results"

    static let routes: [Endpoint] = [
        .get("/history", showHistory),
        .get(resultsPath) { try .html(results(among: $0.logbook.history.sessions(), $0)) },
    ]

    private static let weeksPerPage = 10
    /// Fewer are taken in at a glance.
    private static let fewestToSearch = 8

    private static func showHistory(_ context: RequestContext) throws -> Response {
        let sessions = try context.logbook.history.sessions()
        let results = try results(among: sessions, context)
        let sports = Set(sessions.map(\.sport))
        let isSearched = sessions.count >= fewestToSearch || !results.query.isEmpty
        let filters = HistoryFilters(query: results.query, sports: Sport.allCases.filter(sports.contains))
        return context.page("History", in: .history, scripts: isSearched ? ["filter"] : []) {
            HistoryPage(filters: isSearched ? filters : nil, results: results)
        }
    }

    private static func results(among sessions: [Session], _ context: RequestContext) throws -> HistoryResults {
        let page = try context.form.page()
        let query = try HistoryQuery(text: context.form["q"] ?? "", sport: context.form.choice("sport"))
        let weeks = HistoryWeek.all(of: sessions.filter(query.fits), beginningOn: context.person.weekStart)
        let shown = weeks.dropFirst((page - 1) * weeksPerPage).prefix(weeksPerPage)
        return try HistoryResults(
            query: query,
            weeks: Array(shown),
            outlines: context.logbook.history.outlines(of: shown.flatMap(\.sessions)),
            ftps: context.person.ftpsForTargets,
            page: page,
            hasMore: weeks.count > page * weeksPerPage
        )
    }
}
