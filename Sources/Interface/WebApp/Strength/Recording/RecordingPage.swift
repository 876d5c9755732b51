import Logbook
import Quantities
import Strength
import TextFormats

/// The workout under way. Everything that it needs is in the page, so that it goes on while the hub is away: a panel
/// for every exercise that could join it, and the numbers that its script judges sets by.
struct RecordingPage: View {
    let briefings: StrengthWorkout.Briefings
    let state: RecordingState
    /// The one to show at first. Nil is the first that is not complete.
    let firstExercise: ExerciseID?
    /// With one, the page is for whichever workout the phone has open.
    var pack: AwayPack?

    var body: Markup {
        PageDocument(title: "Workout", styles: ["strength", "recording"], scripts: ["recording/sheet"]) { content }
    }

    @ViewBuilder private var content: Markup {
        Main(
            .class("sheet"),
            .id("sheet"),
            WorkoutData(briefings: briefings, words: state.words, pack: pack).attributes,
            .attribute("data-state", pack == nil ? state.json.text : nil),
            .attribute("data-first", firstExercise?.rawValue),
            .data("tempo", tempo.text)
        ) {
            RecordingHeader()
            FigureCarousel(panels: [], startIndex: 0)
            Button(.id("hold"), .flag("hidden"), .flag("data-once"), .ariaLabel("Stop the timer")) {
                B()
                Span()
            }
            Keypad(units: state.words.units)
            RecordingFooter()
        }
        RecordingDialogs(inUse: briefings.inUse, words: state.words)
        ExercisePanel(step: nil)
        LadderStep.all.map(ExercisePanel.init)
    }

    private var tempo: JSON {
        [
            "count_in_s": Tempo.countInSeconds,
            "longest_hold_s": Tempo.longestHoldSeconds,
            "cues": Tempo.phasesOfRep.map(cue),
        ]
    }

    private func cue(for phase: Tempo.Phase) -> String {
        switch phase {
        case .outward: "Go"
        case .still: "Hold"
        case .back: "Back"
        }
    }
}

private struct RecordingHeader: View {
    var body: Markup {
        Header {
            BackButton(path: StrengthPath.home)
            H1(.class("grow"))
            Button(.button(), .id("pace"), .attribute("aria-pressed", "false")) { "Pace" }
            Button(.button(), .id("finish")) {
                Icon.flag
                "Finish"
            }
        }
    }
}

private struct RecordingFooter: View {
    private static let restStepSeconds = 15
    /// The seconds that can be taken off a hold with one tap.
    private static let secondsGettingDown = [2, 5]

    var body: Markup {
        Footer {
            restButton(by: -Self.restStepSeconds, "−", "less")
            P(.id("timer"))
            restButton(by: Self.restStepSeconds, "+", "more")
            Button(.button(.quiet, "if-resting"), .id("skip-rest")) { "Skip" }
            Div(.id("getting-down"), .flag("hidden")) {
                Span(.class("muted")) { "Getting down took" }
                for seconds in Self.secondsGettingDown {
                    Button(.button(), .data("take-off", String(seconds))) { "\(seconds) s" }
                }
            }
            P(.id("away"), .role("status"), .flag("hidden"))
        }
    }

    private func restButton(by seconds: Int, _ sign: String, _ word: String) -> Button {
        Button(
            .button(.quiet, "if-resting"),
            .data("rest-by", String(seconds)),
            .ariaLabel("\(abs(seconds)) seconds \(word) rest")
        ) {
            "\(sign)\(abs(seconds))"
        }
    }
}
