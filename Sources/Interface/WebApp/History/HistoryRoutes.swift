import HTTPServer
import Logbook
import Planning
import Quantities
import TrainingStore

enum HistoryRoutes {
    static let routes: [Endpoint] = [.get("/history", showHistory)]

    private static let weeksPerPage = 10

    private static func showHistory(_ context: RequestContext) throws -> Response {
        let page = try context.pageNumber()
        let sessions = try context.logbook.sessions()
        let starts = weekStarts(of: sessions, beginningOn: context.person.weekStart)
        let shown = starts.dropFirst((page - 1) * weeksPerPage).prefix(weeksPerPage)
        return context.page("History", in: .history) {
            HistoryPage(
                weeks: shown.compactMap { week(from: $0, among: sessions) },
                isHistoryEmpty: sessions.isEmpty,
                page: page,
                hasMore: starts.count > page * weeksPerPage
            )
        }
    }

    /// The first day of each week that has a session, in the sessions' order.
    private static func weekStarts(of sessions: [Session], beginningOn weekday: Weekday) -> [Day] {
        var starts: [Day] = []
        for session in sessions {
            let start = session.day.startOfWeek(beginningOn: weekday)
            if start != starts.last {
                starts.append(start)
            }
        }
        return starts
    }

    private static func week(from start: Day, among sessions: [Session]) -> HistoryWeek? {
        let days = start...start.advanced(by: 6)
        let own = sessions.filter { days.contains($0.day) }
        guard let totals = Week.all(of: own, in: days, beginningOn: start.weekday).first else { return nil }
        return HistoryWeek(totals: totals, sessions: own)
    }
}

extension RequestContext {
    /// The page that a `Pager` asked for. The first is 1.
    func pageNumber() throws -> Int {
        try form.whole("page", "The page", in: 1...100_000) ?? 1
    }
}
