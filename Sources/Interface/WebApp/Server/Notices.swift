import Synchronization
import TextFormats
import TrainingStore

/// What the next page says about the thing just done.
struct Notice: Sendable {
    let text: String
    /// Posting here takes it back.
    var undo: String?

    init(_ text: String, undo: String? = nil) {
        self.text = text
        self.undo = undo
    }

    var markup: Markup {
        "<div class=\"toast\" role=\"status\"><span>\(text)</span>\(undo.map { Widget.action("Undo", posting: $0) })</div>"
    }
}

/// Held here and named by a cookie, so that no link can put words or buttons on a page.
final class Notices: Sendable {
    static let cookie = "paincave_notice"

    private let waiting = Mutex<[(id: String, notice: Notice)]>([])

    func add(_ notice: Notice) -> String {
        let id = randomID()
        waiting.withLock { $0 = $0.suffix(50) + [(id, notice)] }
        return id
    }

    func take(_ id: String?) -> Notice? {
        waiting.withLock { waiting in waiting.firstIndex { $0.id == id }.map { waiting.remove(at: $0).notice } }
    }
}
