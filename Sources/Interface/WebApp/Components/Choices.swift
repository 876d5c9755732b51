import TextFormats

/// One thing that can be picked: what the form sends for it, and what the person reads.
struct Choice {
    let value: String
    let text: String
    /// A line that explains it, where there is room for one.
    let detail: String

    init(_ value: String, _ text: String, detail: String = "") {
        self.value = value
        self.text = text
        self.detail = detail
    }
}

struct SelectField: View {
    let label: String
    let name: String
    let choices: [Choice]
    let selected: String?

    var body: Markup {
        Label(.class("field")) {
            Span { label }
            Select(.name(name)) {
                for choice in choices {
                    Option(.value(choice.value), .flag("selected", if: choice.value == selected)) { choice.text }
                }
            }
        }
    }
}

/// A row of joined buttons, of which one is chosen, or any number if `isMultiple`.
struct SegmentedField: View {
    let label: String
    let name: String
    let choices: [Choice]
    let selected: [String]
    var isMultiple = false

    var body: Markup {
        Fieldset(.class("field")) {
            Legend { label }
            Div(.class("choices")) {
                for choice in choices {
                    Label {
                        Input(
                            .type(isMultiple ? "checkbox" : "radio"),
                            .name(name),
                            .value(choice.value),
                            .flag("checked", if: selected.contains(choice.value))
                        )
                        Span { choice.text }
                    }
                }
            }
        }
    }
}

/// One of a few, each with the line that explains it. The first is chosen.
struct RadioList: View {
    let label: String
    let name: String
    let choices: [Choice]

    var body: Markup {
        Fieldset(.class("field")) {
            Legend { label }
            Div(.class("choices tall")) {
                for (index, choice) in choices.enumerated() {
                    Label {
                        Input(.type("radio"), .name(name), .value(choice.value), .flag("checked", if: index == 0))
                        Span {
                            B { choice.text }
                            Small { choice.detail }
                        }
                    }
                }
            }
        }
    }
}
