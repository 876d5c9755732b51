import Sensors
import TextFormats

/// The known traps, each with its cure. paincave changes no setting of the system itself.
struct WatchTrouble: View {
    /// One that could not be looked for is not here.
    let traps: [BluetoothTrap: Bool]

    var body: Markup {
        Card(title: "If it does not work") {
            Trouble("The Watch asks to pair, and then drops out", isFound: traps[.batteryPlugin]) {
                P { "Linux asks the Watch for its battery's charge, which Apple does not allow. Switch that off:" }
                Command("sudo systemctl edit --full bluetooth")
                P { "Add this to the end of the line that begins with ExecStart:" }
                Command("--noplugin=battery")
                restart
            }
            Trouble("The watch is slow to find paincave", isFound: traps[.slowAdvertising]) {
                P { "Linux calls out less than once a second. Search again, close to the computer, or edit this file:" }
                Command("sudo nano /etc/bluetooth/main.conf")
                P { "Under [General], add:" }
                Command("Experimental = true")
                restart
            }
            Trouble("Speed or distance is off") {
                P {
                    "On the watch, set this sensor's wheel size to \(BikeSensor.wheelMillimetres) mm. "
                    "An Apple Watch may show no speed at all."
                }
            }
            Trouble("A Garmin finds nothing") {
                P { "Some Garmin watches take no power meter. Try adding paincave as a Speed/Cadence sensor instead." }
            }
            Trouble("An app does not list paincave") {
                P {
                    "An app cannot hear its own computer's Bluetooth, so send your rides to apps, too. "
                    "On Windows it also needs Apple's Bonjour. An app on Android has to use Bluetooth."
                }
            }
        }
    }

    @ViewBuilder private var restart: Markup {
        P { "Then:" }
        Command("sudo systemctl restart bluetooth")
    }
}

private struct Trouble: View {
    private let sign: String
    private let isFound: Bool?
    private let cure: Markup

    init(_ sign: String, isFound: Bool? = nil, @ViewBuilder cure: () -> Markup) {
        self.sign = sign
        self.isFound = isFound
        self.cure = cure()
    }

    var body: Markup {
        Details {
            DetailsSummary {
                "\(sign) "
                if let isFound {
                    isFound ? Tag("Likely here", tone: .bad) : Tag("Cured here", tone: .good)
                }
            }
            Stack { cure }
        }
    }
}

private struct Command: View {
    private let text: String

    init(_ text: String) {
        self.text = text
    }

    var body: Markup {
        P { Code { text } }
    }
}
