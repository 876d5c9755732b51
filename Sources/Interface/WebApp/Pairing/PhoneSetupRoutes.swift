import HTTPMessages
import Logbook
import Quantities

/// Takes a paired phone from plain HTTP to HTTPS, and from there to its home screen.
enum PhoneSetupRoutes {
    static let path = "/phone"

    static let routes: [Endpoint] = [
        .getWithoutHistory("/certificate", certificate).open(to: .anyone),
        .get(path, showSetup),
        .post("\(path)/secure", leaveForHTTPS),
    ]

    private static func certificate(_ request: AdmittedRequest) -> Response {
        // The set-up's page asks for it from the plain address, to see whether any answer comes.
        rootFile(for: request).with("Cross-Origin-Resource-Policy", "cross-origin")
    }

    /// An iPhone offers to install what has this type. Android must be given a file to keep.
    private static func rootFile(for request: AdmittedRequest) -> Response {
        guard let root = request.app.network.secure.running?.certificates.root else {
            return .text("This paincave serves with no certificate of its own.", status: 404)
        }
        let bytes = Response.Body.bytes(Array(root.pem.utf8))
        guard request.form.has("download") else { return Response(type: "application/x-x509-ca-cert", body: bytes) }
        return Response(type: "application/octet-stream", body: bytes).saved(as: "paincave.crt")
    }

    private static func showSetup(_ context: RequestContext) throws -> Response {
        let secure = context.app.network.secure
        let head = context.request.head
        let page = try PhoneSetupPage(
            phone: context.form.choice("phone") ?? PhoneKind(agent: head.headers["user-agent"] ?? "") ?? .iPhone,
            stage: stage(in: context),
            running: secure.running,
            failure: secure.failure
        )
        let response = context.page("Set up this phone", in: .settings, styles: ["phone"], scripts: ["phone"]) { page }
        // Its script tries the secure address until the phone trusts it.
        return secure.running.map { response.mayConnect(to: $0.address) } ?? response
    }

    private static func stage(in context: RequestContext) throws -> PhoneSetupPage.Stage {
        guard !context.request.head.isSecure else { return .homeScreen }
        // The owner's own certificate is trusted already.
        guard context.app.network.secure.running?.certificates.root != nil else { return .trust }
        guard let asked: PhoneSetupPage.Stage = try context.form.choice("stage"), asked != .homeScreen else {
            return .get
        }
        return asked
    }

    /// The other address is another site to the browser, so the pairing goes there as a ticket that works once.
    private static func leaveForHTTPS(_ context: RequestContext) throws -> Response {
        guard let running = context.app.network.secure.running else { throw Problem("HTTPS is not running.") }
        guard case .screen(let screen) = context.request.caller else {
            return context.redirect(to: running.address + path)
        }
        let ticket = try context.app.screens.ticketToHTTPS(for: screen)
        return context.redirect(to: "\(running.address)/pair?ticket=\(ticket)&person=\(context.person.id)")
    }

    /// A ticket that is no good leads on all the same: to the set-up if the phone has used it, or else to pairing.
    static func arrive(_ request: AdmittedRequest, with ticket: String) throws -> Response {
        guard request.head.isSecure,
            let token = try request.app.screens.secureToken(forTicket: ticket, at: request.head.hostName)
        else { return .seeOther(path) }

        let arrived = Response.seeOther(path).withScreenToken(token, isSecure: true)
        guard let person = request.form["person"].flatMap({ Int($0) }) else { return arrived }
        return arrived.withCookie(AdmittedRequest.personCookie, String(person), isForScripts: true)
    }
}

enum PhoneKind: String {
    case iPhone = "iphone"
    case android

    /// Nil for a TV, whose `User-Agent` may name Android too, and for a computer.
    init?(agent: String) {
        if agent.contains("iPhone") || agent.contains("iPad") {
            self = .iPhone
        } else if agent.contains("Android"), agent.contains("Mobile") {
            self = .android
        } else {
            return nil
        }
    }
}
