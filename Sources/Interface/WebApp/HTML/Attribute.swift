import TextFormats

/// One attribute of an element. Its name is a literal and its value is escaped. A nil value leaves it out.
struct Attribute {
    let markup: Markup

    static func attribute(_ name: StaticString, _ value: String?) -> Attribute {
        guard let value else { return Attribute(markup: "") }
        return Attribute(markup: " \(Markup(stringLiteral: name))=\"\(value)\"")
    }

    /// An attribute that says yes by being there, such as `checked`.
    static func flag(_ name: StaticString, if isSet: Bool = true) -> Attribute {
        guard isSet else { return Attribute(markup: "") }
        return Attribute(markup: " \(Markup(stringLiteral: name))")
    }

    /// For a view that passes its caller's attributes on.
    static func all(_ attributes: [Attribute]) -> Attribute {
        Attribute(markup: "\(attributes.map(\.markup))")
    }

    /// Nil and empty names are left out.
    static func `class`(_ names: String?...) -> Attribute {
        let given = names.compactMap { $0 }.filter { !$0.isEmpty }
        return attribute("class", given.isEmpty ? nil : given.joined(separator: " "))
    }

    static func data(_ name: StaticString, _ value: String?) -> Attribute {
        guard let value else { return Attribute(markup: "") }
        return Attribute(markup: " data-\(Markup(stringLiteral: name))=\"\(value)\"")
    }

    static func action(_ path: String) -> Attribute { attribute("action", path) }
    static func href(_ address: String) -> Attribute { attribute("href", address) }
    static func id(_ id: String?) -> Attribute { attribute("id", id) }
    static func name(_ name: String) -> Attribute { attribute("name", name) }
    static func role(_ role: String) -> Attribute { attribute("role", role) }
    static func src(_ address: String) -> Attribute { attribute("src", address) }
    static func title(_ text: String) -> Attribute { attribute("title", text) }
    static func type(_ type: String) -> Attribute { attribute("type", type) }
    static func value(_ value: String) -> Attribute { attribute("value", value) }

    static func ariaLabel(_ text: String) -> Attribute { attribute("aria-label", text) }

    static func ariaCurrent(_ kind: String, if isCurrent: Bool) -> Attribute {
        attribute("aria-current", isCurrent ? kind : nil)
    }

    /// Makes a form post to that path.
    static func posts(to path: String) -> Attribute {
        all([attribute("method", "post"), action(path)])
    }
}
