import HTTPMessages
import Logbook
import Quantities
import Seams

/// The settings that open the hub to other screens, invite them and revoke them.
enum ScreenRoutes {
    static let routes: [Endpoint] = [
        .get("/settings/invitation") { try .html(screens(for: $0, isInviting: true)) },
        .get("/settings/pair", page),
        .post("/settings/network", setNetwork),
        .post("/settings/screens/:id/revoke", revoke),
        .post("/settings/screens/:id/restore", restore),
    ]

    /// Nil for a hub that has no socket.
    static func screens(for context: RequestContext, isInviting: Bool) throws -> OtherScreens? {
        let app = context.app
        guard let listener = app.network.listener, let port = app.network.port else { return nil }
        guard app.network.isOpen else { return .closed }

        let list = try PairedScreens(
            screens: app.screens.paired(),
            caller: context.request.caller,
            clock: app.household.clock,
            secure: app.network.secure
        )
        guard isInviting else { return .open(list) }
        let invitation = try Invitation(from: app.screens, listener: listener, port: port)
        return .inviting(invitation, app.surroundings.qrEncoder?(invitation.link), list)
    }

    private static func page(_ context: RequestContext) throws -> Response {
        guard let screens = try screens(for: context, isInviting: true) else { throw Failure.notFound }
        return context.page("Pair a screen", in: .settings) {
            PageHeading("Pair a screen", back: "/settings")
            Div(.class("card")) {
                LiveRegion(path: "/settings/invitation") { screens }
            }
        }
    }

    private static func setNetwork(_ context: RequestContext) throws -> Response {
        let app = context.app
        let isOpen = context.form.isYes("open")
        guard let port = app.network.port else { throw Failure.notFound }
        try app.listen(port: port, onNetwork: isOpen)
        try app.screens.setNetworkOpen(isOpen)
        guard isOpen else {
            app.accessControl.closeStreamsOfOtherScreens()
            return context.redirect(to: "/settings")
        }
        return context.redirect(to: "/settings/pair")
    }

    private static func revoke(_ context: RequestContext) throws -> Response {
        let screen: ScreenID = context.id()
        try context.app.screens.setRevoked(true, screen)
        context.app.accessControl.closeStreams(of: screen)
        let undo = "/settings/screens/\(screen.rawValue.urlEncoded)/restore"
        return context.redirect(to: "/settings", saying: Notice("That screen is no longer paired.", undo: undo))
    }

    private static func restore(_ context: RequestContext) throws -> Response {
        try context.app.screens.setRevoked(false, context.id())
        return context.redirect(to: "/settings")
    }
}
