import LiveRide
import People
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

    let snapshot: HubSnapshot
    let ticket: RideTicket
    let layout: Layout
    /// It shows someone else's ride, because that is the only one.
    let isGuest: Bool

    var body: Markup {
        PageDocument(title: "Ride", styles: styles, scripts: scripts) {
            Main(.class("ride", layoutClass), .id("ride"), .follows(snapshot), .flag("data-guest", if: isGuest)) {
                scene
                header
                RideNumbers(sport: snapshot.ride.sport, isOnRoad: scene != nil)
                messages
                Section(.class("picture"), .id("chart")) { picture }
                if hasForceCurve {
                    Section(.class("force"), .data("live", "/ride/force-curve"))
                }
                RideControls(hasGears: scene != nil)
                FinishDialogs()
                MachineDialog(snapshot: snapshot)
                MoreDialog(rider: snapshot.person.id, hasSteering: scene?.isInCity ?? false, daylight: scene?.daylight)
                FieldsDialog(sport: snapshot.ride.sport, isOnRoad: scene != nil)
            }
        }
    }

    private var header: some View {
        Header(.data("rider", snapshot.person.id.description)) {
            BackButton(path: picture == nil ? Paths.ride(of: snapshot.person.id) : "/")
            RiderName(snapshot: snapshot)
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
            StatusAndCue()
            P(.class("stale-note"), .role("alert")) { "No connection to paincave. Trying again…" }
            A(.button([], "if-needs-device"), .href("/devices")) { "Choose" }
            Button(.button([], "if-must-pick"), .data("opens", "machines")) { "Choose machine" }
            PromptButtons()
            P(.class("filler"), .shows("filler"))
            Button(.button([], "if-can-undo"), .command("undo"), .shows("undo")) { "Undo" }
            if case .plain = layout {
                Button(.button(.icon), .id("zoom"), .ariaLabel("Zoom the chart to now")) { Icon.zoom }
            }
        }
    }

    private var styles: [String] { scene == nil ? ["ride"] : ["ride", "scene"] }
    private var scripts: [String] { scene == nil ? ["ride"] : ["ride", "scene/scene"] }

    private var hasForceCurve: Bool {
        guard case .plain = layout else { return false }
        return snapshot.ride.sport.isStroked
    }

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
        case .plain: hasForceCurve ? "stroked" : nil
        case .road: "road"
        case .strip: "strip"
        }
    }
}

/// Someone who lives alone, and has given no name, needs none.
struct RiderName: View {
    let snapshot: HubSnapshot

    var body: Markup {
        if snapshot.isHouseShared || snapshot.person.name != Person.defaultName {
            B(.class("rider")) { snapshot.person.name }
        }
    }
}

/// One above the other, so that no status hides a cue.
struct StatusAndCue: View {
    var body: Markup {
        Div {
            P(.role("status"), .shows("status"))
            P(.class("cue"), .shows("cue"))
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
    /// The ride that the element was made for. Its script has it made anew if a snapshot does not fit.
    static func follows(_ snapshot: HubSnapshot) -> Attribute {
        all([
            data("id", snapshot.ticket?.id.rawValue),
            data("sport", snapshot.ride.sport.rawValue),
        ])
    }

    /// The element's text follows that key of the snapshot's `display`.
    static func shows(_ key: String) -> Attribute { data("show", key) }

    /// A press posts to that address under `/api/ride/`.
    static func command(_ address: String) -> Attribute { data("command", address) }

    /// That key, by its name in the browser, presses the button.
    static func key(_ name: String) -> Attribute { data("key", name) }
}
