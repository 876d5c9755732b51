import HTTPMessages
import Logbook
import People
import Physiology
import Planning
import Plots
import Quantities

enum TrendsRoutes {
    static let routes: [Endpoint] = [.get("/trends", showTrends)]

    private static func showTrends(_ context: RequestContext) throws -> Response {
        let today = context.today
        let length = try context.form.whole("days", "The period", in: TrendPeriod.lengthLimits)
        let period = TrendPeriod(length: length ?? TrendPeriod.usualLength, endingOn: today)
        let overview = try context.logbook.trends.overview(today: today, in: context.form.guidedSport())
        let ftpCard = FTPCard(
            suggestion: overview.suggestedFTP,
            history: overview.body.ftp(in: overview.sport),
            sport: overview.sport,
            today: today,
            units: context.units
        )
        let page = TrendsPage(
            periodDays: period.length,
            training: training(of: overview.sessions, in: period, context),
            sports: overview.sports,
            sport: overview.sport,
            ergBests: ErgBestsCard(records: overview.ergRecords, today: today),
            bestOfPeriod: period.best(of: overview.records),
            bestEver: overview.records.bestEver,
            ftp: context.person.rides ? ftpCard : nil,
            weight: WeightCard(kilograms: overview.body.weight.changes, today: today, units: context.units)
        )
        return context.page("Trends", in: .history) { page }
    }

    /// Nil if there are no sessions.
    private static func training(
        of sessions: [Session],
        in period: TrendPeriod,
        _ context: RequestContext
    ) -> TrendsPage.Training? {
        guard let earliest = sessions.last else { return nil }
        let days = period.daysShown(firstSession: earliest.day)
        return TrendsPage.Training(
            fitness: sessions.fitness(through: context.today).filter { days.contains($0.day) },
            weeks: Week.all(of: sessions, in: days, beginningOn: context.person.weekStart)
        )
    }
}
