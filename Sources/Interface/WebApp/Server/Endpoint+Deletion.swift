import Logbook
import Quantities

extension Endpoint {
    /// Deletes the thing at `list`/ID, and offers to bring it back.
    static func deletion<Kind>(
        in list: String,
        setDeleted: @escaping @Sendable (Logbook, _ isDeleted: Bool, Identifier<Kind>) throws -> Void
    ) -> Endpoint {
        .post("\(list)/:id/delete") { context in
            let id: Identifier<Kind> = context.id()
            let path = "\(list)/\(id.rawValue.urlEncoded)"
            let isUndo = context.form["undo"] != nil
            try setDeleted(context.logbook, !isUndo, id)
            if isUndo {
                return context.redirect(to: path)
            }
            return context.redirect(to: list, saying: Notice("Deleted.", undo: "\(path)/delete?undo=yes"))
        }
    }
}
