import Logbook
import People
import Quantities
import TextFormats

struct SettingsPage: View {
    let person: Person
    let sports: [Sport]
    let livesAlone: Bool
    let otherScreens: OtherScreens?
    let damage: [Damage]
    let backups: BackupCard
    let offersCheckup: Bool

    var body: Markup {
        PageHeading("Settings")
        if !damage.isEmpty {
            DamageCard(damage: damage)
        }
        Div(.class("columns")) {
            Stack {
                ProfileCard(person: person, showsName: !livesAlone, sports: sports)
                if person.rides {
                    BikeCard(person: person)
                }
            }
            Stack {
                if let otherScreens {
                    Card(title: "Phones, tablets and TVs", id: "screens") { otherScreens }
                }
                DataCard()
                backups
                AddPersonCard()
                if offersCheckup {
                    TroubleCard()
                }
            }
        }
    }
}

private struct DataCard: View {
    var body: Markup {
        Card(title: "Your data") {
            Actions {
                LinkButton("Connections", to: ConnectionRoutes.path)
                ImportButtons()
                DownloadButton("Export everything", from: "/history/everything.zip")
                LinkButton(UndoPage.title, to: Paths.undoPage)
            }
        }
    }
}

private struct TroubleCard: View {
    var body: Markup {
        Card(title: "If something does not work") {
            Actions {
                LinkButton(CheckupPage.title, to: CheckupPage.path)
            }
        }
    }
}

/// Someone who lives alone sees no more of other people than this.
private struct AddPersonCard: View {
    var body: Markup {
        Section(.class("card")) {
            Details {
                DetailsSummary { "Add a rider" }
                Form(.posts(to: "/people"), .class("stack")) {
                    P(.class("muted")) {
                        "Each rider has their own FTP, strap, workouts and history. "
                        "Each screen remembers who uses it."
                    }
                    TextField(label: "Their name", name: "name", attributes: [.flag("required")])
                    Actions {
                        SubmitButton("Add this rider")
                    }
                }
            }
        }
    }
}
