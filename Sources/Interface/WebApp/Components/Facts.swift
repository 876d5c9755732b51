import Quantities
import TextFormats

/// A paragraph of lesser weight.
struct MutedText: View {
    private let text: String

    init(_ text: String) {
        self.text = text
    }

    var body: Markup {
        P(.class("muted")) { text }
    }
}

struct Tag: View {
    enum Tone: String { case good, bad }

    private let text: String
    private let tone: Tone?

    init(_ text: String, tone: Tone? = nil) {
        self.text = text
        self.tone = tone
    }

    var body: Markup {
        Span(.class("tag", tone?.rawValue)) { text }
    }
}

/// Large figures in a row. It holds `Stat`s.
struct Stats: View {
    let content: Markup

    init(@ViewBuilder content: () -> Markup) {
        self.content = content()
    }

    var body: Markup {
        DL(.class("stats")) { content }
    }
}

struct Stat: View {
    let label: String
    let value: String
    let unit: String

    init(_ label: String, _ value: String, unit: String = "") {
        self.label = label
        self.value = value
        self.unit = unit
    }

    var body: Markup {
        Div {
            DT { label }
            DD {
                value
                if value != Figure.dash, !unit.isEmpty {
                    " "
                    Small { unit }
                }
            }
        }
    }
}

/// Scrolls sideways where it does not fit. It holds `TR`s.
struct DataTable: View {
    let label: String
    let headings: [String]
    let rows: Markup

    init(label: String, headings: [String], @ViewBuilder rows: () -> Markup) {
        self.label = label
        self.headings = headings
        self.rows = rows()
    }

    var body: Markup {
        Div(.class("table"), .attribute("tabindex", "0"), .role("region"), .ariaLabel(label)) {
            Table {
                THead {
                    TR {
                        for heading in headings {
                            TH { heading }
                        }
                    }
                }
                TBody { rows }
            }
        }
    }
}

/// Names a chart's colours. It holds `LegendEntry`s.
struct ChartLegend: View {
    let content: Markup

    init(@ViewBuilder content: () -> Markup) {
        self.content = content()
    }

    var body: Markup {
        P(.class("legend")) { content }
    }
}

struct LegendEntry: View {
    let name: String
    let colour: String

    var body: Markup {
        Span {
            Span(.class("swatch", colour))
            name
        }
    }
}
