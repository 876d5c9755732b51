import Quantities
import Strength
import TextFormats

/// The day's exercises with the button that starts them, or what to do on a day without any.
struct StrengthAgendaList: View {
    let agenda: StrengthAgenda

    var body: Markup {
        if !agenda.items.isEmpty {
            UL(.class("rows")) {
                for item in agenda.items {
                    RungRow(rung: item.rung, isGrey: !item.isComplete) {
                        Tag(exerciseWords.text(of: item), tone: item.outcome == .met ? .good : nil)
                    }
                }
            }
            Actions { buttons }
        } else if let next = agenda.nextTrainingDay {
            StrengthRestDay(next: next)
        } else {
            P { "Your week is empty." }
            Actions {
                LinkButton("Add exercises", to: StrengthPath.week, style: .primary)
            }
        }
    }

    @ViewBuilder private var buttons: Markup {
        if agenda.hasOpenWorkout {
            LinkButton("Resume workout", to: StrengthPath.workout, style: .primary, icon: .play)
            if agenda.isWorkLeft {
                StartLaddersButton(label: "Do all of these", ladders: agenda.ladders)
            }
        } else if agenda.isWorkLeft {
            StartLaddersButton(label: "Start workout", ladders: agenda.ladders, style: .primary)
        } else {
            StartLaddersButton(label: "Do more", ladders: agenda.ladders)
        }
    }
}

/// Opens a workout of those ladders.
struct StartLaddersButton: View {
    let label: String
    let ladders: [Ladder]
    var style: ButtonStyle = []

    var body: Markup {
        PostButton(label, to: StrengthPath.workout, values: ["ladders": ladders.formValue], style: style, icon: .play)
    }
}

private struct StrengthRestDay: View {
    let next: StrengthAgenda.TrainingDay

    var body: Markup {
        let names = next.ladders.map { exerciseWords.name($0).lowercased() }
        P {
            B { "Rest day." }
            " Strength is built while you recover."
            " Next, on \(next.weekday.name): \(names.joined(separator: ", "))."
        }
    }
}
