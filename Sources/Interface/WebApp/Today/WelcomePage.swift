import Exchange
import Quantities
import TextFormats

/// The few questions that a new person is asked.
struct WelcomePage: View {
    private static let ftpHint =
        "The power that you can hold for an hour. If you do not know it, leave it empty and ride the Ramp Test."

    let ftp: Watts?
    let units: UnitSystem
    /// An automatic backup in a folder whose history is empty.
    let backup: BackupCopy?

    var body: Markup {
        if let backup {
            BackupOffer("Your history is empty, but there is a backup of \(backup.day.text).", copy: backup)
        }
        Form(.class("card narrow"), .posts(to: "/welcome")) {
            H1 { "Welcome" }
            MutedText("Everything stays on this computer. You can change all of this later.")
            TrainingField(selected: .bike)
            UnitsField(selected: units)
            Div(.class("if-bike")) {
                let watts = ftp.map { Double($0.value) }
                NumberField(label: "FTP", name: "ftp", value: watts, unit: "W", hint: Self.ftpHint)
            }
            NumberField(label: "Weight", name: "weight", value: nil, unit: "kg or lb, as chosen above")
            SubmitButton("Continue", style: .primary)
        }
        Div(.class("actions centred")) { RestoreButton() }
    }
}
