import Activities
import Exchange
import HTTPMessages
import LiveRide
import Logbook
import People
import Planning
import Quantities
import TextFormats
import Workouts

enum TodayRoutes {
    static let routes: [Endpoint] = [
        .get("/", showHome),
        .getWithoutHistory("/devices/summary", showDevices),
        .post("/welcome", finishWelcome),
    ]

    private static func showHome(_ context: RequestContext) throws -> Response {
        try context.person.isNew ? showWelcome(context) : showToday(context)
    }

    private static func showWelcome(_ context: RequestContext) throws -> Response {
        let backup = try context.app.backups?.copyForEmptyHistory()
        return context.page("Welcome", in: .today) {
            WelcomePage(ftp: context.person.ftp, units: context.units, backup: backup)
        }
    }

    private static func showToday(_ context: RequestContext) throws -> Response {
        let person = context.person
        if person.rides {
            try context.hub.connectDevices(of: context.logbook)
        }
        let standing = try context.logbook.coach.standing(today: context.today)
        let lastWorkout = person.rides ? try context.logbook.library.lastRidden() : nil
        let week = try ThisWeekCard(
            week: context.logbook.calendar.thisWeek(today: context.today),
            today: context.today,
            ftps: person.ftpsForTargets,
            planLabel: person.rides ? planLabel(for: standing) : nil
        )
        var ride = person.rides ? try rideOffer(by: standing, context) : nil
        ride?.place = try context.lastPlace()
        let page = try TodayPage(
            today: context.today,
            change: standing.plan?.change,
            ride: ride,
            strength: person.lifts ? strength(context) : nil,
            week: week,
            lately: LatelyCard(
                eve: standing.diary.fitness.last, lastRide: standing.diary.lastRide, workout: lastWorkout),
            devices: person.rides ? DeviceSummary(snapshot: context.ownSnapshot) : nil
        )
        return context.page("Today", in: .today, styles: ["strength", "calendar"]) { page }
    }

    private static func showDevices(_ request: AdmittedRequest) -> Response {
        let person = request.personOfScreen ?? request.app.defaultPerson
        return .html(DeviceSummary(snapshot: request.hub.snapshot(of: .only(person))))
    }

    private static func finishWelcome(_ context: RequestContext) throws -> Response {
        let command = try UpdateProfile(form: context.form, person: context.person, today: context.today)
        try context.logbook.profile.update(command)
        let next =
            switch command.training {
            case .strength: "/strength"
            case .both: "/strength/setup?then=devices"
            case .bike, nil: "/devices"
            }
        return context.redirect(to: next)
    }

    private static func strength(_ context: RequestContext) throws -> Markup {
        guard let agenda = try context.logbook.strength.workout.agenda(now: context.now) else {
            return RoutineInvitation().body
        }
        return StrengthAgendaList(agenda: agenda, words: context.setWords).body
    }

    private static func planLabel(for standing: Coach.Standing) -> String {
        standing.plan == nil ? "Make a plan" : "Your plan"
    }

    private static func rideOffer(by standing: Coach.Standing, _ context: RequestContext) throws -> RideOfferCard {
        try RideOfferCard(
            offer: offer(by: standing, context), today: context.today, ftps: context.person.ftpsForTargets)
    }

    private static func offer(by standing: Coach.Standing, _ context: RequestContext) throws -> RideOfferCard.Offer {
        let planned = standing.diary.calendar.filter { $0.ride.day == context.today }
        let week = standing.plan?.goal.week(of: context.today)
        guard planned.isEmpty else { return .planned(planned, week: week) }
        if standing.plan == nil, try !context.logbook.history.hasAnyRide() {
            return try .firstRide(context.logbook.library.entry(LibraryEntry.firstRideID))
        }
        let minutes =
            try context.form.whole("minutes", "The minutes", in: Recipe.minuteLimits) ?? Suggestion.usualMinutes
        return .suggested(Suggestion(minutes: minutes, plan: standing.plan, by: standing.diary))
    }
}
