import People
import Plots
import Quantities
import TextFormats

struct FTPCard: View {
    /// What recent rides prove, if that is more than the rider's FTP.
    let suggestion: Watts?
    let history: FTPHistory
    let today: Day
    let units: UnitSystem

    var body: Markup {
        Card(title: "FTP") {
            if let suggestion {
                FTPSuggestion(ftp: suggestion)
            }
            ChangesByDate(
                title: "FTP", field: "ftp", charted: history.timeline.changes, values: history.dated.changes, unit: "W",
                today: today, units: units)
            if let starting = history.starting {
                StartingFTPForm(watts: starting.value)
            }
        }
    }
}

struct WeightCard: View {
    /// Oldest first.
    let kilograms: [ValueChange]
    let today: Day
    let units: UnitSystem

    var body: Markup {
        let values = kilograms.map { ValueChange(day: $0.day, value: units.weight(kilograms: $0.value)) }
        Card(title: "Weight") {
            ChangesByDate(
                title: "Weight",
                field: "weight",
                charted: values,
                values: values,
                unit: units.weightUnit,
                today: today,
                units: units
            )
        }
    }
}

private struct FTPSuggestion: View {
    let ftp: Watts

    var body: Markup {
        Div(.class("banner")) {
            Span {
                "Your recent rides show an FTP of at least "
                B { "\(ftp.value)\u{A0}W" }
                "."
            }
            PostButton("Use it", to: "/trends/ftp", values: ["ftp": String(ftp.value)], style: .primary)
        }
    }
}

private struct StartingFTPForm: View {
    let watts: Double

    var body: Markup {
        Details {
            DetailsSummary { "Correct your starting FTP" }
            Form(.posts(to: "/trends/ftp/starting"), .class("stack")) {
                MutedText("The first FTP that you gave serves for every ride that has no other. Those rides follow it.")
                Div(.class("fields")) {
                    NumberField(label: "Starting FTP", name: "ftp", value: watts, unit: "W")
                    SubmitButton("Correct it")
                }
            }
        }
    }
}

/// A chart of the values, and a way to add and remove them by date.
private struct ChangesByDate: View {
    private static let mostListed = 100

    let title: String
    /// The name of the form's field, and the end of the address that it posts to.
    let field: String
    let charted: [ValueChange]
    /// Those that can be removed.
    let values: [ValueChange]
    let unit: String
    let today: Day
    let units: UnitSystem

    var body: Markup {
        chart?.markup
        Details(.flag("open", if: charted.isEmpty)) {
            DetailsSummary { "Change it by date" }
            Stack {
                form
                UL(.class("rows")) {
                    for change in values.reversed().prefix(Self.mostListed) {
                        MeasurementRow(change: change, unit: unit, path: path)
                    }
                }
            }
        }
    }

    private var path: String { "/trends/\(field)" }

    private var chart: Chart? {
        SteppedChart.make("\(title) over time", charted, until: today, unit: unit)
    }

    private var form: Form {
        Form(.posts(to: path), .class("fields")) {
            TextField(
                label: title,
                name: field,
                unit: unit,
                attributes: [.attribute("inputmode", "decimal"), .flag("required")]
            )
            DayField(label: "From", day: today)
            HiddenField("units", units.rawValue)
            SubmitButton("Add")
        }
    }
}

private struct MeasurementRow: View {
    let change: ValueChange
    let unit: String
    let path: String

    var body: Markup {
        LI {
            Span(.class("grow")) {
                B { "\(Figure.exact(change.value, places: 1)) \(unit)" }
                " from \(change.day.text)"
            }
            PostButton("Remove", to: path, values: ["day": change.day.iso], style: [.icon, .quiet], icon: .bin)
        }
    }
}

extension MeasurementHistory {
    /// Oldest first.
    var changes: [ValueChange] { entries.map { ValueChange(day: $0.day, value: $0.value) } }
}
