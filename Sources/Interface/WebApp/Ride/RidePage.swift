import Cityscape
import Exchange
import HTTPServer
import LiveRide
import Logbook
import Plots
import Quantities
import Riding
import Synchronization
import TextFormats
import Workouts

/// The ride screen. Its script only copies each snapshot's words into the elements that name them.
enum RidePage {
    static let routes: [Endpoint] = [
        .get("/ride") { try page($0, isStrip: false) },
        .get("/ride/strip") { try page($0, isStrip: true) },
        .get("/ride/chart") { context in .html(context.hub.ride.map { picture(of: $0, units: context.units) } ?? "") },
        .get("/ride/steps") { .html(steps($0.hub.ride?.stepsAhead ?? [])) },
        .get("/ride/done") { context in
            // Another screen may see the ride end a moment before it has been filed.
            context.hub.waitUntilWritten()
            let entry = try context.hub.snapshot.lastRide.flatMap {
                try context.store.activityEntry($0.id, for: context.person.id)
            }
            return context.redirect(to: entry.map { "/history/\($0.header.id)" } ?? "/")
        },
        .get("/ride/unsaved.fit") { context in
            guard let activity = context.hub.unsavedActivities.last else { throw Failure.notFound }
            return try .download(activity.file(ending: "fit"))
        },
        .post("/ride") { context in
            try RideAPI.open(context)
            return context.redirect(to: "/ride")
        },
        .post("/ride/simulated") { context in
            try RideAPI.openSimulated(context)
            return context.redirect(to: "/ride")
        },
    ]

    /// Every screen asks for the same chart at the same moment, so it is drawn once.
    private static let drawn = Mutex<(origin: Instant, progress: RideProgress, markup: Markup)?>(nil)

    private static func picture(of ride: Ride, units: UnitSystem) -> Markup {
        guard let course = ride.plan.course, case .route(let route, _) = course, let journey = ride.progress.journey
        else { return chart(ride) }
        let profile = Chart.profile(
            route, units: units, rider: route.along(afterRiding: journey.metres),
            ghost: journey.ghost(on: course).map { min($0.metres, route.metres) }
        )
        return ride.plan.workout == nil ? profile.markup : "\(profile.thumbnail)\(chart(ride))"
    }

    private static func chart(_ ride: Ride) -> Markup {
        drawn.withLock { drawn in
            if let drawn, drawn.origin == ride.origin, drawn.progress == ride.progress, ride.phase == .riding {
                return drawn.markup
            }
            let steps = ride.stepsAhead.map { ($0.seconds, $0.fromPower, $0.toPower) }
            let ahead = PowerBlock.row(steps, startingAt: Double(ride.recording.count))
            let markup = Chart.ride(ride.recording, ahead: ahead, ftp: ride.plan.ftp).markup
            drawn = (ride.origin, ride.progress, markup)
            return markup
        }
    }

    private static func steps(_ steps: [RideSnapshot.StepView]) -> Markup {
        let rows = steps.prefix(200).map { view -> Markup in
            """
            <li><span class="grow">\(view.index + 1). \(view.step.kind.title) <span class="muted">\(view.text)</span></span>
            \(if: view.seconds != nil, "<button class=\"button\" data-command=\"extend?step=\(view.index)\">+1 min</button>")</li>
            """
        }
        return "<ul class=\"rows\">\(rows)</ul>"
    }

    private static func page(_ context: RequestContext, isStrip: Bool) throws -> Response {
        guard let ride = context.hub.ride else {
            let actions: Markup = """
                \(Widget.link("Choose a workout", to: "/workouts", style: "primary"))\(Widget.action("Free ride", posting: "/ride"))
                """
            let advice = "Choose a workout here or on any other screen, and this one follows by itself."
            return context.page(
                "Ride", in: .today, scripts: ["await-ride"], Widget.empty("No ride yet", advice, actions))
        }
        let (ticket, scenery) = try (
            context.hub.snapshot.ticket,
            isStrip || ride.plan.course == nil ? nil : context.app.sceneryCache.load(for: context)
        )
        let isRealMap = ride.progress.journey?.city != nil && ticket?.courseID != Logbook.townID
        let body: Markup = """
            <main class="ride\(if: isStrip, " strip")\(if: scenery != nil, " road")" id="ride" data-id="\(ticket?.id ?? "")">
            \(scenery.map { scene($0, isRealMap: isRealMap) })
            <header><a class="button icon quiet" href="\(isStrip ? "/ride" : "/")" aria-label="Back">\(Icon.left.markup)</a>
            <div class="grow"><h1 data-show="title">Ride</h1><p data-show="marks"></p></div>
            <button class="button" data-opens="finish">\(Icon.flag.markup)Finish</button></header>
            \(numbers(isOnRoad: scenery != nil))
            <section class="message"><p role="status" data-show="status"></p><p class="cue" data-show="cue"></p>
            <p class="stale-note" role="alert">No connection to paincave. Trying again…</p>
            <a class="button if-needs-device" href="/devices">Choose</a>
            <button class="button if-can-undo" data-command="undo">Undo the change</button></section>
            <section class="picture" id="chart">\(if: !isStrip, picture(of: ride, units: context.units))</section>
            \(controls(isOnRoad: scenery != nil))\(finishDialog)\(moreDialog(isInCity: ride.progress.journey?.city != nil && !isStrip))</main>
            """
        return .html(
            Layout.document(
                title: "Ride", body: body, styles: scenery == nil ? ["ride"] : ["ride", "scene"],
                scripts: scenery == nil ? ["ride"] : ["ride", "scene/scene"]))
    }

    private static func scene(_ scenery: any Scenery, isRealMap: Bool) -> Markup {
        """
        <div class="sky"><div id="sun"></div></div><canvas id="scene" data-tile="\(Int(scenery.tileMetres))" data-sight="\(Int(scenery.sightMetres))" role="img" aria-label="The road ahead"></canvas>
        <section class="facts"><p data-show="place"></p><p data-show="progress"></p><p data-show="contest"></p></section>
        <div id="turns" role="group" aria-label="Ways on at the next junction"></div>
        <div class="mini-map"><canvas id="map" role="img" aria-label="Map"></canvas>\(if: isRealMap, "<p class=\"credit\">\(RoutePages.credit)</p>")</div>
        <button hidden data-command="turn?to=left" data-key="ArrowLeft">Left</button><button hidden data-command="turn?to=right" data-key="ArrowRight">Right</button>
        """
    }

    private static func numbers(isOnRoad: Bool) -> Markup {
        let small: [(label: String, key: String, unit: Markup)] = [
            ("Cadence", "cadence", "rpm"), ("Heart rate", "heart_rate", "bpm"),
            ("Distance", "distance", "<span data-show=\"distance_unit\"></span>"),
            isOnRoad ? ("Speed", "speed", "<span data-show=\"speed_unit\"></span>") : ("Energy", "energy", "kcal"),
            ("Ridden", "elapsed", ""), ("Left", "left", ""),
        ]
        let cells = small.map { label, key, unit -> Markup in
            "<div class=\"\(key.slug)\"><dt>\(label)</dt><dd><span data-show=\"\(key)\">–</span><small>\(unit)</small></dd></div>"
        }
        return """
            <section class="hero"><div class="made"><h2><span data-show="power_label">Power</span> <b data-show="effort"></b></h2>
            <p><span data-show="power">–</span><small>W</small></p></div>
            <div class="wanted"><h2>Target</h2><p><span data-show="target">–</span><small>W</small></p>
            <p class="advice" data-show="advice"></p></div></section>
            <section class="step"><h2 data-show="step">Step</h2><p class="countdown" data-show="countdown">–</p>
            <p class="next" data-show="next"></p></section>
            <dl class="figures">\(cells)</dl>
            """
    }

    private static func button(_ label: String, _ icon: Icon, command: String, key: String, style: String = "")
        -> Markup
    {
        """
        <button class="button icon \(style)" data-command="\(command)" data-key="\(key)" aria-label="\(label)"\(if: command == "skip", " data-once")
        title="\(label) (\(key == " " ? "Space" : key.replacing("Arrow", with: "")))">\(icon.markup)</button>
        """
    }

    private static func controls(isOnRoad: Bool) -> Markup {
        let gears: Markup = """
            <div class="stepper gears">\(button("Lower gear", .minus, command: "adjust?by=-1", key: "-"))<span data-show="gear"></span>
            \(button("Higher gear", .plus, command: "adjust?by=1", key: "+"))</div>
            """
        return """
            <footer>\(button("Back a step", .back, command: "back", key: "b", style: "if-has-steps"))
            \(button("Pause", .pause, command: "pause", key: " ", style: "primary if-riding"))
            \(button("Resume", .play, command: "resume", key: " ", style: "primary unless-riding"))
            \(button("Skip this step", .skip, command: "skip", key: "n", style: "if-has-steps"))
            <div class="stepper if-has-steps">\(button("Easier", .minus, command: "scale?by=-1", key: "ArrowDown"))
            <span data-show="scale"></span>\(button("Harder", .plus, command: "scale?by=1", key: "ArrowUp"))</div>
            \(if: isOnRoad, gears)<button class="button icon" data-opens="more" aria-label="More">\(Icon.more.markup)</button></footer>
            """
    }

    private static let finishDialog: Markup = """
        <dialog id="finish" aria-labelledby="finish-title"><h2 id="finish-title">Finish this ride?</h2>
        <div class="stack"><button class="button primary" data-command="finish">Save and finish</button>
        <button class="button" data-closes>Keep riding</button>
        <button class="button quiet danger" data-opens="discard">Discard…</button></div></dialog>
        <dialog id="discard" aria-labelledby="discard-title"><h2 id="discard-title">Discard this ride?</h2>
        <div class="stack"><p>It cannot be brought back.</p><button class="button" data-closes>Keep it</button>
        <button class="button danger" data-command="discard">Discard for good</button></div></dialog>
        """

    private static func moreDialog(isInCity: Bool) -> Markup {
        let steering: Markup = """
            <h3>Steering: ← and →, or tap a turn</h3><div class="actions">
            <button class="button unless-autopilot" data-command="autopilot?on=yes" data-closes>Switch the autopilot on</button>
            <button class="button if-autopilot" data-command="autopilot?on=no" data-closes>Switch the autopilot off</button></div>
            """
        let modes = [("erg", "ERG"), ("resistance", "Resistance"), ("slope", "Slope")].map { mode, name -> Markup in
            "<button class=\"button if-has-\(mode) for-\(mode)\" data-command=\"mode?to=\(mode)\">\(name)</button>"
        }
        return """
            <dialog id="more" aria-labelledby="more-title"><div class="heading"><h2 class="grow" id="more-title">This ride</h2>
            <button class="button icon quiet" data-closes aria-label="Close">\(Icon.close.markup)</button></div><div class="stack">
            <div class="stack if-has-trainer"><h3>Trainer</h3><div class="actions">\(modes)</div>
            <div class="stepper unless-holding-power">\(button("Less resistance or slope", .minus, command: "adjust?by=-1", key: "-"))
            <span data-show="trainer"></span>\(button("More resistance or slope", .plus, command: "adjust?by=1", key: "+"))</div></div>
            \(if: isInCity, steering)<h3>This screen</h3><div class="actions"><button class="button" id="sound" aria-pressed="true">Beeps</button>
            <button class="button" id="full-screen">Full screen</button><a class="button" href="/ride/strip">Strip view</a>
            <a class="button" href="/devices">Devices</a></div>
            <p class="muted" id="awake-note" hidden>This browser may let the screen lock. Switch auto-lock off while you ride;
            the ride itself goes on either way.</p>
            <p class="muted keys">Keys: Space pause, N next, B back, M one more minute, ↑ ↓ harder or easier, + − resistance.</p>
            <button hidden data-command="extend" data-key="m">One more minute</button>
            <div class="stack if-has-steps"><h3>Steps to come</h3><div data-live="/ride/steps"></div></div></div></dialog>
            """
    }
}
