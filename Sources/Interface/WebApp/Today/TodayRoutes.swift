import Exchange
import HTTPMessages
import LiveRide
import Logbook
import People
import Planning
import Quantities
import TextFormats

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
        let week = try context.logbook.calendar.thisWeek(today: context.today)
        let page = try TodayPage(
            today: context.today,
            ride: person.rides ? rideOffer(context) : nil,
            strength: person.lifts ? strength(context) : nil,
            week: ThisWeekCard(week: week, today: context.today),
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

    private static func rideOffer(_ context: RequestContext) throws -> RideOfferCard {
        let ftps = context.person.ftpsForTargets
        switch try context.logbook.calendar.offer(on: context.today) {
        case .planned(let entries):
            let rides = entries.map { OfferedRide(entry: $0.workout, isDone: $0.isDone) }
            return RideOfferCard(reason: .planned, rides: rides, ftps: ftps)
        case .again(let entry):
            return RideOfferCard(reason: .again, rides: [OfferedRide(entry: entry, isDone: false)], ftps: ftps)
        case .firstRide(let entry):
            return RideOfferCard(reason: .firstRide, rides: [OfferedRide(entry: entry, isDone: false)], ftps: ftps)
        }
    }
}
