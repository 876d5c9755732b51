import TextFormats

/// A whole HTML document. `styles` and `scripts` name the assets that only this page needs.
struct PageDocument: View {
    private let title: String
    private let styles: [String]
    private let scripts: [String]
    private let content: Markup

    init(title: String, styles: [String] = [], scripts: [String] = [], @ViewBuilder content: () -> Markup) {
        self.title = title
        self.styles = styles
        self.scripts = scripts
        self.content = content()
    }

    var body: Markup {
        Markup.doctype
        HTML(.attribute("lang", "en")) {
            Head {
                Meta(.attribute("charset", "utf-8"))
                NamedMeta("viewport", "width=device-width, initial-scale=1, viewport-fit=cover")
                NamedMeta("color-scheme", "light dark")
                NamedMeta("theme-color", "#f6f4f1", media: "(prefers-color-scheme: light)")
                NamedMeta("theme-color", "#131211", media: "(prefers-color-scheme: dark)")
                NamedMeta("mobile-web-app-capable", "yes")
                Title { "\(title) · paincave" }
                appLinks
                assets
            }
            Body { content }
        }
    }

    @ViewBuilder private var appLinks: Markup {
        Link(.attribute("rel", "icon"), .href("/assets/app/icon.svg"))
        Link(.attribute("rel", "apple-touch-icon"), .href("/assets/app/icon-180.png"))
        Link(
            .attribute("rel", "manifest"),
            .href("/assets/app/paincave.webmanifest"),
            .attribute("crossorigin", "use-credentials")
        )
    }

    @ViewBuilder private var assets: Markup {
        for name in ["base", "parts", "charts"] + styles {
            Link(.attribute("rel", "stylesheet"), .href("/assets/css/\(name).css"))
        }
        Script(.flag("defer"), .src("/assets/js/too-old.js"))
        // A button that showed before its script had run would lose the tap.
        for name in ["app"] + scripts {
            Script(.type("module"), .attribute("blocking", "render"), .src("/assets/js/\(name).js"))
        }
    }
}

struct NamedMeta: View {
    private let name: String
    private let content: String
    private let media: String?

    init(_ name: String, _ content: String, media: String? = nil) {
        self.name = name
        self.content = content
        self.media = media
    }

    var body: Markup {
        Meta(.name(name), .attribute("content", content), .attribute("media", media))
    }
}

extension Markup {
    static let doctype: Markup = "<!doctype html>"
}
