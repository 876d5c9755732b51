import HTTPServer
import Logbook
import Quantities
import TextFormats
import TrainingStore

/// Several people on one hub. Someone who lives alone sees only the offer to add another.
enum PeopleRoutes {
    static let routes: [Endpoint] = [
        .post("/people") { visit in
            let added = try Logbook(store: visit.store, personNamed: visit.fields["name"] ?? "", addingIfUnknown: true)
            return visit.redirect(to: "/", for: added.person)
        },
        .post("/people/:id/choose") { visit in
            guard let person = visit.people.first(where: { String($0.id) == visit["id"] }) else {
                throw Failure.notFound
            }
            return visit.redirect(to: "/", for: person)
        },
    ]

    static func switcher(for visit: Visit) -> Markup? {
        guard visit.people.count > 1 else { return nil }
        let buttons = visit.people.map {
            Widget.action(
                $0.name, posting: "/people/\($0.id)/choose", style: "quiet",
                icon: $0.id == visit.person.id ? .check : nil)
        }
        return
            "<details class=\"menu\" id=\"person\"><summary class=\"button\">\(visit.person.name)</summary><div>\(buttons)</div></details>"
    }

    static func card(for visit: Visit) -> Markup {
        """
        <section class="card"><details><summary>Share paincave with someone</summary>
        <form method="post" action="/people" class="stack">
        <p class="muted">Each person has their own FTP, strap, workouts and history. Each screen remembers who uses it.</p>
        \(Widget.field("Their name", name: "name", attributes: "required"))
        <div class="actions"><button class="button">Add this person</button></div></form></details></section>
        """
    }

}
