import HTTPServer
import Logbook
import Physiology
import Planning
import Plots
import Quantities
import TrainingStore

enum TrendsRoutes {
    static let routes: [Endpoint] = [.get("/trends", showTrends)]

    private static let usualPeriodDays = 182
    private static let fewestDaysShown = 14
    /// A longer period means all time.
    private static let longestPeriodDays = 10_000

    private static func showTrends(_ context: RequestContext) throws -> Response {
        let periodDays = try context.form.whole("days", "The period", in: 7...20_000) ?? usualPeriodDays
        let today = context.today
        let sessions = try context.logbook.sessions().filter(\.counts)
        let curves = try context.store.powerCurves(for: context.person.id)
        let page = try TrendsPage(
            periodDays: periodDays,
            training: training(of: sessions, periodDays: periodDays, context),
            bestOfPeriod: bestCurve(of: curves, periodDays: periodDays, today: today),
            bestEver: PowerCurve(bestOf: curves) { _ in true },
            ftp: context.person.rides ? ftpCard(curves: curves, context) : nil,
            weight: weightCard(context)
        )
        return context.page("Trends", in: .history) { page }
    }

    /// Nil if there are no sessions.
    private static func training(
        of sessions: [Session],
        periodDays: Int,
        _ context: RequestContext
    ) -> TrendsPage.Training? {
        guard let earliest = sessions.last else { return nil }
        let today = context.today
        let days = daysShown(periodDays: periodDays, firstSession: earliest.day, today: today)
        return TrendsPage.Training(
            fitness: sessions.fitness(through: today).filter { days.contains($0.day) },
            weeks: Week.all(of: sessions, in: days, beginningOn: context.person.weekStart)
        )
    }

    /// The period, less any time before the first session, but never under a fortnight.
    private static func daysShown(periodDays: Int, firstSession: Day, today: Day) -> ClosedRange<Day> {
        let periodStart = today.advanced(by: 1 - periodDays)
        let latestStart = today.advanced(by: 1 - fewestDaysShown)
        return min(latestStart, max(periodStart, firstSession))...today
    }

    private static func bestCurve(
        of curves: [(start: LocalTime, curve: PowerCurve)],
        periodDays: Int,
        today: Day
    ) -> PowerCurve {
        let isAllTime = periodDays > longestPeriodDays
        let periodStart = today.advanced(by: 1 - periodDays)
        return PowerCurve(bestOf: curves) { start in isAllTime || start.day >= periodStart }
    }

    private static func ftpCard(
        curves: [(start: LocalTime, curve: PowerCurve)],
        _ context: RequestContext
    ) throws -> FTPCard {
        try FTPCard(
            suggestion: context.logbook.suggestedFTP(from: curves, today: context.today),
            watts: history(of: .ftp, context),
            today: context.today,
            units: context.units
        )
    }

    private static func weightCard(_ context: RequestContext) throws -> WeightCard {
        try WeightCard(kilograms: history(of: .weight, context), today: context.today, units: context.units)
    }

    private static func history(of kind: Measurement, _ context: RequestContext) throws -> [ValueChange] {
        try context.store.history(of: kind, for: context.person.id).map { ValueChange(day: $0.day, value: $0.value) }
    }
}
