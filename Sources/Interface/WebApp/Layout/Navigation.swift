import HTTPMessages
import LiveRide
import People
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
                RideBanners(storageProblem: ownSnapshot.storageProblem, rides: hub.snapshots, viewer: person)
                content()
            }
            app.notices.take(for: request.head)
        }
        return .html(document)
    }
}

struct TopBar: View {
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
