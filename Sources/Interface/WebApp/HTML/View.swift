import TextFormats

/// A part of a page. Text is escaped by construction: a `String` is a view that shows itself, never markup.
protocol View {
    @ViewBuilder var body: Markup { get }
}

extension Markup: View {
    var body: Markup { return self }
}

extension String: View {
    var body: Markup { return "\(self)" }
}

extension Optional: View where Wrapped: View {
    var body: Markup { return self?.body ?? "" }
}

extension Array: View where Element: View {
    var body: Markup { return ViewBuilder.buildArray(map(\.body)) }
}

/// Joins views in the order written, with no space between them. Every part becomes `Markup` at once, which keeps
/// types small and builds quick.
@resultBuilder
enum ViewBuilder {
    static func buildExpression(_ view: some View) -> Markup { view.body }

    static func buildBlock(_ parts: Markup...) -> Markup { buildArray(parts) }

    static func buildOptional(_ part: Markup?) -> Markup { part ?? "" }

    static func buildEither(first part: Markup) -> Markup { part }

    static func buildEither(second part: Markup) -> Markup { part }

    static func buildArray(_ parts: [Markup]) -> Markup { "\(parts)" }
}
