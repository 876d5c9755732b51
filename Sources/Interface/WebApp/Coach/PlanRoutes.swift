import HTTPMessages
import Logbook
import People
import Planning
import Quantities

/// Making a plan, and following it.
enum PlanRoutes {
    static let path = "/plan"

    static let routes: [Endpoint] = [
        .get(path, showPlan),
        .post(path, start),
        .get("/plan/new", showForm),
        .post("/plan/preview", checkGoal),
        .get("/plan/preview", showPreview),
        .post("/plan/accept") { context in
            try context.logbook.coach.acceptChange(today: context.today)
            return context.redirect(to: context.referrer)
        },
        .post("/plan/undo") { context in
            try context.logbook.coach.undoChange(today: context.today)
            return context.redirect(to: context.referrer, saying: Notice("The change is undone."))
        },
        .post("/plan/time-off", takeTimeOff),
        .post("/plan/time-off/cancel") { context in
            try context.logbook.coach.cancelTimeOff(on: context.form.day("day") ?? context.today, today: context.today)
            return context.redirect(to: path)
        },
    ]

    private static func showPlan(_ context: RequestContext) throws -> Response {
        let standing = try context.logbook.coach.standing(today: context.today)
        guard let plan = standing.plan else { return try showForm(context) }
        let season = try context.logbook.coach.season(of: plan, by: standing.diary)
        let page = PlanPage(
            plan: plan, nextGoal: standing.nextPlan?.goal, season: SeasonView(season, context), today: context.today)
        return context.page("Your plan", in: .today, styles: ["calendar"]) { page }
    }

    /// Coming back from a preview, it shows what was chosen.
    private static func showForm(_ context: RequestContext) throws -> Response {
        let chosen = context.form.has("hours") ? try goal(in: context) : nil
        let usualHours = try context.logbook.coach.standing(today: context.today).diary.usualHours
        let form = PlanForm(
            goal: chosen, hoursSoFar: usualHours, today: context.today, weekStart: context.person.weekStart)
        return context.page("Make a plan", in: .today, styles: ["calendar"]) { form }
    }

    /// It is posted, so that a goal which is refused keeps what was typed.
    private static func checkGoal(_ context: RequestContext) throws -> Response {
        try context.redirect(to: "/plan/preview?\(goal(in: context).query)")
    }

    private static func showPreview(_ context: RequestContext) throws -> Response {
        guard context.form.has("hours") else { return context.redirect(to: "/plan/new") }
        let season = try context.logbook.coach.preview(goal(in: context), today: context.today)
        return context.page("Your plan", in: .today, styles: ["calendar"]) {
            PlanPreviewPage(season: SeasonView(season, context))
        }
    }

    private static func start(_ context: RequestContext) throws -> Response {
        let started = try context.logbook.coach.start(goal(in: context), today: context.today)
        let remark = started.replaced == nil ? "" : ", in place of the earlier one"
        let undo = started.firstRide.map { Paths.undoingPlan(firstRide: $0, replaced: started.replaced) }
        return context.redirect(to: path, saying: Notice("Your plan is on the calendar\(remark).", undo: undo))
    }

    private static func takeTimeOff(_ context: RequestContext) throws -> Response {
        let form = context.form
        let first = try form.day("first") ?? context.today
        let timeOff = try CoachedPlan.TimeOff(from: first, to: form.day("last") ?? first, isIllness: form.isYes("ill"))
        try context.logbook.coach.takeTimeOff(timeOff, today: context.today)
        return context.redirect(to: path)
    }

    private static func goal(in context: RequestContext) throws -> PlanGoal {
        let form = context.form
        let aim: PlanGoal.Aim = try form.choice("aim") ?? .fitness
        guard let hours = try form.number("hours", "The hours", in: PlanGoal.hourLimits, unit: "h") else {
            throw Problem("Say how many hours you have in a week.")
        }
        let weekdays = form["days"].map(weekdays) ?? form.weekdays("weekday")
        return try PlanGoal(
            aim: aim,
            eventDay: form.day("event"),
            weekdays: weekdays,
            longDay: form.weekday("long"),
            hours: hours,
            firstDay: form.day("day") ?? context.today,
            weekStart: context.person.weekStart
        )
    }

    /// An address has each name once, so there the days are digits in one field.
    private static func weekdays(in digits: String) -> [Weekday] {
        digits.compactMap(\.wholeNumberValue).compactMap(Weekday.init)
    }
}

extension PlanGoal {
    /// For an address from which `PlanRoutes` reads it again.
    var query: String {
        let fields = [
            "aim=\(aim.rawValue)",
            "event=\(eventDay?.iso ?? "")",
            "days=\(weekdays.map { String($0.rawValue) }.joined())",
            "long=\(longDay.rawValue)",
            "hours=\(Figure.exact(hours, places: 2))",
            "day=\(firstDay.iso)",
        ]
        return fields.joined(separator: "&")
    }
}

extension SeasonView {
    fileprivate init(_ season: Coach.Season, _ context: RequestContext) {
        self.init(season: season, today: context.today, ftps: context.person.ftpsForTargets)
    }
}
