import People
import Plots
import Quantities
import TextFormats

struct FTPCard: View {
    /// What recent rides prove, if that is more than the rider's FTP.
    let suggestion: Watts?
    let history: FTPHistory
    let sport: Sport
    let today: Day
    let units: UnitSystem

    var body: Markup {
        Card(title: sport.ftpName, id: "ftp") {
            if let suggestion {
                FTPSuggestion(ftp: suggestion, sport: sport)
            }
            ChangesByDate(
                title: sport.ftpName, field: "ftp", path: Paths.ftp(in: sport), charted: history.timeline.changes,
                values: history.dated.changes, unit: "W",
                today: today, units: units)
            if let starting = history.starting {
                StartingFTPForm(watts: starting.value, sport: sport)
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
                path: "/trends/weight",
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
    let sport: Sport

    var body: Markup {
        Div(.class("banner")) {
            Span {
                "Your recent \(sport.isStroked ? "sessions" : "rides") show an FTP of at least "
                B { "\(ftp.value)\u{A0}W" }
                "."
            }
            PostButton("Use it", to: Paths.ftp(in: sport), values: ["ftp": String(ftp.value)], style: .primary)
        }
    }
}

private struct StartingFTPForm: View {
    let watts: Double
    let sport: Sport

    var body: Markup {
        Details {
            DetailsSummary { "Correct your starting FTP" }
            Form(.posts(to: Paths.startingFTP(in: sport)), .class("stack")) {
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
    /// The name of the form's field.
    let field: String
    /// Where it posts to.
    let path: String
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
