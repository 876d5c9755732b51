import HTTPMessages
import Logbook
import Quantities
import Synchronization

/// Who is asking.
enum Caller: Sendable {
    /// This computer, or anyone at an address that is open to all.
    case unpaired
    case screen(ScreenID)
    /// By that person's own token.
    case shortcut(PersonUID)
}

/// These are answered in plain text, because a stranger is given no page.
enum AccessRefusal: Error {
    case wrongAddress
    case closedToOtherScreens
    case otherSite
    case needsShortcutToken
    case notPaired(wantsPage: Bool)

    var response: Response {
        switch self {
        case .wrongAddress: .text("paincave does not answer at that address. Use the one that it printed.", status: 403)
        case .closedToOtherScreens: .text("paincave is closed to other screens. Open it in its settings.", status: 403)
        case .otherSite: .text("Another site may not change anything in paincave.", status: 403)
        case .needsShortcutToken: .text("This needs the Shortcut's token. Make one in the settings.", status: 401)
        case .notPaired(wantsPage: true): .seeOther("/pair")
        case .notPaired(wantsPage: false): .text("This screen is not paired. Open /pair.", status: 401)
        }
    }
}

/// Decides who may ask anything at all: this computer, and screens that have been paired.
final class AccessControl: Sendable {
    private struct OpenStream: Sendable {
        /// Nil on this computer.
        let screen: ScreenID?
        weak var stream: EventStream?
    }

    static let screenCookie = "paincave_screen"
    /// Browsers send a cookie with this prefix over HTTPS alone, and let no plain page set it.
    static let secureScreenCookie = "__Host-paincave_screen"

    private let screens: Screens
    private let network: NetworkAccess
    private let streams = Mutex<[OpenStream]>([])

    init(screens: Screens, network: NetworkAccess) {
        self.screens = screens
        self.network = network
    }

    /// Throws an `AccessRefusal` for anyone who may not ask.
    func identifyCaller(of head: RequestHead, access: Endpoint.Access) throws -> Caller {
        guard isOurHost(head) else { throw AccessRefusal.wrongAddress }
        guard head.isFromThisComputer || network.isOpen else { throw AccessRefusal.closedToOtherScreens }
        let isReading = head.method == "GET" || head.method == "HEAD"
        guard isReading || !Self.isFromOtherSite(head) else { throw AccessRefusal.otherSite }
        switch access {
        case .anyone: return .unpaired
        case .shortcut: return try shortcutCaller(of: head)
        case .pairedScreens: return try head.isFromThisComputer ? .unpaired : pairedScreen(of: head)
        }
    }

    func isPaired(_ head: RequestHead) -> Bool {
        (try? pairedScreen(of: head)) != nil
    }

    // MARK: Streams, which outlast the check of their request

    func watch(_ stream: EventStream, of caller: Caller) {
        var screen: ScreenID?
        if case .screen(let id) = caller {
            screen = id
        }
        streams.withLock { streams in
            streams.removeAll { $0.stream == nil }
            streams.append(OpenStream(screen: screen, stream: stream))
        }
    }

    func closeStreams(of screen: ScreenID) {
        closeStreams { $0.screen == screen }
    }

    func closeStreamsOfOtherScreens() {
        closeStreams { $0.screen != nil }
    }

    func closeAllStreams() {
        closeStreams { _ in true }
    }

    private func closeStreams(where isChosen: (OpenStream) -> Bool) {
        let closing = streams.withLock { $0.filter(isChosen).compactMap(\.stream) }
        for stream in closing {
            stream.close()
        }
    }

    // MARK: Checks

    private func shortcutCaller(of head: RequestHead) throws -> Caller {
        guard let token = head.headers["authorization"]?.split(separator: " ").last,
            let owner = try screens.owner(ofShortcutToken: String(token), overHTTPS: head.isSecure)
        else { throw AccessRefusal.needsShortcutToken }
        return .shortcut(owner)
    }

    private func pairedScreen(of head: RequestHead) throws -> Caller {
        for token in [Self.secureScreenCookie, Self.screenCookie].compactMap(head.cookie) {
            if let screen = try screens.screen(withToken: token, overHTTPS: head.isSecure) {
                return .screen(screen)
            }
        }
        let wantsPage = head.method == "GET" && head.headers["accept"]?.contains("text/html") == true
        throw AccessRefusal.notPaired(wantsPage: wantsPage)
    }

    /// A foreign name that points here is how a web page would get round the browser's own checks.
    private func isOurHost(_ head: RequestHead) -> Bool {
        let host = head.hostName
        return host == "localhost" || host == "127.0.0.1" || network.isOwnName(host)
    }

    /// Browsers always say where a write comes from; programs such as curl say nothing, and are no other site.
    private static func isFromOtherSite(_ head: RequestHead) -> Bool {
        if let site = head.headers["sec-fetch-site"], site != "same-origin", site != "none" {
            return true
        }
        guard let origin = head.headers["origin"] else { return false }
        // A proxy may serve the pages over HTTPS. No page of another site can set this header.
        let scheme = head.cameOverTLS ? "https" : head.headers["x-forwarded-proto"] ?? "http"
        let ownOrigin = scheme + "://" + (head.headers["host"] ?? "")
        return origin.lowercased() != ownOrigin.lowercased()
    }
}
