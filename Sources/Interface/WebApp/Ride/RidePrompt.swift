import LiveRide
import Riding
import TextFormats

/// News of the finish, a watch or an app that the rider can answer with a button.
struct RidePrompt {
    /// Each is also the class that shows its buttons.
    enum Kind: String {
        case atFinish = "at-finish"
        case appAsks = "app-asks"
        case appLeft = "app-left"
        case watchElsewhere = "watch-elsewhere"
    }

    let kind: Kind
    let text: String

    /// Nil while there is none.
    init?(_ hub: HubSnapshot) {
        if let result = RoadDisplay(hub)?.result {
            kind = .atFinish
            text = result
            return
        }
        switch hub.steering {
        case .asked(let name):
            kind = .appAsks
            text = "\(name.singleLine) asks to \(hub.ride.trainer == nil ? "set your target" : "steer")."
        case .abandoned:
            kind = .appLeft
            text = "The app has left, so the resistance is off."
        case .own, .steered:
            guard let shared = hub.broadcasts.first(where: { $0.canTakeOver && !$0.clients.isEmpty }) else {
                return nil
            }
            kind = .watchElsewhere
            text = Self.text(ofOutletCarrying: shared.carrying)
        }
    }

    private static func text(ofOutletCarrying carrying: BroadcastStatus.Carrying) -> String {
        guard case .rideOf(let name) = carrying else {
            return "Watches get nothing: the last rider's may be recording."
        }
        return "Watches get \(name.singleLine)'s ride."
    }
}

/// Those of every kind. The prompt's class shows its own.
struct PromptButtons: View {
    var body: Markup {
        Div(.class("finish-choices if-at-finish")) {
            Button(.button(.primary, "prompt"), .data("opens", "finish")) { "Stop" }
            Button(.button([], "prompt"), .command("turn-round")) { "Turn round" }
            Button(.button([], "prompt"), .command("go-again")) { "Go again" }
        }
        Button(.button(.primary, "prompt if-app-asks"), .command("steering?by=app")) { "Allow" }
        Button(.button([], "prompt if-app-asks"), .command("steering?by=paincave")) { "No" }
        Button(.button([], "prompt if-app-left"), .command("steering?by=paincave")) { "Take over" }
        Button(.button([], "prompt if-watch-elsewhere"), .command("watch")) { "Send mine" }
    }
}
