import Riding
import TextFormats

/// The ride screen. Its script only copies each snapshot's words into the elements whose `data-show` names them.
struct RidePage: View {
    enum Layout {
        case plain(RidePicture)
        case road(RoadScene, RidePicture)
        /// One low row of numbers, to lie beside a film.
        case strip
    }

    let ticket: RideTicket
    let layout: Layout

    var body: Markup {
        PageDocument(title: "Ride", styles: styles, scripts: scripts) {
            Main(.class("ride", layoutClass), .id("ride"), .data("id", ticket.id.rawValue)) {
                scene
                header
                RideNumbers(isOnRoad: scene != nil)
                messages
                Section(.class("picture"), .id("chart")) { picture }
                RideControls(hasGears: scene != nil)
                FinishDialogs()
                MoreDialog(hasSteering: scene?.isInCity ?? false)
            }
        }
    }

    private var header: some View {
        Header {
            BackButton(path: picture == nil ? "/ride" : "/")
            Div(.class("grow")) {
                H1(.shows("title")) { "Ride" }
                P(.shows("marks"))
            }
            Button(.button(), .data("opens", "finish")) {
                Icon.flag
                "Finish"
            }
        }
    }

    private var messages: some View {
        Section(.class("message")) {
            P(.role("status"), .shows("status"))
            P(.class("cue"), .shows("cue"))
            P(.class("stale-note"), .role("alert")) { "No connection to paincave. Trying again…" }
            A(.button([], "if-needs-device"), .href("/devices")) { "Choose" }
            Button(.button([], "if-can-undo"), .command("undo")) { "Undo the change" }
        }
    }

    private var styles: [String] { scene == nil ? ["ride"] : ["ride", "scene"] }
    private var scripts: [String] { scene == nil ? ["ride"] : ["ride", "scene/scene"] }

    private var scene: RoadScene? {
        guard case .road(let scene, _) = layout else { return nil }
        return scene
    }

    private var picture: RidePicture? {
        switch layout {
        case .plain(let picture), .road(_, let picture): picture
        case .strip: nil
        }
    }

    private var layoutClass: String? {
        switch layout {
        case .plain: nil
        case .road: "road"
        case .strip: "strip"
        }
    }
}

struct NoRideYet: View {
    private static let advice = "Choose a workout here or on any other screen, and this one follows by itself."

    var body: Markup {
        EmptyState("No ride yet", advice: Self.advice) {
            LinkButton("Choose a workout", to: "/workouts", style: .primary)
            PostButton("Free ride", to: "/ride")
        }
    }
}

extension Attribute {
    /// The element's text follows that key of the snapshot's `display`.
    static func shows(_ key: String) -> Attribute { data("show", key) }

    /// A press posts to that address under `/api/ride/`.
    static func command(_ address: String) -> Attribute { data("command", address) }

    /// That key, by its name in the browser, presses the button.
    static func key(_ name: String) -> Attribute { data("key", name) }
}
