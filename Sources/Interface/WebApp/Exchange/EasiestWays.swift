import TextFormats

/// The services that people ask for by name, each with its easiest way.
struct EasiestWays: View {
    var body: Markup {
        Card(title: "The easiest way") {
            UL(.class("rows")) {
                way(to: "Strava") {
                    "Let your watch record the ride, and its app passes it on. "
                    "With no watch, upload the FIT file from the ride's page."
                }
                way(to: "Garmin") {
                    "Let your watch record the ride, and it counts toward your training load. "
                    "Garmin Connect also imports the FIT file."
                }
                way(to: "Apple Health") {
                    "Let your Watch record the ride. With no Watch, and for strength, use the Shortcut below."
                }
                way(to: "Concept2") {
                    "Connect the Logbook below, to bring your results in. "
                    "To put a workout there, have it sent to the PM5, under Devices, "
                    "and upload it with ErgData afterwards."
                }
            }
            Actions {
                LinkButton(WatchPage.title, to: WatchRoutes.path, style: .primary)
            }
        }
    }

    private func way(to service: String, @ViewBuilder how: () -> Markup) -> LI {
        LI {
            Div(.class("grow")) {
                B { service }
                P(.class("muted")) { how() }
            }
        }
    }
}
