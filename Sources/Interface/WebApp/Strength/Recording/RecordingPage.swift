import Quantities
import Strength
import TextFormats

/// The workout under way. Everything that it needs is in the page, so that it goes on while the hub is away.
struct RecordingPage: View {
    let workout: OpenWorkout
    /// One for each rung of the workout.
    let suggestions: [SetSuggestion]
    /// The one to show at first. Nil is the first that is not complete.
    let firstLadder: Ladder?
    let restSeconds: Int
    let state: RecordingState

    var body: Markup {
        Main(
            .class("sheet"),
            .id("sheet"),
            .data("state", state.json.text),
            .data("rest", String(restSeconds)),
            .data("tempo", tempo.text),
            .data("started", String(workout.startedAt))
        ) {
            RecordingHeader(weekday: workout.day.weekday)
            FigureCarousel(panels: suggestions.map(panel), startIndex: startIndex)
            RecordingFooter()
        }
    }

    private var startIndex: Int {
        workout.rungs.firstIndex { $0.step.ladder == firstLadder } ?? state.progress?.currentIndex ?? 0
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

    private func panel(for suggestion: SetSuggestion) -> FigureCarousel.Panel {
        let step = suggestion.rung.step
        return FigureCarousel.Panel(name: exerciseWords.name(step)) {
            FigureStage(step: step)
            SetRecorder(suggestion: suggestion)
        }
    }
}

private struct RecordingHeader: View {
    let weekday: Weekday

    var body: Markup {
        Header {
            BackButton(path: StrengthPath.home)
            H1(.class("grow")) { weekday.name }
            Button(.button(), .id("pace"), .attribute("aria-pressed", "false")) { "Pace" }
            Button(.button(), .id("finish")) {
                Icon.flag
                "Finish"
            }
        }
    }
}

private struct RecordingFooter: View {
    var body: Markup {
        Footer {
            P(.id("timer"))
            Button(.button(.quiet), .id("skip-rest"), .flag("hidden")) { "Skip" }
            P(.id("away"), .role("status"), .flag("hidden")) { "The hub is away. Sets wait on this screen." }
        }
    }
}
