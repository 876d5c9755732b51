import Quantities
import Strength
import TextFormats

/// One day's sets, to correct, delete or add to.
struct JournalDayPage: View {
    let day: Day
    let sets: [LoggedSet]
    /// How hard it felt, from 1 to 10.
    let effort: Int?
    let meanHeartRate: Double?
    /// The one that is picked at first for a new set.
    let suggestedExercise: LadderStep?

    var body: Markup {
        PageHeading(day.text, back: StrengthPath.journal)
        Div(.class("columns")) {
            Card(title: "Sets") {
                if sets.isEmpty {
                    MutedText("No sets on this day.")
                } else {
                    setList
                }
            }
            Card(title: "Add a set") {
                NewSetForm(day: day, suggestedExercise: suggestedExercise)
            }
        }
    }

    @ViewBuilder private var setList: Markup {
        UL(.class("rows")) {
            for set in sets {
                LoggedSetRow(loggedSet: set)
            }
        }
        P(.class("muted")) {
            if let meanHeartRate {
                "Mean heart rate: \(Figure.whole(meanHeartRate)) bpm"
            }
        }
        Form(.posts(to: "\(StrengthPath.journal(on: day))/effort"), .flag("data-submits-itself")) {
            EffortField(effort: effort)
        }
    }
}

/// Opens to the form that corrects the set.
private struct LoggedSetRow: View {
    let loggedSet: LoggedSet

    var body: Markup {
        let dayPath = StrengthPath.journal(on: loggedSet.day)
        LI {
            Details(.class("grow")) {
                DetailsSummary {
                    B { loggedSet.name(in: exerciseWords) }
                    " "
                    Span(.class("muted")) { SetWords.facts(of: loggedSet) }
                }
                Form(.posts(to: "\(dayPath)/edit"), .class("stack")) {
                    HiddenField("id", loggedSet.id.rawValue)
                    fields
                    Actions {
                        SubmitButton("Save", style: .primary)
                    }
                }
            }
            PostButton(
                "Delete this set",
                to: "\(dayPath)/delete",
                values: ["id": loggedSet.id.rawValue],
                style: [.icon, .quiet],
                icon: .bin
            )
        }
    }

    @ViewBuilder private var fields: Markup {
        let amount = loggedSet.isTimed ? loggedSet.seconds : loggedSet.reps
        Div(.class("fields")) {
            AmountField(label: loggedSet.isTimed ? "Seconds" : "Reps", amount: amount, isTimed: loggedSet.isTimed)
            DayField(label: "Day", day: loggedSet.day)
            if let step = loggedSet.step, step.isPerSide {
                SetSideField(side: loggedSet.side)
            }
            SetKindField(isWarmUp: loggedSet.isWarmUp)
        }
    }
}

private struct NewSetForm: View {
    let day: Day
    let suggestedExercise: LadderStep?

    var body: Markup {
        Form(.posts(to: StrengthPath.sets), .class("stack")) {
            SelectField(label: "Exercise", name: "exercise", choices: exercises, selected: suggestedExercise?.id)
            Div(.class("fields")) {
                AmountField(label: "Reps, or seconds held", amount: nil, isTimed: false)
                DayField(label: "Day", day: day)
                SetSideField(side: nil)
                SetKindField(isWarmUp: false)
            }
            Actions {
                SubmitButton("Add set", style: .primary)
            }
        }
    }

    private var exercises: [Choice] {
        LadderStep.all.map { step in
            let ladder = exerciseWords.name(step.ladder)
            return Choice(step.id, "\(ladder) \(step.number): \(exerciseWords.name(step))")
        }
    }
}

private struct AmountField: View {
    let label: String
    let amount: Int?
    let isTimed: Bool

    var body: Markup {
        TextField(
            label: label,
            name: "amount",
            value: amount.map(String.init) ?? "",
            attributes: [.attribute("inputmode", "numeric"), .doubtsAmount(isTimed: isTimed)]
        )
    }
}

private struct SetSideField: View {
    let side: LoggedSet.Side?

    var body: Markup {
        SelectField(
            label: "Side",
            name: "side",
            choices: [Choice("", "Both"), Choice(side: .right), Choice(side: .left)],
            selected: side?.rawValue
        )
    }
}

private struct SetKindField: View {
    let isWarmUp: Bool

    var body: Markup {
        SelectField(
            label: "Kind",
            name: "warm_up",
            choices: [Choice("", "Work set"), Choice("yes", "Warm-up")],
            selected: isWarmUp ? "yes" : ""
        )
    }
}
