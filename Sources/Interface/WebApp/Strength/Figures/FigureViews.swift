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

/// Shows the figure life-size on the floor, in a browser that can.
struct InYourRoomButton: View {
    let exercise: Exercise

    var body: Markup {
        let path = StrengthPath.figureForRoom(of: exercise) + "#allowsContentScaling=0"
        // Safari opens its viewer only from a link whose one child is a picture, so the words come from the styles.
        A(.button([], "in-room if-quick-look"), .attribute("rel", "ar"), .href(path), .ariaLabel("See it in your room"))
        {
            PoseIcon(exercise: exercise)
        }
    }
}

struct FigureDownloads: View {
    let exercise: Exercise

    var body: Markup {
        Details {
            DetailsSummary { "For 3D programs" }
            Actions {
                DownloadButton(".glb", from: StrengthPath.figure(of: exercise))
                DownloadButton(".usdz", from: StrengthPath.figureForRoom(of: exercise))
            }
        }
    }
}

struct ExerciseInstructions: View {
    let exercise: Exercise

    var body: Markup {
        P { "\(exerciseWords.instructions(exercise)) The usual fault: \(exerciseWords.usualFault(exercise))." }
        if !exercise.isHold {
            MutedText(tempo)
        }
        if let caution = exerciseWords.caution(exercise) {
            P(.class("caution")) { caution }
        }
    }

    private var tempo: String {
        func seconds(_ phase: Tempo.Phase) -> Int { Tempo.phasesOfRep.count { $0 == phase } }
        return """
            Take \(seconds(.outward)) s into the hardest place, hold for \(seconds(.still)), \
            and take \(seconds(.back)) back, so that no swing helps. Pace, in a workout, counts it.
            """
    }
}
