import HTTPMessages
import LiveRide
import People
import Riding
import TextFormats

extension RequestContext {
    /// A page with the navigation around it.
    func page(
        _ title: String,
        in section: AppSection,
        styles: [String] = [],
        scripts: [String] = [],
        @ViewBuilder content: () -> Markup
    ) -> Response {
        let document = PageDocument(title: title, styles: styles, scripts: scripts) {
            TopBar(current: section, person: person, people: people)
            Main {
                RideBanners(snapshot: hub.snapshot, viewer: person)
                content()
            }
            app.notices.take(for: request.head)
        }
        return .html(document)
    }
}

private struct TopBar: View {
    let current: AppSection
    let person: Person
    let people: [Person]

    var body: Markup {
        Header(.class("top"), .data("person", person.id.description)) {
            A(.class("brand"), .href("/")) {
                Img(.src("/assets/app/icon.svg"), .attribute("alt", ""))
                "paincave"
            }
            Nav(.ariaLabel("Main")) {
                for section in AppSection.allCases where section == current || section.isUsed(by: person) {
                    A(.href(section.path), .ariaCurrent("page", if: section == current)) {
                        section.icon
                        Span { section.title }
                    }
                }
            }
            if people.count > 1 {
                personMenu
            }
        }
    }

    private var personMenu: some View {
        Details(.class("menu"), .id("person")) {
            DetailsSummary(.button()) { person.name }
            Div {
                for other in people {
                    let icon: Icon? = other.id == person.id ? .check : nil
                    PostButton(other.name, to: "/people/\(other.id)/choose", style: .quiet, icon: icon)
                }
            }
        }
    }
}

/// On every page: a ride that is not saved, and the way back to the ride under way.
private struct RideBanners: View {
    let snapshot: HubSnapshot
    let viewer: Person

    var body: Markup {
        if let problem = snapshot.storageProblem {
            for ride in problem.finishedRides {
                Div(.class("banner alarm"), .role("alert")) {
                    Span {
                        B { "The ride of \(ride.openedAt.clockText) is not saved yet." }
                        " \(problem.message) paincave keeps trying; leave it running."
                    }
                    A(.button(), .href("/ride/unsaved.fit?ride=\(ride.id)"), .flag("download")) { "Download it" }
                }
            }
        }
        if let state {
            A(.class("banner"), .href("/ride")) {
                Span {
                    B { "\(state):" }
                    " \(snapshot.ride.title ?? "")"
                    if snapshot.person.id != viewer.id {
                        " (\(snapshot.person.name))"
                    }
                }
                Span(.button(.primary)) { "Go to the ride" }
            }
        }
    }

    private var state: String? {
        switch snapshot.ride.state {
        case .idle: nil
        case .ready: "Ready to ride"
        case .riding: "Riding"
        case .paused: "Paused"
        }
    }
}
