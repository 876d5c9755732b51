import TextFormats

/// A page's title, with a way back and the page's own buttons.
struct PageHeading: View {
    private let title: String
    private let subtitle: String
    private let backPath: String?
    private let actions: Markup

    init(_ title: String, subtitle: String = "", back: String? = nil, @ViewBuilder actions: () -> Markup = { "" }) {
        self.title = title
        self.subtitle = subtitle
        backPath = back
        self.actions = actions()
    }

    var body: Markup {
        Div(.class("heading")) {
            if let backPath {
                BackButton(path: backPath)
            }
            Div(.class("grow")) {
                H1 { title }
                if !subtitle.isEmpty {
                    MutedText(subtitle)
                }
            }
            Actions { actions }
        }
    }
}

struct Card: View {
    private let title: String
    private let id: String
    private let content: Markup

    init(title: String, id: String? = nil, @ViewBuilder content: () -> Markup) {
        self.title = title
        self.id = id ?? title.slug
        self.content = content()
    }

    var body: Markup {
        Section(.class("card"), .id(id)) {
            H2 { title }
            content
        }
    }
}

/// A row of buttons.
struct Actions: View {
    let content: Markup

    init(@ViewBuilder content: () -> Markup) {
        self.content = content()
    }

    var body: Markup {
        Div(.class("actions")) { content }
    }
}

/// One thing under another, evenly spaced.
struct Stack: View {
    let content: Markup

    init(@ViewBuilder content: () -> Markup) {
        self.content = content()
    }

    var body: Markup {
        Div(.class("stack")) { content }
    }
}

/// Opened by a button whose `data-opens` is its id.
struct Sheet: View {
    let title: String
    let id: String
    let content: Markup

    init(title: String, id: String, @ViewBuilder content: () -> Markup) {
        self.title = title
        self.id = id
        self.content = content()
    }

    var body: Markup {
        Dialog(.id(id), .ariaLabel(title)) {
            Div(.class("heading")) {
                H2(.class("grow")) { title }
                CloseButton()
            }
            Stack { content }
        }
    }
}

/// Says what to do next where there is nothing to show yet.
struct EmptyState: View {
    private let title: String
    private let advice: String
    private let actions: Markup

    init(_ title: String, advice: String, @ViewBuilder actions: () -> Markup = { "" }) {
        self.title = title
        self.advice = advice
        self.actions = actions()
    }

    var body: Markup {
        Div(.class("empty")) {
            H2 { title }
            P { advice }
            Actions { actions }
        }
    }
}

/// Its content is fetched again from `path` every second while the page is in view.
struct LiveRegion: View {
    let path: String
    let content: Markup

    init(path: String, @ViewBuilder content: () -> Markup) {
        self.path = path
        self.content = content()
    }

    var body: Markup {
        Div(.class("stack"), .data("live", path)) { content }
    }
}

/// What to do, in order.
struct NumberedSteps: View {
    private let steps: [String]

    init(_ steps: String...) {
        self.steps = steps
    }

    var body: Markup {
        OL(.class("numbered")) {
            for step in steps {
                LI { step }
            }
        }
    }
}
