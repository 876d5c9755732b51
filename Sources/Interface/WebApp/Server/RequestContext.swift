import Foundation
import HTTPServer
import LiveRide
import Logbook
import Quantities
import TextFormats
import TrainingStore

/// One admitted request, with the person that its screen has chosen.
struct RequestContext: Sendable {
    enum Body {
        case bytes([UInt8])
        /// The handler must remove it.
        case file(String)
    }

    static let personCookie = "paincave_person"

    let app: WebApp
    let head: RequestHead
    let body: Body
    /// The paired screen's id; nil on the hub's own computer.
    let screen: String?
    let people: [Person]
    let logbook: Logbook
    private let parameters: [String: String]

    init(app: WebApp, head: RequestHead, parameters: [String: String], body: Body, screen: String?, personID: Int?)
        throws
    {
        (self.app, self.head, self.parameters, self.body, self.screen) = (app, head, parameters, body, screen)
        let people = try app.store.people()
        let wanted = personID.map(String.init) ?? head.personShown ?? head.cookies[Self.personCookie]
        let chosen = people.first { String($0.id) == wanted }
        guard let person = chosen ?? people.first(where: { $0.id == app.defaultPersonID }) ?? people.first
        else { throw Failure.notFound }
        self.people = people
        logbook = Logbook(store: app.store, person: person)
    }

    var hub: Hub { app.hub }
    var store: Store { app.store }
    var person: Person { logbook.person }
    var units: UnitSystem { person.units }
    var today: Day { now.day }

    /// By the screen's time zone, because an always-on box often has none set.
    var now: LocalTime {
        let (here, offset) = (LocalTime.now, head.cookies["paincave_utc_offset"].flatMap { Int($0) })
        return offset.map { LocalTime(unixTime: here.unixTime, utcOffset: $0.clamped(to: -50_400...50_400)) } ?? here
    }

    /// The page of ours that the request came from.
    var referrer: String {
        let parts = URLComponents(string: head.headers["referer"] ?? "")
        guard let path = parts?.percentEncodedPath, path.hasPrefix("/"), !path.hasPrefix("//") else { return "/" }
        return path + (parts?.percentEncodedQuery.map { "?" + $0 } ?? "")
    }

    subscript(parameter: String) -> String { parameters[parameter] ?? "" }

    var bytes: [UInt8] { if case .bytes(let bytes) = body { bytes } else { [] } }

    /// The query's fields, and then a posted form's.
    var form: Fields {
        let encoded = String(decoding: bytes, as: UTF8.self).replacing("+", with: "%20")
        let posted = URLComponents(string: "?" + encoded)?.queryItems ?? []
        return Fields(head.query.map { ($0.key, $0.value) } + posted.map { ($0.name, $0.value ?? "") })
    }

    func decoded<Value: Decodable>(_ type: Value.Type) throws -> Value {
        guard let value = try? JSONDecoder().decode(type, from: Data(bytes)) else {
            throw Problem("The request is not the JSON that this address takes.")
        }
        return value
    }

    /// Ends a form's post. Our own script sends forms itself, so that a refused one keeps what was typed.
    /// The next page is that of whoever acted, unless the screen is handed to `next`.
    func redirect(to location: String, saying notice: Notice? = nil, for next: Person? = nil) -> Response {
        var response =
            head.wantsJSON
            ? Response.json(["location": location]) : .text("See \(location)", status: 303).with("Location", location)
        if next != nil || head.personShown != nil {
            response = response.withCookie(Self.personCookie, String((next ?? person).id), isForScripts: true)
        }
        return notice.map { response.withCookie(Notices.cookie, app.notices.add($0), seconds: 60) } ?? response
    }
}

extension RequestHead {
    /// Whose page sent this. It counts for more than the cookie, which another tab may have changed.
    var personShown: String? { headers["paincave-person"].flatMap { $0.isEmpty ? nil : $0 } }
    var wantsJSON: Bool { path.hasPrefix("/api") || headers["accept"]?.hasPrefix("application/json") == true }
}

extension String {
    /// Safe as one part of a path or one value of a query.
    var urlEncoded: String {
        addingPercentEncoding(withAllowedCharacters: CharacterSet(charactersIn: "-_.").union(.alphanumerics)) ?? ""
    }
}
