import Foundation
import HTTPMessages
import LiveRide
import Logbook
import People
import Quantities

/// An admitted request, with the logbook of the person whom it is for.
struct RequestContext: Sendable {
    let request: AdmittedRequest
    let people: [Person]
    let logbook: Logbook

    init(_ request: AdmittedRequest) throws {
        self.request = request
        people = try request.app.household.people()
        logbook = try request.app.household.logbook(of: Self.person(for: request, among: people))
    }

    var app: WebApp { request.app }
    var hub: Hub { request.hub }
    var form: FormFields { request.form }
    var now: LocalTime { request.now }
    var today: Day { now.day }
    var person: Person { logbook.person }
    var units: UnitSystem { person.units }

    /// Of the person's own ride, or of the hub while they have none.
    var ownSnapshot: HubSnapshot { hub.snapshot(of: .only(person.id)) }

    /// Everyone else in the house.
    var otherPeople: [Person] { people.filter { $0.id != person.id } }

    subscript(parameter: String) -> String { request[parameter] }

    func id<Kind>(_ parameter: String = "id") -> Identifier<Kind> {
        request.id(parameter)
    }

    /// The person whose number is that text.
    func person(numbered text: String?) throws -> Person {
        guard let found = people.first(where: { $0.id.description == text }) else { throw NotFound.person }
        return found
    }

    /// The page of ours that the request came from.
    var referrer: String {
        guard let parts = URLComponents(string: request.head.headers["referer"] ?? "") else { return "/" }
        let path = parts.percentEncodedPath
        guard path.hasPrefix("/"), !path.hasPrefix("//") else { return "/" }
        guard let query = parts.percentEncodedQuery else { return path }
        return "\(path)?\(query)"
    }

    /// Ends a form's post. The next page is that of whoever acted, even if another tab has chosen someone else.
    func redirect(to location: String, saying notice: Notice? = nil) -> Response {
        var response = request.redirect(to: location)
        if request.personOfPage != nil {
            response = Self.showing(person, response)
        }
        guard let notice else { return response }
        return app.notices.attach(notice, to: response)
    }

    /// Gives the screen to someone else.
    func redirect(to location: String, handingScreenTo other: Person) -> Response {
        Self.showing(other, request.redirect(to: location))
    }

    private static func showing(_ person: Person, _ response: Response) -> Response {
        response.withCookie(AdmittedRequest.personCookie, person.id.description, isForScripts: true)
    }

    private static func person(for request: AdmittedRequest, among people: [Person]) throws -> Person {
        // A token is one person's, and never stands for anyone else.
        if case .shortcut(let uid) = request.caller {
            guard let owner = people.first(where: { $0.uid == uid }) else { throw AccessRefusal.needsShortcutToken }
            return owner
        }
        let chosen = request.personOfScreen
        let person =
            people.first { $0.id == chosen }
            ?? people.first { $0.id == request.app.defaultPerson }
        guard let person else { throw NotFound.person }
        return person
    }
}
