import HTTPServer
import Synchronization
import TrainingStore

/// Decides who may ask anything at all: this computer, and screens that have been paired.
final class AccessControl: Sendable {
    enum Verdict {
        /// With the paired screen's id.
        case admitted(screen: String?)
        /// By a person's own token.
        case shortcut(person: Int)
        case refused(Response)
    }

    static let cookie = "paincave_screen"

    private let secrets: Secrets
    private let streams = Mutex<[(screen: String, stream: Weak)]>([])

    private struct Weak: Sendable { weak var stream: EventStream? }

    init(secrets: Secrets) { self.secrets = secrets }

    func check(_ head: RequestHead, access: Endpoint.Access, isNetworkOpen: Bool) -> Verdict {
        guard Self.isOurs(host: head.headers["host"] ?? ""), isNetworkOpen else {
            return .refused(
                .text("paincave does not answer at that address. Use the one that it printed.", status: 403))
        }
        guard ["GET", "HEAD"].contains(head.method) || !Self.isCrossSite(head) else {
            return .refused(.text("Another site may not change anything in paincave.", status: 403))
        }
        if access == .shortcut, let token = head.headers["authorization"]?.split(separator: " ").last,
            let person = try? secrets.person(withShortcutToken: String(token))
        {
            return .shortcut(person: person)
        }
        guard access != .shortcut else {
            return .refused(.text("This needs the Shortcut's token. Make one in the settings.", status: 401))
        }
        if head.isFromThisComputer || access == .anyone { return .admitted(screen: nil) }
        if let token = head.cookies[Self.cookie], let screen = try? secrets.screenID(forToken: token) {
            return .admitted(screen: screen)
        }
        guard head.method == "GET", head.headers["accept"]?.contains("text/html") == true else {
            return .refused(.text("This screen is not paired. Open /pair.", status: 401))
        }
        return .refused(.text("See /pair", status: 303).with("Location", "/pair"))
    }

    /// So that revoking the screen can cut the stream off.
    func watch(_ stream: EventStream, of screen: String?) {
        guard let screen else { return }
        streams.withLock { $0 = $0.filter { $0.stream.stream != nil } + [(screen, Weak(stream: stream))] }
    }

    /// With no screen named, those of every screen on the network.
    func closeStreams(of screen: String? = nil) {
        let closing = streams.withLock {
            $0.filter { screen == nil || $0.screen == screen }.compactMap(\.stream.stream)
        }
        for stream in closing { stream.close() }
    }

    /// A foreign name that points here is how a web page would get round the browser's own checks.
    private static func isOurs(host: String) -> Bool {
        let name = String(host.lowercased().prefix { $0 != ":" })
        if ["localhost", "127.0.0.1"].contains(name) { return true }
        return [Network.hostName, Network.hostName + ".local"].contains(name) || Network.addresses.contains(name)
    }

    /// Browsers always say where a write comes from; programs such as curl say nothing, and are no other site.
    private static func isCrossSite(_ head: RequestHead) -> Bool {
        if let site = head.headers["sec-fetch-site"], site != "same-origin", site != "none" { return true }
        return head.headers["origin"].map { $0.lowercased() != "http://" + (head.headers["host"] ?? "").lowercased() }
            ?? false
    }
}
