import Exchange
import HTTPMessages
import Quantities
import Seams
import TextFormats

/// Everything that sends rides elsewhere, or fetches them.
enum ConnectionRoutes {
    static let path = "/settings/connections"

    static let routes: [Endpoint] = [
        .get(path, page),
        .get("\(path)/queue") { try .html(queue(for: $0)) },
        .post("\(path)/folder", setFolder),
        .post("\(path)/intervals", setIntervalsKey),
        .post("\(path)/fetch", fetchPlan),
        .post("\(path)/concept2", setConcept2Token),
        .post("\(path)/concept2/fetch", fetchConcept2Results),
        .post("\(path)/retry") { try retry($0, saying: "Trying again.") },
        .post("\(path)/shortcut", changeShortcutToken),
    ]

    private static func page(_ context: RequestContext) throws -> Response {
        let page = try ConnectionsPage(
            status: Connections(context.logbook).status(),
            concept2Failure: context.app.dispatcher.concept2.failure(for: context.person),
            queue: queue(for: context)
        )
        return context.page("Connections", in: .settings) { page }
    }

    private static func queue(for context: RequestContext) throws -> DeliveryQueue {
        try DeliveryQueue(
            waiting: Connections(context.logbook).waiting(),
            fetchFailure: context.app.dispatcher.fetchFailure(for: context.person)
        )
    }

    private static func setFolder(_ context: RequestContext) throws -> Response {
        try Connections(context.logbook).setExportFolder(context.form["folder"])
        context.app.dispatcher.wake()
        return context.redirect(to: path, saying: Notice("Saved."))
    }

    private static func setIntervalsKey(_ context: RequestContext) throws -> Response {
        let key = context.form["key"]
        try Connections(context.logbook).setIntervalsKey(key)
        guard key != nil else {
            return context.redirect(to: path, saying: Notice("intervals.icu is off, and its key is forgotten."))
        }
        return try fetchPlan(context)
    }

    /// Whatever let the plan through may let waiting rides through too.
    private static func fetchPlan(_ context: RequestContext) throws -> Response {
        guard let count = context.app.dispatcher.fetchFromIntervals(for: context.logbook) else {
            return try retry(context, saying: "The plan could not be fetched.")
        }
        return try retry(context, saying: "\(Figure.count(count, "planned ride")) fetched.")
    }

    private static func setConcept2Token(_ context: RequestContext) throws -> Response {
        let token = context.form["token"]
        try Connections(context.logbook).setConcept2Token(token, zoneName: context.request.screenClock.zoneName)
        guard token != nil else {
            return context.redirect(to: path, saying: Notice("The Logbook is off, and its token is forgotten."))
        }
        return fetchConcept2Results(context)
    }

    private static func fetchConcept2Results(_ context: RequestContext) -> Response {
        guard let run = context.app.dispatcher.concept2.run(for: context.logbook) else {
            return context.redirect(to: path, saying: Notice("The results could not be fetched."))
        }
        return context.redirect(
            to: path, saying: Notice(([run.report.sentence] + run.report.warnings).joined(separator: " ")))
    }

    private static func retry(_ context: RequestContext, saying text: String) throws -> Response {
        try Connections(context.logbook).makeAllDue()
        context.app.dispatcher.wake()
        return context.redirect(to: path, saying: Notice(text))
    }

    private static func changeShortcutToken(_ context: RequestContext) throws -> Response {
        let connections = try Connections(context.logbook)
        guard context.form["revoke"] == nil else {
            try connections.revokeShortcutToken()
            return context.redirect(to: path, saying: Notice("The token is revoked."))
        }
        return try .json(["reveal": "Bearer " + connections.makeShortcutToken(isSecure: context.request.head.isSecure)])
    }
}
