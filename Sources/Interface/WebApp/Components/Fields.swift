import Quantities
import TextFormats

struct HiddenField: View {
    private let name: String
    private let value: String

    init(_ name: String, _ value: String) {
        self.name = name
        self.value = value
    }

    var body: Markup {
        Input(.type("hidden"), .name(name), .value(value))
    }
}

struct TextField: View {
    let label: String
    let name: String
    var value = ""
    var unit = ""
    var hint = ""
    var attributes: [Attribute] = []

    var body: Markup {
        Label(.class("field")) {
            Span {
                label
                if !unit.isEmpty {
                    " "
                    Small { unit }
                }
            }
            Input(.name(name), .value(value), .attribute("autocomplete", "off"), .all(attributes))
            if !hint.isEmpty {
                Small { hint }
            }
        }
    }
}

/// A text field, because a field of type number refuses a decimal comma and a typed unit.
struct NumberField: View {
    let label: String
    let name: String
    let value: Double?
    var unit = ""
    var hint = ""
    /// The id of a hidden element, which is shown once the value is changed.
    var reveals: String?

    var body: Markup {
        TextField(
            label: label,
            name: name,
            value: value?.rounded(places: 1).json.text ?? "",
            unit: unit,
            hint: hint,
            attributes: [.attribute("inputmode", "decimal"), .data("reveals", reveals)]
        )
    }
}

/// The form's field "day".
struct DayField: View {
    let label: String
    let day: Day

    var body: Markup {
        TextField(label: label, name: "day", value: day.iso, attributes: [.type("date"), .flag("required")])
    }
}
