import Exchange
import HTTPMessages
import Logbook

enum SettingsRoutes {
    static let routes: [Endpoint] = [
        .get("/settings", page),
        .post("/settings", save),
        .get(CheckupPage.path, checkup),
        .post("/people", addPerson),
        .post("/people/:id/choose", choosePerson),
    ]

    private static func page(_ context: RequestContext) throws -> Response {
        let page = try SettingsPage(
            person: context.person,
            sports: context.logbook.profile.sports(),
            livesAlone: context.people.count == 1,
            otherScreens: ScreenRoutes.screens(for: context, isInviting: false),
            damage: context.logbook.damage(),
            backups: BackupCard(
                ownFolder: context.app.backups?.ownFolder,
                otherFolder: context.app.backups?.otherFolder,
                today: context.app.household.clock.now.day
            ),
            offersCheckup: context.app.surroundings.doctor != nil
        )
        return context.page("Settings", in: .settings) { page }
    }

    private static func save(_ context: RequestContext) throws -> Response {
        let command = try UpdateProfile(form: context.form, person: context.person, today: context.today)
        try context.logbook.profile.update(command)
        return context.redirect(to: "/settings", saying: Notice("Saved."))
    }

    private static func checkup(_ context: RequestContext) throws -> Response {
        guard let doctor = context.app.surroundings.doctor else { throw Failure.notFound }
        let checkup = doctor.examine(folderAt: context.app.household.folder.url)
        return context.page(CheckupPage.title, in: .settings) { CheckupPage(checkup: checkup) }
    }

    private static func addPerson(_ context: RequestContext) throws -> Response {
        let added = try context.app.household.logbook(named: context.form["name"] ?? "", addingIfUnknown: true)
        // From now on, whoever pedals with no ride could be either of them.
        try context.hub.connectDevices(of: context.logbook)
        return context.redirect(to: "/", handingScreenTo: added.person)
    }

    private static func choosePerson(_ context: RequestContext) throws -> Response {
        try context.redirect(to: "/", handingScreenTo: context.person(numbered: context["id"]))
    }
}
