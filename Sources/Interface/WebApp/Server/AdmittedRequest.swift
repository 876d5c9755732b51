import Foundation
import HTTPMessages
import LiveRide
import Quantities
import Seams

enum RequestBody: Sendable {
    case form([UInt8])
    case raw([UInt8])
    /// The file is removed once the request is answered.
    case upload(path: String)
}

/// A request that may be answered.
struct AdmittedRequest: Sendable {
    static let personCookie = "paincave_person"
    private static let personHeader = "paincave-person"
    private static let riderHeader = "paincave-rider"
    private static let utcOffsetCookie = "paincave_utc_offset"
    private static let timeZoneCookie = "paincave_time_zone"

    let app: WebApp
    let head: RequestHead
    let caller: Caller
    /// The query's fields, and then a posted form's.
    let form: FormFields
    private let body: RequestBody
    private let parameters: [String: String]

    init(app: WebApp, head: RequestHead, route: RouteTable.Route, caller: Caller, body: RequestBody) {
        self.app = app
        self.head = head
        self.caller = caller
        self.body = body
        parameters = route.parameters

        var fields = head.query.map { (name: $0.key, value: $0.value) }
        if case .form(let bytes) = body, !bytes.isEmpty {
            fields += FormEncoding.fields(in: String(decoding: bytes, as: UTF8.self))
        }
        form = FormFields(fields)
    }

    var hub: Hub { app.hub }

    /// Whose page sent the request.
    var personOfPage: PersonID? { Self.person(numbered: head.headers[Self.personHeader]) }

    /// The page counts for more than the cookie, which another tab may have changed.
    var personOfScreen: PersonID? { personOfPage ?? Self.person(numbered: head.cookie(Self.personCookie)) }

    /// A ride screen names its rider, so that a late tap never reaches someone else's ride.
    var ride: RideSelector {
        if let rider = Self.person(numbered: form["rider"] ?? head.headers[Self.riderHeader]) {
            return .only(rider)
        }
        return personOfScreen.map(RideSelector.preferring) ?? .usual
    }

    /// Of the ride that is meant.
    var snapshot: HubSnapshot { hub.snapshot(of: ride) }

    /// By the screen's time zone, because an always-on box often has none set.
    var now: LocalTime {
        let here = app.household.clock.now
        guard let cookie = head.cookie(Self.utcOffsetCookie), let offset = Int(cookie) else { return here }
        return LocalTime(unixTime: here.unixTime, utcOffset: offset.clamped(to: LocalTime.realOffsets))
    }

    /// For other dates than today, on which the screen's offset may have been another.
    var screenClock: WallClock {
        let clock = app.household.clock
        let named = head.cookie(Self.timeZoneCookie).flatMap { TimeZone(identifier: $0) }
        let fixed = head.cookie(Self.utcOffsetCookie).flatMap { _ in TimeZone(secondsFromGMT: now.utcOffset) }
        return (named ?? fixed).map(clock.inZone) ?? clock
    }

    /// The text of one of the pattern's parameters.
    subscript(parameter: String) -> String { parameters[parameter] ?? "" }

    func id<Kind>(_ parameter: String = "id") -> Identifier<Kind> {
        Identifier(rawValue: self[parameter])
    }

    /// Of an endpoint that takes a raw body.
    var bytes: [UInt8] {
        guard case .raw(let bytes) = body else { return [] }
        return bytes
    }

    /// Of an endpoint that takes an upload.
    func uploadPath() throws -> String {
        guard case .upload(let path) = body else { throw Failure.notFound }
        return path
    }

    func decodeJSON<Value: Decodable>(_ type: Value.Type) throws(Problem) -> Value {
        do {
            return try JSONDecoder().decode(type, from: Data(bytes))
        } catch {
            throw Problem("The request is not the JSON that this address takes.")
        }
    }

    /// Ends a form's post. Our own script sends forms itself, so that a refused one keeps what was typed, and it is
    /// told in JSON where to go.
    func redirect(to location: String) -> Response {
        head.wantsJSON ? .json(["location": location]) : .seeOther(location)
    }

    private static func person(numbered text: String?) -> PersonID? {
        text.flatMap { Int($0) }.map(PersonID.init(rawValue:))
    }
}

extension RequestHead {
    var wantsJSON: Bool {
        path.hasPrefix("/api") || headers["accept"]?.hasPrefix("application/json") == true
    }
}

extension String {
    /// Safe as one part of a path or one value of a query.
    var urlEncoded: String {
        let safe = CharacterSet(charactersIn: "-_.").union(.alphanumerics)
        return addingPercentEncoding(withAllowedCharacters: safe) ?? ""
    }
}
