import Plots
import Quantities
import TextFormats
import Workouts

/// What the script "editor" is sent after each change.
struct EditorPreview {
    let workout: Workout
    let ftp: Watts
    /// What was probably not meant.
    var warnings: [String] = []
    /// It was changed in the picture, so the text must follow. Text that was typed is left as it is.
    var isEdited = false
    /// The path of the selected step.
    var selected: [Int] = []

    var picture: Chart { EditorChart.make(workout, ftp: ftp, selected: selected) }

    static func json(faultsOf text: WorkoutText) -> JSON {
        let faults = text.faults.map { fault -> JSON in ["line": fault.line, "message": fault.message] }
        return ["faults": faults]
    }

    /// "seconds" and "share" are the ends of the picture's axes, the second as a share of FTP.
    var json: JSON {
        let picture = picture
        let step = workout.step(at: selected).map { TypedStep($0, in: workout.sport) }
        let fields: JSON = ["name": workout.name, "length": step?.length ?? "", "target": step?.target ?? ""]
        let text: String? = isEdited ? workout.text : nil
        return [
            "faults": [JSON](),
            "text": text,
            "path": StepPathText.text(of: selected),
            "picture": picture.markup.text,
            "facts": facts.text,
            "fields": fields,
            "repeats": repeats,
            "seconds": picture.x.range.upperBound,
            "share": picture.y.range.upperBound / Double(ftp.value),
        ]
    }

    /// Says which repeat the buttons change.
    private var repeats: String {
        let counts = workout.repeatCounts(at: selected)
        guard let reps = counts.last else { return "" }
        guard let sets = counts.dropLast().last else { return "This step is done \(reps) times." }
        return "This step is done \(reps) times in each of \(sets) sets. To change the sets, select the rest after one."
    }

    @ViewBuilder var facts: Markup {
        ForecastFigures(forecast: WorkoutForecast(of: workout, ftp: ftp))
        for warning in warnings {
            Div(.class("banner")) { warning }
        }
    }
}
