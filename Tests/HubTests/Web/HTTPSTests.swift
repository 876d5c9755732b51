import Certificates
import Foundation
import Logbook
import PaincaveKit
import Seams
import TestSupport
import Testing

@testable import WebApp

@Suite struct HTTPSTests {
    private static let day = 86_400

    private let site: Site

    init() throws {
        site = try Site()
        try site.paincave.listen(port: 0, onNetwork: true)
    }

    private func certificates(as name: String = "shed.local") throws -> HubCertificates {
        try HubCertificates(of: site.logbook.household, localName: name, ownersFiles: nil, certifier: GnuTLS())
    }

    private func status(_ call: Call, cookiesOf response: Response) -> Int {
        site.send(call.withCookies(of: response)).status
    }

    // MARK: Certificates

    @Test func theServersCertificateRenewsItselfUnderTheSameRoot() throws {
        let certificates = try certificates()
        for _ in 0..<4 {
            site.clock.pass(seconds: 500 * Self.day)
            let facts = try GnuTLS().facts(of: certificates.current())
            #expect(facts.validity.contains(site.clock.unixTime))
            #expect(facts.validity.count <= 825 * Self.day)
            #expect(facts.hostNames == ["shed.local"])
        }
        #expect(try self.certificates().root?.pem == certificates.root?.pem)
    }

    @Test func aClockThatIsBackIn1970LeavesTheCertificateAlone() throws {
        site.clock.pass(seconds: 2000 * Self.day)
        let before = try certificates().current()
        site.clock.pass(seconds: -site.clock.unixTime)
        #expect(try certificates().current() == before)
    }

    @Test func aCertificateFromAClockThatRanAheadIsReplacedWhenItIsSetRight() throws {
        site.clock.pass(seconds: 4000 * Self.day)
        let certificates = try certificates()
        site.clock.pass(seconds: -3500 * Self.day)
        #expect(try GnuTLS().facts(of: certificates.current()).validity.contains(site.clock.unixTime))
    }

    @Test func anotherNameGetsAnotherRootAndTheOldOneIsKept() throws {
        let roots = try ["shed.local", "barn.local", "shed.local"].map { try certificates(as: $0).root?.pem }
        #expect(roots[0] != roots[1])
        #expect(roots[0] == roots[2])
    }

    @Test func aChangedNameIsExplainedWhileAPhoneIsSetUpForTheOldOne() throws {
        let screens = site.paincave.webApp.screens
        #expect(try !site.get("/settings").text.contains("old name back"))
        _ = try screens.pair(.init(code: screens.pairingCode(), screenName: "A", address: "", secureHost: "barn.local"))
        #expect(try site.get("/settings").text.contains("phones that were set up for barn.local"))
    }

    @Test func aKeyThatIsNotTheCertificatesIsRefused() throws {
        let mixed = try Credential(
            certificate: certificates().current().certificate, key: certificates(as: "a.local").current().key)
        #expect(refusal { try GnuTLS().facts(of: mixed) } == "The key does not belong to the certificate.")
    }

    // MARK: Tokens

    @Test func aPairingIsCarriedOverByATicketThatWorksOnce() throws {
        let plain = try site.pairPhone()
        #expect(plain.location == "/phone")
        let arrival = try site.arrivalOverHTTPS(ofPhonePairedBy: plain)
        let secure = site.send(arrival)
        #expect(secure.header("Set-Cookie")?.contains("; Secure") == true)
        #expect(status(Call.get("/history").fromPhone.overHTTPS, cookiesOf: secure) == 200)
        #expect(status(Call.get("/history").fromPhone, cookiesOf: plain) == 200)
        #expect(site.send(arrival).header("Set-Cookie") == nil)
        #expect(try site.paincave.webApp.screens.paired().count == 1)
    }

    @Test func aTicketIsNoGoodOverPlainHTTPOrAfterAMinute() throws {
        var arrival = try site.arrivalOverHTTPS(ofPhonePairedBy: site.pairPhone())
        arrival.cameOverTLS = false
        #expect(site.send(arrival).header("Set-Cookie") == nil)
        site.clock.pass(seconds: 60)
        #expect(site.send(arrival.overHTTPS).header("Set-Cookie") == nil)
    }

    @Test func aTokenGivenOverHTTPSIsRefusedWithoutIt() throws {
        let code = try site.paincave.webApp.screens.pairingCode()
        let paired = try site.succeed(Call.post("/pair", ["code": code]).fromPhone.overHTTPS)
        let token = try #require(paired.header("Set-Cookie")?.split { $0 == "=" || $0 == ";" }[1])
        for name in [AccessControl.screenCookie, AccessControl.secureScreenCookie] {
            let call = Call.get("/history").fromPhone.with(header: "Cookie", "\(name)=\(token)")
            #expect(site.send(call).status == 401)
            #expect(site.send(call.with(header: "X-Forwarded-Proto", "https")).status == 401)
            #expect(site.send(call.overHTTPS).status == 200)
        }
    }

    @Test func soIsAShortcutsToken() throws {
        let made = try site.succeed(Call.post("/settings/connections/shortcut").overHTTPS).json
        let call = Call.get("/api/health/workouts").fromPhone.with(header: "Authorization", made["reveal"].text ?? "")
        #expect(site.send(call).status == 401)
        #expect(site.send(call.overHTTPS).status == 200)
    }

    @Test func aRevokedPhoneCanOnlyPairOverEitherProtocol() throws {
        let plain = try site.pairPhone()
        let secure = try site.send(site.arrivalOverHTTPS(ofPhonePairedBy: plain))
        try site.post("/settings/screens/\(#require(try site.paincave.webApp.screens.paired().first).id)/revoke")
        for isSecure in [false, true] {
            let open = RouteTable.endpoints.filter { endpoint in
                let call = endpoint.bareCall.fromPhone
                return status(isSecure ? call.overHTTPS : call, cookiesOf: isSecure ? secure : plain) != 401
            }
            #expect(open.map(\.name) == ["GET /pair", "POST /pair", "GET /certificate"])
        }
    }
}

extension Site {
    /// The request with which that phone comes to the secure address.
    func arrivalOverHTTPS(ofPhonePairedBy pairing: Response) throws -> Call {
        let leaving = try succeed(Call.post("/phone/secure").fromPhone.withCookies(of: pairing))
        let address = try #require(leaving.location)
        let origin = "https://shed.local:\(FakeListener.port)"
        try #require(address.hasPrefix(origin))
        return Call.get(String(address.dropFirst(origin.count))).fromPhone.overHTTPS
    }
}

extension Visit {
    static let ofPhoneSetup: [Visit] = [
        Visit("GET /certificate") { site in
            #expect(site.send(.get("/certificate")).status == 404)
            try site.paincave.listen(port: 0, onNetwork: true)
            let text = try site.succeed(Call.get("/certificate").fromPhone).text
            #expect(text.hasPrefix("-----BEGIN CERTIFICATE-----"))
            #expect(!text.contains("KEY"))
        },
        Visit("GET /phone") { site in
            try site.paincave.listen(port: 0, onNetwork: true)
            let fingerprint = try #require(site.paincave.webApp.network.secure.running?.certificates.root?.fingerprint)
            #expect(try site.get("/phone", ["stage": "compare", "phone": "android"]).text.contains(fingerprint))
        },
        Visit("POST /phone/secure") { site in
            let arrival = try site.arrivalOverHTTPS(ofPhonePairedBy: site.pairPhone())
            #expect(arrival.path.hasPrefix("/pair?ticket="))
        },
    ]
}
