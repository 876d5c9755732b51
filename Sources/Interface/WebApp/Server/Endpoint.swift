import HTTPServer
import TextFormats
import TrainingStore

struct Endpoint: Sendable {
    typealias Handler = @Sendable (RequestContext) throws -> Response

    enum Access { case pairedScreens, anyone, shortcut }

    static let formBytes = 64_000

    let method: String
    /// A part that begins with ":" takes any text.
    let pattern: String
    var access = Access.pairedScreens
    var mostBytes = formBytes
    /// The body goes to a file, not to memory.
    var isUpload = false
    let handler: Handler

    static func get(_ pattern: String, for access: Access = .pairedScreens, _ handler: @escaping Handler) -> Endpoint {
        Endpoint(method: "GET", pattern: pattern, access: access, handler: handler)
    }

    static func post(
        _ pattern: String, for access: Access = .pairedScreens, mostBytes: Int = formBytes, _ handler: @escaping Handler
    ) -> Endpoint {
        Endpoint(method: "POST", pattern: pattern, access: access, mostBytes: mostBytes, handler: handler)
    }

    static func upload(_ pattern: String, mostBytes: Int, _ handler: @escaping Handler) -> Endpoint {
        Endpoint(method: "POST", pattern: pattern, mostBytes: mostBytes, isUpload: true, handler: handler)
    }

    /// Deletes the thing at `list`/ID, and offers to bring it back.
    static func deletion(
        in list: String,
        _ set: @escaping @Sendable (Store) -> (_ id: String, _ isDeleted: Bool, _ person: Int) throws -> Void
    ) -> Endpoint {
        .post(list + "/:id/delete") { context in
            let (path, isUndo) = ("\(list)/\(context["id"].urlEncoded)", context.form["undo"] != nil)
            try set(context.store)(context["id"], !isUndo, context.person.id)
            return isUndo
                ? context.redirect(to: path)
                : context.redirect(to: list, saying: Notice("Deleted.", undo: path + "/delete?undo=yes"))
        }
    }

    var json: JSON { ["method": method, "path": pattern, "body_limit_bytes": mostBytes] }

    /// Nil if the path is not this route's.
    func parameters(in path: String) -> [String: String]? {
        let (wanted, given) = (pattern.utf8.split(separator: 0x2F), path.utf8.split(separator: 0x2F))
        guard wanted.count == given.count else { return nil }
        var parameters: [String: String] = [:]
        for (part, text) in zip(wanted, given) {
            if part.first == UInt8(ascii: ":") {
                parameters[String(decoding: part.dropFirst(), as: UTF8.self)] = String(decoding: text, as: UTF8.self)
            } else if !part.elementsEqual(text) {
                return nil
            }
        }
        return parameters
    }
}
