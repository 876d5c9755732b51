import HTTPMessages
import Logbook
import People
import Planning

enum HistoryRoutes {
    static let routes: [Endpoint] = [.get("/history", showHistory)]

    private static let weeksPerPage = 10

    private static func showHistory(_ context: RequestContext) throws -> Response {
        let page = try context.form.page()
        let sessions = try context.logbook.history.sessions()
        let weeks = HistoryWeek.all(of: sessions, beginningOn: context.person.weekStart)
        let shown = weeks.dropFirst((page - 1) * weeksPerPage).prefix(weeksPerPage)
        return context.page("History", in: .history) {
            HistoryPage(
                weeks: Array(shown),
                isHistoryEmpty: weeks.isEmpty,
                page: page,
                hasMore: weeks.count > page * weeksPerPage
            )
        }
    }
}
