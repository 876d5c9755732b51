import HTTPMessages
import Logbook
import People
import Planning
import Quantities

enum CalendarRoutes {
    static let routes: [Endpoint] = [
        .get("/calendar", showCalendar),
        .post("/calendar", scheduleRide),
        .post("/calendar/plan", startTrainingPlan),
        .post("/calendar/:id/change", changeRide),
        .post("/calendar/:id/remove", removeRide),
        .post("/calendar/:removal/restore", restoreRides),
    ]

    private static func showCalendar(_ context: RequestContext) throws -> Response {
        let person = context.person
        let wanted = try context.form.day("from") ?? context.today
        let first = wanted.startOfWeek(beginningOn: person.weekStart)
        let days = first...first.advanced(by: CalendarPage.daysShown - 1)
        let change = try context.logbook.coach.standing(today: context.today).plan?.change
        let weeks = try context.logbook.calendar.weeks(in: days, today: context.today)
        let page = CalendarPage(
            change: change,
            days: days,
            weeks: weeks,
            planned: weeks.flatMap(\.days).flatMap(\.planned),
            viewer: CalendarViewer(today: context.today, ftps: person.ftpsForTargets, rides: person.rides)
        )
        return context.page("Calendar", in: .history, styles: ["calendar"], scripts: ["calendar", "picker"]) { page }
    }

    private static func scheduleRide(_ context: RequestContext) throws -> Response {
        let form = context.form
        guard let workoutID: WorkoutID = form.id("workout") else { throw Problem("Choose a workout first.") }
        let day = try form.day("day") ?? context.today
        let weeks = try form.whole("weeks", "The number of weeks", in: ScheduleRide.weeksRange) ?? 1
        try context.logbook.calendar.schedule(ScheduleRide(workoutID, on: day, weeks: weeks))
        return context.redirect(to: path(showing: day, today: context.today))
    }

    private static func startTrainingPlan(_ context: RequestContext) throws -> Response {
        let form = context.form
        guard let plan = TrainingPlan.all.first(where: { $0.name == form["plan"] }) else { throw Failure.notFound }
        let firstDay = try form.day("day") ?? context.today
        let started = try context.logbook.calendar.start(StartPlan(plan, on: form.weekdays("weekday"), from: firstDay))

        let remark = started.replaced == nil ? "" : ", in place of the earlier plan"
        let undo = started.firstRide.map { Paths.undoingPlan(firstRide: $0, replaced: started.replaced) }
        let notice = Notice("\(plan.name) is on the calendar\(remark).", undo: undo)
        return context.redirect(to: path(showing: firstDay, today: context.today), saying: notice)
    }

    private static func changeRide(_ context: RequestContext) throws -> Response {
        let form = context.form
        let isTicked = form["done"].map { $0 == "yes" }
        var command = try ChangePlannedRide(context.id(), day: form.day("day"), isTicked: isTicked)
        command.workoutID = form.id("workout")
        try context.logbook.calendar.change(command)
        return context.redirect(to: context.referrer)
    }

    /// With the field "restore" it undoes the start of a training plan, and so offers no undo of its own.
    private static func removeRide(_ context: RequestContext) throws -> Response {
        let form = context.form
        let command = RemovePlannedRide(
            context.id(),
            andLaterOnes: form["later"] != nil,
            bringingBack: form.id("restore")
        )
        let removal = try context.logbook.calendar.remove(command)
        if command.bringingBack != nil {
            return context.redirect(to: context.referrer)
        }
        let notice = Notice("Taken off the calendar.", undo: Paths.undoing(removal))
        return context.redirect(to: context.referrer, saying: notice)
    }

    private static func restoreRides(_ context: RequestContext) throws -> Response {
        try context.logbook.calendar.undo(context.id("removal"))
        return context.redirect(to: context.referrer)
    }

    /// The calendar's usual page holds the next four weeks, whichever day of the week it is.
    private static func path(showing day: Day, today: Day) -> String {
        let nextFourWeeks = today..<today.advanced(by: 28)
        return nextFourWeeks.contains(day) ? "/calendar" : CalendarPage.path(from: day)
    }
}
