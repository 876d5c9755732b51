import Plots
import Quantities
import TextFormats
import Workouts

/// What the script "editor" is sent after each change.
struct EditorPreview {
    let workout: Workout
    /// What was probably not meant.
    let warnings: [String]
    /// It was changed in the picture, so the text must follow. Text that was typed is left as it is.
    let isEdited: Bool
    /// The path of the selected step.
    let selected: [Int]
    let ftp: Watts

    static func json(faultsOf text: WorkoutText) -> JSON {
        let faults = text.faults.map { fault -> JSON in ["line": fault.line, "message": fault.message] }
        return ["faults": faults]
    }

    /// "seconds" and "share" are the ends of the picture's axes, the second as a share of FTP.
    var json: JSON {
        let picture = EditorChart.make(workout, ftp: ftp, selected: selected)
        let text: String? = isEdited ? workout.text : nil
        return [
            "faults": [JSON](),
            "text": text,
            "path": StepPathText.text(of: selected),
            "picture": picture.markup.text,
            "facts": facts.text,
            "seconds": picture.x.range.upperBound,
            "share": picture.y.range.upperBound / Double(ftp.value),
        ]
    }

    @ViewBuilder private var facts: Markup {
        ForecastFigures(forecast: WorkoutForecast(of: workout, ftp: ftp))
        for warning in warnings {
            Div(.class("banner")) { warning }
        }
    }
}
