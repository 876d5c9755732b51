import Activities
import Exchange
import Foundation
import HTTPServer
import Logbook
import Quantities
import TextFormats
import TrainingStore

/// Everything that sends rides elsewhere. All of it is off until the rider switches it on.
enum ConnectionsPage {
    static let routes: [Endpoint] = [
        .get("/settings/connections", page),
        .get("/settings/connections/queue") { try .html(queue($0)) },
        .post("/settings/connections/folder") { context in
            let folder = context.form["folder"].map {
                NSString(string: $0.trimmingCharacters(in: .whitespaces)).expandingTildeInPath
            }
            if let folder, !folder.hasPrefix("/") || access(folder + "/.", W_OK) != 0 {
                throw Problem(
                    "paincave cannot write to that folder. Give the whole path of one that exists on the hub's computer."
                )
            }
            try context.logbook.changeSettings {
                ($0.exportFolder, $0.exportFolderSince) = (
                    folder, folder == nil ? nil : $0.exportFolderSince ?? context.now.unixTime
                )
            }
            return try retry(context, saying: "Saved.")
        },
        .post("/settings/connections/intervals") { context in
            let key = context.form["key"].map { String($0.singleLine.prefix(200)) }
            try context.app.secrets.setKey(.intervals, to: key, of: context.person.id, now: context.now.unixTime)
            return try key == nil
                ? context.redirect(to: path, saying: Notice("intervals.icu is off, and its key is forgotten."))
                : fetch(context)
        },
        .post("/settings/connections/fetch", fetch),
        .post("/settings/connections/retry") { try retry($0, saying: "Trying again.") },
        .post("/settings/connections/shortcut") { context in
            let token = context.form["revoke"] == nil ? randomID(length: 32) : nil
            try context.app.secrets.setKey(.shortcut, to: token, of: context.person.id, now: context.now.unixTime)
            guard let token else { return context.redirect(to: path, saying: Notice("The token is revoked.")) }
            return .json(["reveal": "Bearer " + token])
        },
    ]

    private static let path = "/settings/connections"

    private static func retry(_ context: RequestContext, saying text: String) throws -> Response {
        try context.store.retryDeliveriesNow(for: context.person.id)
        context.app.dispatcher.wake()
        return context.redirect(to: path, saying: Notice(text))
    }

    private static func fetch(_ context: RequestContext) throws -> Response {
        let count = try? context.app.dispatcher.fetchPlan(for: context.person)
        return try retry(
            context,
            saying: count.map { "\(Figure.count($0, "planned ride")) fetched." } ?? "The plan could not be fetched.")
    }

    private static func queue(_ context: RequestContext) throws -> Markup {
        let rows = try context.app.dispatcher.waiting(for: context.person).map { entry, delivery -> Markup in
            """
            <li><div class="grow"><b>\(entry.header.title)</b>, \(entry.header.localStart.day.shortText), to \(delivery.target == .folder ? "the folder" : "intervals.icu")
            <p class="\(delivery.failure == nil ? "muted" : "complaint")">\(delivery.failure ?? "Waiting")</p></div></li>
            """
        }
        let failure = context.app.dispatcher.planFailure(for: context.person).map { text -> Markup in
            "<p class=\"complaint\">Planned workouts: \(text)</p>"
        }
        return """
            \(failure)\(if: rows.isEmpty, "<p class=\"muted\">No ride is waiting to be sent.</p>")<ul class="rows">\(rows)</ul>
            <div class="actions">\(if: !rows.isEmpty, Widget.action("Try again now", posting: path + "/retry"))</div>
            """
    }

    private static func page(_ context: RequestContext) throws -> Response {
        let (hasKey, hasToken) = try (
            context.app.secrets.key(.intervals, of: context.person.id) != nil,
            context.app.secrets.key(.shortcut, of: context.person.id) != nil
        )
        let intervals: Markup = """
            <p class="muted">Sends each ride that you make from now on, and puts your planned workouts on the calendar.
            \(if: hasKey, Widget.tag("On", style: "good"))</p><form method="post" action="\(path)/intervals" class="stack">
            \(Widget.field(hasKey ? "New API key" : "API key", name: "key", hint: "Under Developer Settings in intervals.icu.", attributes: "type=\"password\" required"))
            <div class="actions"><button class="button">\(hasKey ? "Change the key" : "Switch on")</button></div></form>
            <div class="actions">\(if: hasKey, "\(Widget.action("Fetch the plan now", posting: path + "/fetch"))\(Widget.action("Switch off", posting: path + "/intervals"))")</div>
            """
        let folder: Markup = """
            <form method="post" action="\(path)/folder" class="stack">
            \(Widget.field("Folder", name: "folder", value: context.person.settings.exportFolder ?? "", hint: "Receives each finished ride as a FIT file. Empty is off."))
            <div class="actions"><button class="button">Save</button></div></form>
            """
        let health: Markup = """
            <p class="muted">An iPhone Shortcut can log your workouts in Health, and bring back the Watch's heart rate. It needs the token, which is
            shown only once, and the hub open to the network. The manual's page on Apple Health builds it step by step.
            \(if: hasToken, Widget.tag("A token exists", style: "good"))</p>
            <form method="post" action="\(path)/shortcut" class="stack"><div class="actions"><button class="button">Make a \(if: hasToken, "new ")token</button>
            \(if: hasToken, "<button class=\"button danger\" name=\"revoke\" value=\"yes\">Revoke</button>")</div></form>
            """
        return try context.page(
            "Connections", in: .settings,
            """
            \(Widget.heading("Connections", back: "/settings"))<div class="columns"><div class="stack">\(Widget.card("intervals.icu", intervals))
            \(Widget.card("Export folder", folder))</div><div class="stack">\(Widget.card("Apple Health", health))
            \(Widget.card("On their way", Widget.live(path + "/queue", queue(context))))</div></div>
            """)
    }
}
