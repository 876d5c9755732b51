import LiveRide
import TextFormats

/// The rides side by side, for a TV. It has no controls: a name leads to that person's own screen.
struct EveryonePage: View {
    private static let mostShown = 4

    let rides: [HubSnapshot]

    var body: Markup {
        let shown = rides.prefix(Self.mostShown)
        PageDocument(title: "Everyone", styles: ["ride", "everyone"], scripts: ["everyone"]) {
            Main(.class("everyone", shown.count > 2 ? "quarters" : nil), .data("count", String(rides.count))) {
                shown.map(RiderPanel.init)
                P(.class("stale-note"), .role("alert")) { "No connection to paincave. Trying again…" }
            }
        }
    }
}

private struct RiderPanel: View {
    let snapshot: HubSnapshot

    var body: Markup {
        Section(.class("ride panel"), .follows(snapshot), .ariaLabel(snapshot.person.name)) {
            Header {
                A(.class("rider"), .href(Paths.ride(of: snapshot.person.id))) { snapshot.person.name }
                Div(.class("grow")) {
                    H1(.shows("title"))
                    P(.shows("marks"))
                }
            }
            RideNumbers(sport: snapshot.ride.sport, isOnRoad: snapshot.ride.road != nil)
            Section(.class("message")) { StatusAndCue() }
            Section(.class("picture"))
        }
    }
}
