import Sensors
import TextFormats

struct WatchPage: View {
    static let title = "Use your watch"

    let channels: [ChannelStatus]
    let traps: [BluetoothTrap: Bool]

    var body: Markup {
        PageHeading(Self.title, subtitle: "It records the ride itself, with its own heart rate.", back: "/devices")
        Div(.class("columns even")) {
            Stack {
                card(for: .bluetooth, title: "Watch") {
                    "paincave acts as a Bluetooth power meter. Anyone within reach can pair with it while this is on."
                }
                AppleWatchSteps()
                GarminSteps()
            }
            Stack {
                card(for: .directConnect, title: "Zwift and other apps") {
                    "They find paincave as a trainer on Wi-Fi, by Direct Connect. "
                    "An app steers only if you allow it on the ride's screen."
                }
                WatchTrouble(traps: traps)
            }
        }
    }

    private func card(for channel: BroadcastChannel, title: String, @ViewBuilder purpose: () -> Markup) -> Card {
        Card(title: title) {
            P(.class("muted")) { purpose() }
            if let status = channels.first(where: { $0.channel == channel }) {
                LiveRegion(path: channel.path) { status }
            } else {
                P { "This paincave was built without it." }
            }
        }
    }
}

private struct AppleWatchSteps: View {
    var body: Markup {
        Card(title: "Apple Watch") {
            NumberedSteps(
                "On the Watch, open Settings, and then Bluetooth. It needs watchOS 10 or later.",
                "Under Health Devices, tap paincave.",
                "For each ride, start an Indoor Cycle workout on the Watch."
            )
            MutedText("The workout reaches Health by itself, so the Shortcut does not log that ride again.")
        }
    }
}

private struct GarminSteps: View {
    var body: Markup {
        Card(title: "Garmin") {
            NumberedSteps(
                "In the watch's settings, open Sensors & Accessories, and then Add New.",
                "Choose Power, and then paincave.",
                "For each ride, start a Bike Indoor activity on the watch."
            )
            MutedText("A BikeErg can also reach a Garmin directly, by ANT+.")
        }
    }
}
