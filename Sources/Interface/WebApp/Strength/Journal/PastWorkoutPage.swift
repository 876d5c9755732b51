import Quantities
import Strength
import TextFormats

/// A grid for a workout that is over: an exercise to a row, and a set to a cell.
struct PastWorkoutPage: View {
    static let mostRows = 50

    private static let spareRows = 2
    private static let fewestRows = 4

    let day: Day
    let routines: [Routine]
    /// The one whose exercises the rows begin with.
    let routine: RoutineID?
    let assignments: [Assignment]
    /// The person's own, and the steps that they have done.
    let inUse: [Exercise]
    let units: UnitSystem

    var body: Markup {
        PageHeading("Add a past workout", back: StrengthPath.journal(on: day))
        if !routines.isEmpty {
            Actions { routines.map(button) }
        }
        Form(.class("card set-grid"), .posts(to: StrengthPath.pastWorkout), .flag("data-draft")) {
            // The sets' ids are made from it, so that sending the form twice adds them once.
            HiddenField("id", SetID.random().rawValue)
            HiddenField("routine", routine?.rawValue ?? "")
            DayField(label: "Day", day: day)
            MutedText("Give each set's reps or seconds. A set of a one-sided exercise counts for both sides.")
            let choices = exerciseChoices
            for row in 0..<max(Self.fewestRows, assignments.count + Self.spareRows) {
                GridRow(row: row, assignment: assignments[safe: row], choices: choices, units: units)
            }
            Actions {
                SubmitButton("Add these sets", style: .primary)
            }
        }
    }

    private func button(for choice: Routine) -> LinkButton {
        let path = "\(StrengthPath.pastWorkout(on: day))&routine=\(choice.id.rawValue.urlEncoded)"
        return LinkButton(choice.title, to: path, style: choice.id == routine ? .chosen : [])
    }

    private var exerciseChoices: [Choice] {
        let unused = LadderStep.all.map(\.exercise).filter { !inUse.contains($0) }
        let choices = (inUse + unused).map { Choice($0.id.rawValue, exerciseWords.name($0)) }
        return [Choice("", "Choose an exercise")] + choices
    }
}

private struct GridRow: View {
    private static let setsPerRow = 5

    let row: Int
    let assignment: Assignment?
    let choices: [Choice]
    let units: UnitSystem

    private var exercise: Exercise? { assignment?.exercise }

    private var plannedWeight: String {
        guard let kilograms = assignment?.goal.kilograms, kilograms != 0 else { return "" }
        return SetWords(units: units).number(ofKilograms: kilograms)
    }

    var body: Markup {
        Fieldset {
            if let exercise {
                Legend { exerciseWords.name(exercise) }
                HiddenField("exercise_\(row)", exercise.id.rawValue)
            } else {
                SelectField(label: "Exercise \(row + 1)", name: "exercise_\(row)", choices: choices, selected: nil)
            }
            Div(.class("cells")) {
                for number in 1...Self.setsPerRow {
                    cell(ofSet: number)
                }
                Input(
                    .name("weight_\(row)"),
                    .value(plannedWeight),
                    .attribute("placeholder", "± \(units.weightUnit)"),
                    .ariaLabel("Weight in \(units.weightUnit), minus for help"),
                    .doubtsWeight(in: units)
                )
            }
        }
    }

    private func cell(ofSet number: Int) -> Input {
        Input(
            .name("amount_\(row)"),
            .attribute("inputmode", "numeric"),
            .attribute("autocomplete", "off"),
            .attribute("placeholder", "Set \(number)"),
            .ariaLabel("Set \(number)"),
            .doubtsAmount(isTimed: exercise?.isTimed ?? false)
        )
    }
}
