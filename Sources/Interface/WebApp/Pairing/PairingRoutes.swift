import HTTPMessages
import Logbook
import Quantities

/// The one page that an unknown screen sees.
enum PairingRoutes {
    static let routes: [Endpoint] = [
        .getWithoutHistory("/pair", page).open(to: .anyone),
        .postWithoutHistory("/pair", pair).open(to: .anyone).taking(.form, mostBytes: 1000),
    ]

    /// By a word in the browser's `User-Agent`. The first that fits wins, because a TV's may name Android too.
    private static let screenNames: KeyValuePairs = [
        "TV": "TV",
        "iPhone": "iPhone",
        "iPad": "iPad",
        "Android": "Android",
        "Mac": "Mac or iPad",
        "Windows": "Windows",
    ]

    private static func page(_ request: AdmittedRequest) throws -> Response {
        if let ticket = request.form["ticket"] {
            return try PhoneSetupRoutes.arrive(request, with: ticket)
        }
        let isPaired = request.app.accessControl.isPaired(request.head)
        return PairingPage(code: request.form["code"] ?? "", isPaired: isPaired).response(status: 200)
    }

    private static func pair(_ request: AdmittedRequest) throws -> Response {
        let command = Screens.Pair(
            code: (request.form["code"] ?? "").filter(\.isNumber),
            screenName: screenName(forAgent: request.head.headers["user-agent"] ?? ""),
            address: request.head.peer,
            secureHost: request.head.isSecure ? request.head.hostName : nil
        )
        do {
            let token = try request.app.screens.pair(command)
            return request.redirect(to: firstPage(for: request)).withScreenToken(token, isSecure: request.head.isSecure)
        } catch Screens.PairingError.wrongCode {
            return PairingPage(complaint: "That code is wrong, used or too old. Get a new one.").response(status: 403)
        } catch Screens.PairingError.tooManyGuesses {
            return PairingPage(complaint: "Too many wrong codes. Wait ten minutes, then try again.").response(
                status: 429
            )
        }
    }

    /// A phone is offered the way to HTTPS.
    private static func firstPage(for request: AdmittedRequest) -> String {
        let isPhone = PhoneKind(agent: request.head.headers["user-agent"] ?? "") != nil
        let canBeSetUp = request.app.network.secure.running != nil && !request.head.isSecure
        return isPhone && canBeSetUp ? PhoneSetupRoutes.path : "/"
    }

    private static func screenName(forAgent agent: String) -> String {
        screenNames.first { agent.contains($0.key) }?.value ?? "Screen"
    }
}
