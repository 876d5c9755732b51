import Activities
import Logbook
import Planning
import Quantities
import Routes
import Seams
import TextFormats

struct DamageCard: View {
    let damage: [Damage]

    var body: Markup {
        Card(title: "Some records cannot be read") {
            MutedText("Everything else works without them. Restoring a backup mends rides, workouts and routes.")
            UL(.class("rows")) {
                for item in damage {
                    row(for: item)
                }
            }
        }
    }

    @ViewBuilder private func row(for item: Damage) -> Markup {
        switch item {
        case .setting(let setting):
            LI { "Your \(setting.rawValue). Choose again to mend it." }
        case .ride(let entry):
            DeletableRow(
                name: "\(entry.header.title), \(entry.header.localStart.day.text)",
                path: Paths.activity(entry.id)
            )
        case .workout(let card):
            DeletableRow(name: card.name, path: Paths.workout(card.id))
        case .course(let card):
            DeletableRow(name: card.name, path: Paths.course(card.id))
        case .other(let record):
            LI { record.name.text }
        }
    }
}

private struct DeletableRow: View {
    let name: String
    let path: String

    var body: Markup {
        LI {
            Span(.class("grow")) { name }
            PostButton("Delete", to: path + "/delete", style: .danger, icon: .bin)
        }
    }
}
