import Logbook
import PaincaveKit
import Testing

@testable import WebApp

@Suite struct AccessTests {
    private static let shortcutRoutes = [
        "GET /api/health/workouts", "POST /api/health/workouts/:id/logged", "POST /api/health/heart-rate",
    ]
    private static let pairingRoutes = ["GET /pair", "POST /pair", "GET /certificate"]

    private let site: Site

    init() throws {
        site = try Site()
    }

    /// The routes whose call, once dressed, is answered with any other status.
    private func routes(notRefusedWith status: Int, _ dress: (Call) -> Call) -> [String] {
        RouteTable.endpoints.filter { site.send(dress($0.bareCall)).status != status }.map(\.name)
    }

    @Test func anUnpairedScreenCanOnlyPair() throws {
        try site.paincave.listen(port: 0, onNetwork: true)
        #expect(routes(notRefusedWith: 401, \.fromPhone) == Self.pairingRoutes)
    }

    @Test func anUnpairedBrowserIsLedToThePairingPage() throws {
        try site.paincave.listen(port: 0, onNetwork: true)
        let call = Call.get("/history").fromPhone.with(header: "Accept", "text/html")
        #expect(site.send(call).location == "/pair")
    }

    @Test func aPairedScreenIsRefusedOnlyWhatIsTheShortcuts() throws {
        let pairing = try site.pairPhone()
        let refused = RouteTable.endpoints.filter { endpoint in
            // That one would shut the phone out of the rest.
            guard endpoint.name != "POST /settings/network" else { return false }
            return site.send(endpoint.bareCall.fromPhone.withCookies(of: pairing)).status == 401
        }
        #expect(refused.map(\.name) == Self.shortcutRoutes)
    }

    @Test func aShortcutsTokenOpensOnlyItsOwnRoutes() throws {
        try site.paincave.listen(port: 0, onNetwork: true)
        let authorization = try site.makeShortcutAuthorization()
        let open = routes(notRefusedWith: 401) { $0.fromPhone.with(header: "Authorization", authorization) }
        #expect(open == Self.pairingRoutes + Self.shortcutRoutes)
    }

    @Test func aHubThatIsClosedToTheNetworkRefusesEvenAPairedScreen() throws {
        let pairing = try site.pairPhone()
        try site.post("/settings/network", ["open": "no"])
        #expect(routes(notRefusedWith: 403) { $0.fromPhone.withCookies(of: pairing) } == [])
    }

    @Test func noRouteAnswersUnderAForeignName() {
        #expect(routes(notRefusedWith: 403) { $0.with(header: "Host", "elsewhere.example") } == [])
    }

    @Test(arguments: [
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
        ("Origin", "http://elsewhere.example"),
        ("Origin", "http://localhost:3000"),
        ("Origin", "null"),
    ])
    func anotherSiteMayPostNothing(header: String, value: String) {
        for endpoint in RouteTable.endpoints where endpoint.method != "GET" {
            let response = site.send(endpoint.bareCall.with(header: header, value))
            #expect(response.status == 403, "\(endpoint.name)")
            #expect(response.text.hasPrefix("Another site"), "\(endpoint.name)")
        }
    }

    @Test func ourOwnPageMayPost() throws {
        let call = Call.post("/settings", ["name": "Ada"])
            .with(header: "Sec-Fetch-Site", "same-origin")
            .with(header: "Origin", "http://localhost")
        try site.succeed(call)
        #expect(try site.logbook.person.name == "Ada")
    }

    @Test func aLinkFromAnotherSiteMakesTheHubAskNobody() throws {
        try site.succeed(Call.get("/routes/search", ["q": "Kallio"]).with(header: "Sec-Fetch-Site", "cross-site"))
        #expect(site.internet.requests.isEmpty)
    }

    @Test func oneCannotSeeAnothersRide() throws {
        let ride = try site.addRide(for: site.addPerson("Bo"))
        #expect(site.send(.get("/history/\(ride)")).status == 404)
    }

    @Test(arguments: ["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Via"])
    func aVisitorBehindAProxyOnThisComputerMustPair(header: String) throws {
        #expect(routes(notRefusedWith: 403) { $0.with(header: header, "127.0.0.1") } == [])
        try site.paincave.listen(port: 0, onNetwork: true)
        #expect(routes(notRefusedWith: 401) { $0.with(header: header, "127.0.0.1") } == Self.pairingRoutes)
    }

    @Test func theOldProtocolOfABareProxyIsRemoteToo() throws {
        try site.paincave.listen(port: 0, onNetwork: true)
        let open = routes(notRefusedWith: 401) { call in
            var call = call
            call.version = "HTTP/1.0"
            return call
        }
        #expect(open == Self.pairingRoutes)
    }

    @Test func aPairedScreenMayPostThroughAProxyThatServesHTTPS() throws {
        let call = try Call.post("/settings", ["name": "Ada"])
            .withCookies(of: site.pairPhone())
            .with(header: "X-Forwarded-Proto", "https")
        #expect(site.send(call.with(header: "Origin", "https://elsewhere.example")).status == 403)
        try site.succeed(call.with(header: "Origin", "https://localhost"))
        #expect(try site.logbook.person.name == "Ada")
    }
}
