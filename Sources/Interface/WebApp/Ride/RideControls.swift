import TextFormats

/// The row of buttons. A class "if-…" or "unless-…" shows an element by one of the snapshot's flags.
struct RideControls: View {
    let hasGears: Bool

    var body: Markup {
        Footer {
            CommandButton(label: "Back a step", icon: .back, command: "back", key: "b", classes: "if-has-steps")
            CommandButton(label: "Pause", icon: .pause, command: "pause", key: " ", classes: "primary if-riding")
            CommandButton(label: "Resume", icon: .play, command: "resume", key: " ", classes: "primary unless-riding")
            CommandButton(
                label: "Skip this step",
                icon: .skip,
                command: "skip",
                key: "n",
                classes: "if-has-steps",
                ignoresDoubleTap: true
            )
            Div(.class("stepper if-has-steps")) {
                CommandButton(label: "Easier", icon: .minus, command: "scale?by=-1", key: "ArrowDown")
                Span(.shows("scale"))
                CommandButton(label: "Harder", icon: .plus, command: "scale?by=1", key: "ArrowUp")
            }
            Button(.button([], "unless-has-steps"), .command("lap"), .key("l"), .flag("data-once")) { "Lap" }
            if hasGears {
                Div(.class("stepper gears")) {
                    CommandButton(label: "Lower gear", icon: .minus, command: "adjust?by=-1", key: "-")
                    Span(.shows("gear"))
                    CommandButton(label: "Higher gear", icon: .plus, command: "adjust?by=1", key: "+")
                }
            }
            Button(.button(.icon), .data("opens", "more"), .ariaLabel("More")) { Icon.more }
        }
    }
}

/// An icon that sends a command, and has a key that does the same.
struct CommandButton: View {
    let label: String
    let icon: Icon
    let command: String
    let key: String
    var classes: String?
    var ignoresDoubleTap = false

    var body: Markup {
        Button(
            .button(.icon, classes),
            .command(command),
            .key(key),
            .ariaLabel(label),
            .flag("data-once", if: ignoresDoubleTap),
            .title("\(label) (\(keyName))")
        ) {
            icon
        }
    }

    private var keyName: String { key == " " ? "Space" : key.replacing("Arrow", with: "") }
}

/// A command that only a key sends.
struct KeyCommand: View {
    let label: String
    let command: String
    let key: String

    var body: Markup {
        Button(.flag("hidden"), .command(command), .key(key)) { label }
    }
}
