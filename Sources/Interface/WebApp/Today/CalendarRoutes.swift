import HTTPServer
import Logbook
import Planning
import Quantities
import Strength
import TrainingStore

enum CalendarRoutes {
    static let routes: [Endpoint] = [
        .get("/calendar", showCalendar),
        .post("/calendar", planRide),
        .post("/calendar/plan", startTrainingPlan),
        .post("/calendar/:id/change", changeRide),
        .post("/calendar/:id/remove", removeRide),
        .post("/calendar/:mark/restore", restoreRides),
    ]

    private static func showCalendar(_ context: RequestContext) throws -> Response {
        let person = context.person
        let wanted = try context.form.day("from") ?? context.today
        let first = wanted.startOfWeek(beginningOn: person.weekStart)
        let days = first...first.advanced(by: CalendarPage.daysShown - 1)
        let sessions = try context.logbook.sessions(in: days)
        let planned = try context.logbook.calendar(in: days)
        let page = CalendarPage(
            days: days,
            weeks: weeks(in: days, sessions: sessions, planned: planned, context),
            planned: planned,
            viewer: CalendarViewer(today: context.today, ftp: context.logbook.ftp, rides: person.rides)
        )
        return context.page("Calendar", in: .history, styles: ["calendar"], scripts: ["calendar", "picker"]) { page }
    }

    private static func planRide(_ context: RequestContext) throws -> Response {
        let form = context.form
        guard let workoutID = form["workout"] else { throw Problem("Choose a workout first.") }
        let entry = try context.libraryEntry(workoutID)
        let day = try form.day("day") ?? context.today
        let weeks = try form.whole("weeks", "The number of weeks", in: 1...104) ?? 1
        let rides = (0..<weeks).map { week in (day: day.advanced(by: 7 * week), workoutID: entry.id) }
        try context.logbook.plan(rides)
        return context.redirect(to: path(showing: day, today: context.today))
    }

    private static func startTrainingPlan(_ context: RequestContext) throws -> Response {
        let form = context.form
        guard let plan = TrainingPlan.all.first(where: { $0.name == form["plan"] }) else { throw Failure.notFound }
        let start = try form.day("day") ?? context.today
        let weekdays = form.all("weekday").compactMap { Int($0) }.compactMap(Weekday.init(rawValue:))
        let laid = try context.logbook.lay(plan, on: weekdays, from: start)

        let remark = laid.replaced == nil ? "" : ", in place of the earlier plan"
        let undo = laid.first.map { Paths.undoingPlan(firstRide: $0, replacedMark: laid.replaced) }
        let notice = Notice("\(plan.name) is on the calendar\(remark).", undo: undo)
        return context.redirect(to: path(showing: start, today: context.today), saying: notice)
    }

    private static func changeRide(_ context: RequestContext) throws -> Response {
        let form = context.form
        var ride = try context.logbook.plannedRide(context["id"])
        if let day = try form.day("day") {
            ride.day = day
        }
        if let done = form["done"] {
            ride.isTicked = done == "yes"
        }
        try context.store.save(ride, for: context.person.id)
        return context.redirect(to: context.referrer)
    }

    /// With the field "restore" it undoes the start of a training plan, and so offers no undo of its own.
    private static func removeRide(_ context: RequestContext) throws -> Response {
        let form = context.form
        let ride = try context.logbook.plannedRide(context["id"])
        let mark = try context.logbook.unplan(ride, andLaterOnes: form["later"] != nil)
        if let replacedMark = form["restore"] {
            try context.store.restorePlannedRides(replacedMark, for: context.person.id)
            return context.redirect(to: context.referrer)
        }
        let notice = Notice("Taken off the calendar.", undo: Paths.restoringPlannedRides(mark))
        return context.redirect(to: context.referrer, saying: notice)
    }

    private static func restoreRides(_ context: RequestContext) throws -> Response {
        try context.store.restorePlannedRides(context["mark"], for: context.person.id)
        return context.redirect(to: context.referrer)
    }

    /// The calendar's usual page holds the next four weeks, whichever day of the week it is.
    private static func path(showing day: Day, today: Day) -> String {
        let nextFourWeeks = today..<today.advanced(by: 28)
        return nextFourWeeks.contains(day) ? "/calendar" : CalendarPage.path(from: day)
    }

    private static func weeks(
        in days: ClosedRange<Day>,
        sessions: [Session],
        planned: [CalendarEntry],
        _ context: RequestContext
    ) -> [CalendarWeek] {
        func calendarDay(_ day: Day) -> CalendarDay {
            let done = sessions.filter { $0.day == day }
            return CalendarDay(
                day: day,
                sessions: done.reversed(),
                planned: planned.filter { $0.ride.day == day },
                laddersDue: laddersDue(on: day, done: done, context)
            )
        }
        return Week.all(of: sessions, in: days, beginningOn: context.person.weekStart).map { week in
            let ownDays = week.start...week.start.advanced(by: 6)
            return CalendarWeek(totals: week, days: ownDays.map(calendarDay))
        }
    }

    /// None on a day that has passed, or that has a strength workout already.
    private static func laddersDue(on day: Day, done: [Session], _ context: RequestContext) -> [Ladder] {
        let hasLifted = done.contains { $0.sport == .strength }
        guard context.person.lifts, day >= context.today, !hasLifted else { return [] }
        return context.logbook.strengthPlan?[day.weekday] ?? []
    }
}
