import HTTPMessages
import Quantities
import Synchronization
import TextFormats

/// What the next page says about the thing just done.
struct Notice: View, Sendable {
    private let text: String
    /// Posting here takes it back.
    private let undoPath: String?

    init(_ text: String, undo: String? = nil) {
        self.text = text
        undoPath = undo
    }

    var body: Markup {
        Div(.class("toast"), .role("status")) {
            Span { text }
            if let undoPath {
                PostButton("Undo", to: undoPath)
            }
        }
    }
}

/// Held here and named by a cookie, so that no link can put words or buttons on a page.
final class Notices: Sendable {
    private struct Waiting {
        let key: String
        let notice: Notice
    }

    private static let cookie = "paincave_notice"
    private static let cookieSeconds = 60
    private static let mostWaiting = 50

    private let waiting = Mutex<[Waiting]>([])

    func attach(_ notice: Notice, to response: Response) -> Response {
        let key = String.random(length: 12)
        waiting.withLock { waiting in
            waiting = waiting.suffix(Self.mostWaiting) + [Waiting(key: key, notice: notice)]
        }
        return response.withCookie(Self.cookie, key, seconds: Self.cookieSeconds)
    }

    /// Each is shown once.
    func take(for head: RequestHead) -> Notice? {
        let key = head.cookie(Self.cookie)
        return waiting.withLock { waiting in
            guard let index = waiting.firstIndex(where: { $0.key == key }) else { return nil }
            return waiting.remove(at: index).notice
        }
    }
}
