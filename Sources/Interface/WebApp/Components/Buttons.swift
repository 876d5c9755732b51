import TextFormats

/// A button that posts its values to a path.
struct PostButton: View {
    private let label: String
    private let path: String
    private let values: KeyValuePairs<String, String>
    private let style: ButtonStyle
    private let icon: Icon?

    init(
        _ label: String,
        to path: String,
        values: KeyValuePairs<String, String> = [:],
        style: ButtonStyle = [],
        icon: Icon? = nil
    ) {
        self.label = label
        self.path = path
        self.values = values
        self.style = style
        self.icon = icon
    }

    var body: Markup {
        Form(.posts(to: path), .class("inline")) {
            for (name, value) in values {
                HiddenField(name, value)
            }
            Button(.button(style)) {
                icon
                if style.contains(.icon) {
                    Span(.class("unseen")) { label }
                } else {
                    label
                }
            }
        }
    }
}

/// A link that looks like a button.
struct LinkButton: View {
    private let label: String
    private let path: String
    private let style: ButtonStyle
    private let icon: Icon?

    init(_ label: String, to path: String, style: ButtonStyle = [], icon: Icon? = nil) {
        self.label = label
        self.path = path
        self.style = style
        self.icon = icon
    }

    var body: Markup {
        A(.button(style), .href(path)) {
            icon
            label
        }
    }
}

struct DownloadButton: View {
    private let label: String
    private let path: String
    private let style: ButtonStyle

    init(_ label: String, from path: String, style: ButtonStyle = []) {
        self.label = label
        self.path = path
        self.style = style
    }

    var body: Markup {
        A(.button(style), .href(path), .flag("download")) {
            Icon.download
            label
        }
    }
}

/// Sends the form that it stands in.
struct SubmitButton: View {
    private let label: String
    private let style: ButtonStyle

    init(_ label: String, style: ButtonStyle = []) {
        self.label = label
        self.style = style
    }

    var body: Markup {
        Button(.button(style)) { label }
    }
}

struct BackButton: View {
    let path: String

    var body: Markup {
        A(.button([.icon, .quiet]), .href(path), .ariaLabel("Back")) { Icon.left }
    }
}

/// Closes the dialog that it stands in.
struct CloseButton: View {
    var body: Markup {
        Button(.button([.icon, .quiet]), .flag("data-closes"), .ariaLabel("Close")) { Icon.close }
    }
}

/// Previous and Next. `path` ends with "?" or "&", ready for the page's number.
struct Pager: View {
    let path: String
    let page: Int
    let hasMore: Bool

    var body: Markup {
        Div(.class("actions centred")) {
            if page > 1 {
                LinkButton("Previous", to: "\(path)page=\(page - 1)")
            }
            if hasMore {
                LinkButton("Next", to: "\(path)page=\(page + 1)")
            }
        }
    }
}
