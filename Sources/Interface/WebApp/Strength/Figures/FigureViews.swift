import Strength
import TextFormats

struct PoseIcon: View {
    let exercise: Exercise
    var isGrey = false

    var body: Markup {
        Img(
            .class("pose", isGrey ? "grey" : nil),
            .src(StrengthPath.icon(of: exercise)),
            .attribute("alt", ""),
            .attribute("width", "400"),
            .attribute("height", "400")
        )
    }
}

/// Where the figure moves. The icon stands in until it has loaded, and where there is no WebGL.
struct FigureStage: View {
    let exercise: Exercise

    var body: Markup {
        Div(
            .class("stage"),
            .data("model", StrengthPath.figure(of: exercise)),
            .role("img"),
            .ariaLabel("A figure doing the \(exerciseWords.name(exercise).lowercased())")
        ) {
            PoseIcon(exercise: exercise)
        }
    }
}

struct ExerciseInstructions: View {
    let exercise: Exercise

    var body: Markup {
        P { exerciseWords.instructions(exercise) }
        if let caution = exerciseWords.caution(exercise) {
            P(.class("caution")) { caution }
        }
    }
}
