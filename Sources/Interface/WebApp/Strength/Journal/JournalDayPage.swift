import Logbook
import Quantities
import Strength
import TextFormats

/// One day's sets by exercise, to correct or delete.
struct JournalDayPage: View {
    let day: Day
    let log: StrengthTraining.DayLog
    let words: SetWords

    var body: Markup {
        PageHeading(day.text, subtitle: log.routineName ?? "", back: StrengthPath.journal) {
            LinkButton("Add sets", to: StrengthPath.pastWorkout(on: day), icon: .plus)
        }
        if log.sets.isEmpty {
            EmptyState("No sets on this day", advice: "Add what you did, and it counts like any other workout.")
        } else {
            Div(.class("tiles"), .id("sets")) {
                for group in ExerciseSets.grouping(log.sets) {
                    card(of: group)
                }
            }
            Div(.class("card")) { effort }
        }
    }

    private func card(of group: ExerciseSets) -> some View {
        Section(.class("card tight")) {
            H2 { ExerciseLink(exercise: group.exercise) }
            UL(.class("rows set-rows")) {
                for set in group.sets {
                    LoggedSetRow(loggedSet: set, words: words)
                }
            }
        }
    }

    @ViewBuilder private var effort: Markup {
        if let meanHeartRate = log.notes.meanHeartRate {
            MutedText("Average heart rate: \(Figure.whole(meanHeartRate)) bpm")
        }
        Form(.posts(to: "\(StrengthPath.journal(on: day))/effort"), .flag("data-submits-itself")) {
            EffortField(effort: log.notes.effort)
        }
    }
}

/// Opens to the form that corrects the set.
private struct LoggedSetRow: View {
    let loggedSet: LoggedSet
    let words: SetWords

    var body: Markup {
        let dayPath = StrengthPath.journal(on: loggedSet.day)
        LI {
            Details(.class("grow")) {
                DetailsSummary {
                    words.brief(loggedSet)
                    " "
                    Span(.class("muted")) { loggedSet.details.note ?? "" }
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
            AmountField(amount: amount, isTimed: loggedSet.isTimed)
            AddedWeightField(kilograms: loggedSet.kilograms, words: words)
            DayField(label: "Day", day: loggedSet.day)
            if loggedSet.exercise.isPerSide {
                SetSideField(side: loggedSet.side)
            }
            SetKindField(isWarmUp: loggedSet.isWarmUp)
        }
        SetNoteField(note: loggedSet.details.note)
    }
}
