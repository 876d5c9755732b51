import People
import Quantities
import TextFormats

struct ProfileCard: View {
    private static let ftpReasonID = "ftp-reason"

    let person: Person
    let showsName: Bool
    /// Those that the person does.
    let sports: [Sport]

    var body: Markup {
        Card(title: "You") {
            Form(.posts(to: "/settings"), .flag("data-submits-itself")) {
                UnitsField(selected: person.units)
            }
            Form(.posts(to: "/settings"), .class("stack"), .flag("data-sends-changes"), .flag("data-draft")) {
                if showsName {
                    TextField(label: "Name", name: "name", value: person.name)
                }
                Div(.class("fields")) { numbers }
                if person.ftp != nil || !person.ergFTPs.isEmpty {
                    let before = person.ergFTPs.isEmpty ? person.ftp : nil
                    Div(.id(Self.ftpReasonID), .flag("hidden")) { FTPReasonField(before: before) }
                }
                HiddenField("weight_units", person.units.rawValue)
                TrainingField(selected: person.settings.training ?? .both)
                SelectField(
                    label: "The week begins on",
                    name: "week_start",
                    choices: Weekday.allCases.map { Choice(String($0.rawValue), $0.name) },
                    selected: String(person.weekStart.rawValue)
                )
                Actions {
                    SubmitButton("Save", style: .primary)
                }
            }
        }
    }

    @ViewBuilder private var numbers: Markup {
        let units = person.units
        let maximumHeartRate = person.settings.maximumHeartRate.map { Double($0) }
        let thresholdHeartRate = person.settings.thresholdHeartRate.map { Double($0) }
        let restingHeartRate = person.settings.restingHeartRate.map { Double($0) }
        NumberField(
            label: "FTP", name: "ftp", value: person.ftp.map { Double($0.value) }, unit: "W",
            reveals: person.ftp == nil ? nil : Self.ftpReasonID)
        for sport in sports where sport.isStroked {
            ergFTPField(in: sport)
        }
        NumberField(
            label: "Weight",
            name: "weight",
            value: person.weightKilograms.map(units.weight),
            unit: units.weightUnit
        )
        NumberField(label: "Max heart rate", name: "maximum_hr", value: maximumHeartRate, unit: "bpm")
        NumberField(label: "Threshold heart rate", name: "threshold_hr", value: thresholdHeartRate, unit: "bpm")
        NumberField(label: "Resting heart rate", name: "resting_hr", value: restingHeartRate, unit: "bpm")
    }

    /// A text field, because a pace has a colon.
    private func ergFTPField(in sport: Sport) -> TextField {
        let watts = person.chosenFTP(in: sport)?.watts.value
        let pace = watts.flatMap { ErgPace(watts: Double($0)) }
        return TextField(
            label: sport.ftpName,
            name: "ftp_\(sport.rawValue)",
            value: watts.map(String.init) ?? "",
            unit: pace.map { "W (\(Figure.clock($0.seconds.rounded())))" } ?? "W or pace",
            attributes: [.data("reveals", watts == nil ? nil : Self.ftpReasonID)]
        )
    }
}

/// Tells a change of FTP from a correction.
private struct FTPReasonField: View {
    /// Nil for someone who has several.
    let before: Watts?

    var body: Markup {
        RadioList(
            label: "Why the new FTP?",
            name: "ftp_was_mistaken",
            choices: [
                Choice("no", "My fitness has changed", detail: "It holds from today. Earlier rides stay as they are."),
                Choice(
                    "yes", "\(before?.description ?? "The old one") was a mistake",
                    detail: "The rides that have it get the new number too."),
            ]
        )
    }
}

struct UnitsField: View {
    let selected: UnitSystem

    var body: Markup {
        SegmentedField(
            label: "Units",
            name: "units",
            choices: [Choice(UnitSystem.metric.rawValue, "Metric"), Choice(UnitSystem.imperial.rawValue, "Imperial")],
            selected: [selected.rawValue]
        )
    }
}

struct TrainingField: View {
    let selected: Training

    var body: Markup {
        SegmentedField(
            label: "I train",
            name: "training",
            choices: [
                Choice(Training.bike.rawValue, "Bike"),
                Choice(Training.strength.rawValue, "Strength"),
                Choice(Training.both.rawValue, "Both"),
            ],
            selected: [selected.rawValue]
        )
    }
}
