import Quantities
import Strength
import TextFormats

struct WeekEditorPage: View {
    let plan: StrengthPlan
    /// The one that is being edited.
    let day: Weekday
    let weekStart: Weekday

    var body: Markup {
        PageHeading("Edit the week") {
            LinkButton("Done", to: StrengthPath.home, style: .primary)
        }
        Nav(.class("tabs"), .ariaLabel("Weekdays")) {
            for tab in weekStart.week {
                WeekdayTab(day: tab, ladderCount: plan[tab].count, isCurrent: tab == day)
            }
        }
        Div(.class("columns")) {
            DayLaddersCard(plan: plan, day: day)
            StrengthOptionsCard(restSeconds: plan.restSeconds, hasBar: plan.hasBar)
        }
    }
}

private struct WeekdayTab: View {
    let day: Weekday
    let ladderCount: Int
    let isCurrent: Bool

    var body: Markup {
        A(.href(StrengthPath.week(on: day)), .ariaCurrent("page", if: isCurrent)) {
            day.shortName
            Small { ladderCount == 0 ? "rest" : String(ladderCount) }
        }
    }
}

/// Each of its buttons posts the day's whole list, as it would be afterwards.
private struct DayLaddersCard: View {
    let plan: StrengthPlan
    let day: Weekday

    var body: Markup {
        Card(title: day.name) {
            if ladders.isEmpty {
                MutedText("A rest day. Add a movement to train on it.")
            }
            UL(.class("rows")) {
                for (index, ladder) in ladders.enumerated() {
                    RungRow(rung: plan.rung(ladder), weekday: day) {
                        if ladders.count > 1 {
                            moveButton(at: index)
                        }
                        removeButton(for: ladder)
                    }
                }
            }
            Actions {
                for ladder in Ladder.allCases where !ladders.contains(ladder) {
                    button(exerciseWords.name(ladder), icon: .plus, style: [], giving: ladders + [ladder])
                }
            }
        }
    }

    private var ladders: [Ladder] { plan[day] }

    /// The first moves down, and any other up.
    private func moveButton(at index: Int) -> PostButton {
        let name = exerciseWords.name(ladders[index]).lowercased()
        var moved = ladders
        if index == 0 {
            moved.swapAt(0, 1)
            return button("Move \(name) down", icon: .down, giving: moved)
        }
        moved.swapAt(index, index - 1)
        return button("Move \(name) up", icon: .up, giving: moved)
    }

    private func removeButton(for ladder: Ladder) -> PostButton {
        let name = exerciseWords.name(ladder).lowercased()
        return button("Remove \(name)", icon: .bin, giving: ladders.filter { $0 != ladder })
    }

    private func button(
        _ label: String,
        icon: Icon,
        style: ButtonStyle = [.icon, .quiet],
        giving result: [Ladder]
    ) -> PostButton {
        PostButton(
            label,
            to: StrengthPath.week,
            values: ["day": String(day.rawValue), "ladders": result.formValue],
            style: style,
            icon: icon
        )
    }
}

private struct StrengthOptionsCard: View {
    let restSeconds: Int
    let hasBar: Bool

    var body: Markup {
        Card(title: "Options") {
            Form(.posts(to: StrengthPath.options), .class("stack")) {
                Div(.class("fields")) {
                    NumberField(label: "Rest between sets", name: "rest", value: Double(restSeconds), unit: "s")
                    PullUpBarField(label: "Pull-up bar", hasBar: hasBar)
                }
                Actions {
                    SubmitButton("Save")
                    LinkButton("Start a new routine", to: StrengthPath.setup, style: .quiet)
                }
            }
        }
    }
}
