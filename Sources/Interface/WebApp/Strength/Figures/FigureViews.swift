import Strength
import TextFormats

struct PoseIcon: View {
    let step: LadderStep
    var isGrey = false

    var body: Markup {
        Img(
            .class("pose", isGrey ? "grey" : nil),
            .src(StrengthPath.icon(of: step)),
            .attribute("alt", ""),
            .attribute("loading", "lazy"),
            .attribute("width", "400"),
            .attribute("height", "400")
        )
    }
}

/// Where the figure moves. The icon stands in until it has loaded, and where there is no WebGL.
struct FigureStage: View {
    let step: LadderStep

    var body: Markup {
        Div(
            .class("stage"),
            .data("model", StrengthPath.figure(of: step)),
            .role("img"),
            .ariaLabel("A figure doing the \(exerciseWords.name(step).lowercased())")
        ) {
            PoseIcon(step: step)
        }
    }
}

/// Shows the figure life-size on the floor, in a browser that can.
struct InYourRoomButton: View {
    let step: LadderStep

    var body: Markup {
        let path = StrengthPath.figureForRoom(of: step) + "#allowsContentScaling=0"
        // Safari opens its viewer only from a link whose one child is a picture, so the words come from the styles.
        A(.button([], "in-room if-quick-look"), .attribute("rel", "ar"), .href(path), .ariaLabel("See it in your room"))
        {
            PoseIcon(step: step)
        }
    }
}

struct FigureDownloads: View {
    let step: LadderStep

    var body: Markup {
        Details {
            DetailsSummary { "For 3D programs" }
            Actions {
                DownloadButton(".glb", from: StrengthPath.figure(of: step))
                DownloadButton(".usdz", from: StrengthPath.figureForRoom(of: step))
            }
        }
    }
}

struct ExerciseInstructions: View {
    let step: LadderStep

    var body: Markup {
        P { "\(exerciseWords.instructions(step)) The usual fault: \(exerciseWords.usualFault(step))." }
        if !step.isHold {
            MutedText(tempo)
        }
        if let caution = exerciseWords.caution(step) {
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
