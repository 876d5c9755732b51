import HTTPServer
import LiveRide
import Logbook
import Planning
import Quantities
import Strength
import TextFormats
import TrainingStore

enum TodayRoutes {
    static let routes: [Endpoint] = [
        .get("/", showHome),
        .get("/devices/summary", showDevices),
        .post("/welcome", finishWelcome),
    ]

    /// How many of the latest activities are searched for a workout to ride again.
    private static let recentActivities = 30

    private static func showHome(_ context: RequestContext) throws -> Response {
        let isNew = context.person.settings.units == nil
        return try isNew ? showWelcome(context) : showToday(context)
    }

    private static func showWelcome(_ context: RequestContext) -> Response {
        context.page("Welcome", in: .today) {
            WelcomePage(ftp: context.person.ftp, unitChoice: SettingsPage.unitChoice(context))
        }
    }

    private static func showToday(_ context: RequestContext) throws -> Response {
        let person = context.person
        if person.rides {
            try context.hub.attend(person)
        }
        let page = try TodayPage(
            today: context.today,
            ride: person.rides ? rideOffer(context) : nil,
            strength: person.lifts ? strength(context) : nil,
            week: thisWeek(context),
            devices: person.rides ? DeviceSummary(snapshot: context.hub.snapshot) : nil
        )
        return context.page("Today", in: .today, styles: ["strength", "calendar"]) { page }
    }

    private static func showDevices(_ context: RequestContext) -> Response {
        .html(DeviceSummary(snapshot: context.hub.snapshot))
    }

    private static func finishWelcome(_ context: RequestContext) throws -> Response {
        let form = context.form
        try context.logbook.updateProfile(form, on: context.today)
        let next =
            switch try form.choice("training", of: Training.self) {
            case .strength: "/strength"
            case .both: "/strength/setup?then=devices"
            case .bike, nil: "/devices"
            }
        return context.redirect(to: next)
    }

    private static func strength(_ context: RequestContext) throws -> Markup {
        guard let plan = context.logbook.strengthPlan else { return RoutineInvitation().body }
        return try StrengthHome.today(context, plan: plan)
    }

    /// What is planned, or else the last workout again.
    private static func rideOffer(_ context: RequestContext) throws -> RideOfferCard {
        let ftp = context.logbook.ftp
        let planned = try context.logbook.calendar(in: context.today...context.today)
        if !planned.isEmpty {
            let rides = planned.map { OfferedRide(entry: $0.workout, isDone: $0.isDone) }
            return RideOfferCard(reason: .planned, rides: rides, ftp: ftp)
        }
        let recent = try context.store.activities(for: context.person.id, limit: recentActivities)
        let workoutIDs = recent.compactMap(\.workoutID)
        let latest = workoutIDs.lazy.compactMap { try? context.logbook.libraryEntry($0) }.first
        let ride = try OfferedRide(entry: latest ?? context.libraryEntry(TodayPage.firstWorkout), isDone: false)
        return RideOfferCard(reason: workoutIDs.isEmpty ? .firstRide : .again, rides: [ride], ftp: ftp)
    }

    private static func thisWeek(_ context: RequestContext) throws -> ThisWeekCard {
        let weekStart = context.person.weekStart
        let first = context.today.startOfWeek(beginningOn: weekStart)
        let days = first...first.advanced(by: 6)
        let sessions = try context.logbook.sessions(in: days)
        let planned = try context.logbook.calendar(in: days)
        return ThisWeekCard(
            days: days.map { DayMark(day: $0, state: state(of: $0, sessions: sessions, planned: planned, context)) },
            totals: Week.all(of: sessions, in: days, beginningOn: weekStart).first,
            today: context.today
        )
    }

    /// A day that was planned and has passed undone is free.
    private static func state(
        of day: Day,
        sessions: [Session],
        planned: [CalendarEntry],
        _ context: RequestContext
    ) -> DayMark.State {
        let rides = planned.filter { $0.ride.day == day }
        let hasTrained = sessions.contains { $0.day == day && $0.counts }
        if hasTrained || rides.contains(where: \.isDone) { return .done }
        guard day >= context.today else { return .free }
        let ladders = context.logbook.strengthPlan?[day.weekday] ?? []
        let isStrengthDay = context.person.lifts && !ladders.isEmpty
        return isStrengthDay || !rides.isEmpty ? .planned : .free
    }
}

extension TodayPage {
    /// What a new rider is offered.
    static let firstWorkout = LibraryEntry.id(ofBuiltIn: "First Spin")
}
