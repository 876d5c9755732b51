import Cityscape
import Quantities
import Riding
import TextFormats
import Workouts

/// Finishing asks first, and discarding asks again.
struct FinishDialogs: View {
    var body: Markup {
        Dialog(.id("finish"), .attribute("aria-labelledby", "finish-title")) {
            H2(.id("finish-title")) { "Finish this ride?" }
            Stack {
                Button(.button(.primary), .command("finish")) { "Save and finish" }
                Button(.button(), .flag("data-closes")) { "Keep riding" }
                Button(.button([.quiet, .danger]), .data("opens", "discard")) { "Discard…" }
            }
        }
        Dialog(.id("discard"), .attribute("aria-labelledby", "discard-title")) {
            H2(.id("discard-title")) { "Discard this ride?" }
            Stack {
                P { "It cannot be brought back." }
                Button(.button(), .flag("data-closes")) { "Keep it" }
                Button(.button(.danger), .command("discard")) { "Discard for good" }
            }
        }
    }
}

/// All that is not needed in every ride.
struct MoreDialog: View {
    let rider: PersonID
    let hasSteering: Bool
    /// Nil without a 3D view.
    let daylight: Daylight?

    var body: Markup {
        Dialog(.id("more"), .attribute("aria-labelledby", "more-title")) {
            Div(.class("heading")) {
                H2(.class("grow"), .id("more-title")) { "This ride" }
                CloseButton()
            }
            Stack {
                Actions {
                    Button(.button(), .command("lap"), .flag("data-closes")) { "Start a lap" }
                    Button(.button([], "if-has-machines"), .data("opens", "machines")) { "Change machine" }
                    Button(
                        .button([], "if-app-may-steer"), .command("steering?by=app&app=latest"), .flag("data-closes")
                    ) {
                        "Let the app steer"
                    }
                    Button(.button([], "if-app-has-leave"), .command("steering?by=paincave"), .flag("data-closes")) {
                        "Take over from the app"
                    }
                }
                trainer
                if hasSteering {
                    steering
                }
                thisScreen
                daylight.map(lightChoices)
                KeyCommand(label: "One more minute", command: "extend", key: "m")
                Div(.class("stack if-has-steps")) {
                    H3 { "Steps to come" }
                    Div(.data("live", "/ride/steps"))
                }
            }
        }
    }

    private var trainer: some View {
        Div(.class("stack if-has-trainer unless-app-has-leave")) {
            H3 { "Trainer" }
            Actions {
                ModeButton(label: "ERG", mode: .erg)
                ModeButton(label: "Resistance", mode: .resistance)
                ModeButton(label: "Slope", mode: .slope)
            }
            Div(.class("stepper unless-holding-power")) {
                CommandButton(label: "Less resistance or slope", icon: .minus, command: "adjust?by=-1", key: "-")
                Span(.shows("trainer"))
                CommandButton(label: "More resistance or slope", icon: .plus, command: "adjust?by=1", key: "+")
            }
        }
    }

    @ViewBuilder private var steering: Markup {
        H3 { "Steering: ← and →, or tap a turn" }
        MutedText("A junction that comes up in under six seconds is not offered. Ease off to get more of them.")
        Actions {
            Button(.button([], "unless-autopilot"), .command("autopilot?on=yes"), .flag("data-closes")) {
                "Switch the autopilot on"
            }
            Button(.button([], "if-autopilot"), .command("autopilot?on=no"), .flag("data-closes")) {
                "Switch the autopilot off"
            }
        }
    }

    @ViewBuilder private func lightChoices(shown: Daylight) -> Markup {
        H3 { "Light" }
        Actions {
            for light in Daylight.allCases {
                let path = "/ride?rider=\(rider)&light=\(light.rawValue)"
                LinkButton(light.rawValue.capitalized, to: path, style: light == shown ? .primary : [])
            }
        }
    }

    @ViewBuilder private var thisScreen: Markup {
        H3 { "This screen" }
        Actions {
            Button(.button(), .id("sound"), .attribute("aria-pressed", "true")) { "Beeps" }
            Button(.button(), .id("speech"), .attribute("aria-pressed", "false")) { "Spoken cues" }
            Button(.button(), .data("opens", "fields")) { "Choose figures" }
            Button(.button(), .id("full-screen")) { "Full screen" }
            LinkButton("Strip view", to: "/ride/strip?rider=\(rider)")
            A(.button([], "if-has-company"), .href("/rides")) { "Everyone" }
            LinkButton("Devices", to: "/devices")
            A(.button([], "if-broadcasts"), .href(WatchRoutes.path)) { "Watch and apps" }
        }
        P(.class("muted"), .id("awake-note"), .flag("hidden")) {
            "This screen may lock; the ride itself goes on either way. Switch auto-lock off, or "
            A(.href(PhoneSetupRoutes.path)) { "set up this phone" }
            "."
        }
        P(.class("muted keys")) {
            "Keys: Space pause, N next, B back, L lap, M one more minute, ↑ ↓ harder or easier, + − resistance."
        }
    }
}

/// Picks the small figures. Each screen keeps its own choice.
struct FieldsDialog: View {
    let sport: Sport
    let isOnRoad: Bool

    var body: Markup {
        Sheet(title: "Figures on this screen", id: "fields") {
            Div(.class("fields")) {
                for (index, usual) in RideField.usual(isOnRoad: isOnRoad).enumerated() {
                    SelectField(label: "Figure \(index + 1)", name: "field", choices: choices, selected: usual.rawValue)
                }
            }
        }
    }

    private var choices: [Choice] {
        RideField.allCases.map { Choice($0.rawValue, $0.label(in: sport)) }
    }
}

private struct ModeButton: View {
    let label: String
    let mode: TrainerMode

    var body: Markup {
        let name = mode.rawValue
        Button(.button([], "if-has-\(name) for-\(name)"), .command("mode?to=\(name)")) { label }
    }
}

struct StepsAhead: View {
    private static let mostShown = 200

    let steps: [RideSnapshot.StepView]
    let wording: StepWording

    var body: Markup {
        UL(.class("rows")) {
            for ahead in steps.prefix(Self.mostShown) {
                LI {
                    Span(.class("grow")) {
                        "\(ahead.index + 1). \(wording.kind(of: ahead.step)) "
                        Span(.class("muted")) { wording.text(of: ahead) }
                    }
                    if ahead.seconds != nil {
                        Button(.button(), .command("extend?step=\(ahead.index)")) { "+1 min" }
                    }
                }
            }
        }
    }
}
