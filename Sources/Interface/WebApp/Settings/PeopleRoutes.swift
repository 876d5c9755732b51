import HTTPServer
import Logbook
import Quantities
import TextFormats
import TrainingStore

/// Several people on one hub. Someone who lives alone sees only the offer to add another.
enum PeopleRoutes {
    static let routes: [Endpoint] = [
        .post("/people") { context in
            let added = try Logbook(
                store: context.store, personNamed: context.form["name"] ?? "", addingIfUnknown: true)
            return context.redirect(to: "/", for: added.person)
        },
        .post("/people/:id/choose") { context in
            guard let person = context.people.first(where: { String($0.id) == context["id"] }) else {
                throw Failure.notFound
            }
            return context.redirect(to: "/", for: person)
        },
    ]

    static func switcher(for context: RequestContext) -> Markup? {
        guard context.people.count > 1 else { return nil }
        let buttons = context.people.map {
            Widget.action(
                $0.name, posting: "/people/\($0.id)/choose", style: "quiet",
                icon: $0.id == context.person.id ? .check : nil)
        }
        return
            "<details class=\"menu\" id=\"person\"><summary class=\"button\">\(context.person.name)</summary><div>\(buttons)</div></details>"
    }

    static func card(for context: RequestContext) -> Markup {
        """
        <section class="card"><details><summary>Share paincave with someone</summary>
        <form method="post" action="/people" class="stack">
        <p class="muted">Each person has their own FTP, strap, workouts and history. Each screen remembers who uses it.</p>
        \(Widget.field("Their name", name: "name", attributes: "required"))
        <div class="actions"><button class="button">Add this person</button></div></form></details></section>
        """
    }

}
