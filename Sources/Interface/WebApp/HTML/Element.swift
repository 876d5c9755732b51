import TextFormats

protocol ElementName {
    static var name: Markup { get }
}

/// An element with an opening and a closing tag.
struct Element<Name: ElementName>: View {
    let body: Markup

    init(_ attributes: Attribute..., @ViewBuilder content: () -> Markup = { "" }) {
        body = element(Name.name, attributes: attributes, content: content())
    }
}

/// An element that holds nothing, and has no closing tag.
struct VoidElement<Name: ElementName>: View {
    let body: Markup

    init(_ attributes: Attribute...) {
        body = openingTag(Name.name, attributes: attributes)
    }
}

// Both stay out of line, so that each of a page's many elements costs the compiler one call.
@inline(never)
private func openingTag(_ name: Markup, attributes: [Attribute]) -> Markup {
    "<\(name)\(attributes.map(\.markup))>"
}

@inline(never)
private func element(_ name: Markup, attributes: [Attribute], content: Markup) -> Markup {
    "\(openingTag(name, attributes: attributes))\(content)</\(name)>"
}
