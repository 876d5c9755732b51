import LiveRide
import Sensors
import TextFormats

/// One channel's switch, what it sends, and who is connected. It follows the hub.
struct ChannelStatus: View {
    let channel: BroadcastChannel
    /// Nil while it is off.
    let status: BroadcastStatus?
    let isOnNetwork: Bool
    let hasDevice: Bool
    let dropsAppleWatches: Bool

    var body: Markup {
        if let status {
            state(status)
        } else {
            Actions {
                PostButton(
                    switchLabel, to: channel.path, values: ["on": "yes"], style: channel == .bluetooth ? .primary : [])
            }
        }
    }

    private var switchLabel: String { channel == .bluetooth ? "Send my rides to a watch" : "Send my rides to apps" }

    @ViewBuilder private func state(_ status: BroadcastStatus) -> Markup {
        switch status.state {
        case .starting:
            P(.class("muted waiting")) { "Starting…" }
        case .unavailable(let advice):
            P(.class("complaint")) { advice }
        case .open(let listing):
            whereToLook(listing)
            P { Self.words(for: status.carrying, hasDevice: hasDevice) }
            if status.isShared {
                MutedText("It sends one ride at a time, and all who are connected get that one. \(sharingRemedy)")
            }
            ConnectedClients(clients: status.clients, isOwnRide: status.carrying == .ownRide)
        }
        Actions {
            nextStep(for: status)
            PostButton(channel == .bluetooth ? "Stop sending to watches" : "Stop sending to apps", to: channel.path)
        }
    }

    private var sharingRemedy: String {
        channel == .bluetooth ? "A second Bluetooth adapter serves a second rider." : ""
    }

    @ViewBuilder private func whereToLook(_ listing: OutletListing) -> Markup {
        if let warning = listing.warning {
            P(.class("complaint")) { warning }
        } else {
            P {
                Tag("On", tone: .good)
                " Look for "
                B { listing.name }
                "."
            }
        }
        if let otherName = listing.otherName {
            MutedText("Once paired, it may show as \(otherName).")
        }
        if dropsAppleWatches {
            P {
                "An Apple Watch is likely to drop out on this computer. "
                A(.href("#if-it-does-not-work")) { "See the cure" }
                "."
            }
        }
        if let port = listing.port {
            P(.class("muted")) {
                if isOnNetwork {
                    "It is on port \(port), and anyone on your network can connect."
                } else {
                    "It is on port \(port), for paincave's own computer alone. For an app elsewhere, "
                    A(.href("/settings#screens")) { "open paincave to the network" }
                    "."
                }
            }
        }
    }

    @ViewBuilder private func nextStep(for status: BroadcastStatus) -> Markup {
        if !hasDevice {
            LinkButton("Choose your bike", to: "/devices", style: .primary)
        } else if status.canTakeOver {
            PostButton("Send my ride instead", to: WatchRoutes.path + "/take", style: .primary)
        } else if status.carrying == .ownPedalling || status.carrying == .nothingUntilRide {
            PostButton("Start a free ride", to: "/ride")
        }
    }

    private static func words(for carrying: BroadcastStatus.Carrying, hasDevice: Bool) -> String {
        guard hasDevice else { return "There is nothing to send until you have chosen a bike." }
        return switch carrying {
        case .ownRide: "It is sending your ride."
        case .ownPedalling: "It sends whatever you pedal. To keep the ride here too, start a ride or a workout."
        case .rideOf(let name): "It is sending \(name)'s ride."
        case .nothingUntilRide: "It sends nothing until you start a ride or a workout, which tells it who is pedalling."
        case .nothingOnErg: "It sends nothing while you row or ski, because that would be recorded as cycling."
        case .nothingUntilTaken: "It sends nothing, because the last rider's watch may still be listening."
        }
    }
}

private struct ConnectedClients: View {
    private static let steeringPath = WatchRoutes.path + "/steering"

    let clients: [BroadcastStatus.Client]
    let isOwnRide: Bool

    var body: Markup {
        if clients.isEmpty {
            P(.class("muted waiting")) { "Nothing is connected yet." }
        } else {
            UL(.class("rows")) { clients.map(row) }
        }
    }

    private func row(of client: BroadcastStatus.Client) -> LI {
        LI(.data("key", String(client.number))) {
            Div(.class("grow")) {
                B { client.name }
                " "
                Tag(client.role == .steers ? "Steering" : "Connected", tone: .good)
                if client.role == .wantsToSteer {
                    MutedText(
                        isOwnRide
                            ? "It can steer, if you let it." : "It can steer, if you let it in a ride of your own."
                    )
                }
            }
            if isOwnRide, client.role == .wantsToSteer {
                PostButton("Let it steer", to: Self.steeringPath, values: ["by": "app", "app": String(client.number)])
            }
            if isOwnRide, client.role == .steers {
                PostButton("Take over", to: Self.steeringPath, values: ["by": "paincave"])
            }
        }
    }
}
