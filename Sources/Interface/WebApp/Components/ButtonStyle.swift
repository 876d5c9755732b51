/// The classes that change how a button looks.
struct ButtonStyle: OptionSet {
    /// Shows the icon alone. The label is kept for screen readers.
    static let icon = ButtonStyle(rawValue: 1 << 0)
    static let primary = ButtonStyle(rawValue: 1 << 1)
    static let quiet = ButtonStyle(rawValue: 1 << 2)
    static let danger = ButtonStyle(rawValue: 1 << 3)
    static let chosen = ButtonStyle(rawValue: 1 << 4)
    static let starred = ButtonStyle(rawValue: 1 << 5)

    private static let names: [(style: ButtonStyle, className: String)] = [
        (.icon, "icon"),
        (.primary, "primary"),
        (.quiet, "quiet"),
        (.danger, "danger"),
        (.chosen, "chosen"),
        (.starred, "starred"),
    ]

    let rawValue: Int

    var classNames: String {
        Self.names.filter { contains($0.style) }.map(\.className).joined(separator: " ")
    }
}

extension Attribute {
    /// The classes of a button, and any more that the page's own styles need.
    static func button(_ style: ButtonStyle = [], _ moreClasses: String? = nil) -> Attribute {
        .class("button", style.classNames, moreClasses)
    }
}
