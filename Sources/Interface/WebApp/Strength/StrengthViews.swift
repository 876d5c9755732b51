import Quantities
import Strength
import TextFormats

/// The names and instructions that the strength pages show.
let exerciseWords = Catalogue.english

extension SetWords {
    /// "3 × 8–12 with 10 kg".
    package func target(of assignment: Assignment) -> String {
        let parts = [exerciseWords.target(assignment), assignment.goal.kilograms.flatMap(weight)]
        return parts.compactMap { $0 }.joined(separator: " ")
    }

    /// "Step 5 · Beginner · 1 × 5" on a ladder, and otherwise the target alone.
    func facts(of assignment: Assignment) -> String {
        guard let rung = assignment.rung else { return target(of: assignment) }
        return "Step \(rung.step.number) · \(exerciseWords.name(rung.level)) · \(target(of: assignment))"
    }
}

extension Routine {
    /// "Push-up, Squat and 2 more", where only ladders are named.
    var contentsText: String {
        let names = ladders.map(exerciseWords.name)
        guard !names.isEmpty else { return Figure.count(slots.count, "exercise") }
        let others = slots.count - names.count
        return names.joined(separator: ", ") + (others > 0 ? " and \(others) more" : "")
    }

    var startLabel: String {
        name.isEmpty ? "Do \(title)'s routine now" : "Do \(name) now"
    }

    /// "Mon, Thu, in rotation with Pull". Nil where its title says all that.
    func scheduleText(in plan: StrengthPlan) -> String? {
        guard !weekdays.isEmpty else { return "On no fixed day" }
        let days = name.isEmpty ? nil : weekdays.map(\.shortName).joined(separator: ", ")
        let others = plan.routines(inRotationWith: self).map(\.title)
        guard !others.isEmpty else { return days }
        let rotation = "rotation with \(others.joined(separator: " and "))"
        return days.map { "\($0), in \(rotation)" } ?? "In \(rotation)"
    }
}

/// A routine's title, with its days and what is in it.
struct RoutineLabel: View {
    let routine: Routine
    let plan: StrengthPlan

    var body: Markup {
        B { routine.title }
        MutedText([routine.scheduleText(in: plan), routine.contentsText].compactMap { $0 }.joined(separator: " · "))
    }
}

/// Asks whether the person has a pull-up bar.
struct PullUpBarField: View {
    let label: String
    let hasBar: Bool

    var body: Markup {
        SegmentedField(
            label: label,
            name: "bar",
            choices: [Choice("yes", "Yes"), Choice("no", "No")],
            selected: [hasBar ? "yes" : "no"]
        )
    }
}

/// The field "day", any number of times.
struct WeekdaysField: View {
    let weekStart: Weekday
    let selected: [Weekday]

    var body: Markup {
        SegmentedField(
            label: "Days",
            name: "day",
            choices: weekStart.week.map { Choice(String($0.rawValue), $0.shortName) },
            selected: selected.map { String($0.rawValue) },
            isMultiple: true
        )
    }
}
