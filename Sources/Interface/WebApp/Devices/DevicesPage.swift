import Foundation
import HTTPServer
import LiveRide
import Logbook
import Quantities
import Riding
import Sensors
import TextFormats
import TrainingStore

enum DevicesPage {
    static let routes: [Endpoint] = [
        .get("/devices") { context in
            try context.hub.attend(context.person)
            let actions = Widget.link("Done", to: context.hub.ride == nil ? "/" : "/ride", style: "primary")
            return context.page(
                "Devices", in: .settings,
                """
                \(Widget.heading("Devices", "Pedal or wear a device to wake it. Chosen ones reconnect by themselves.", actions: actions))
                \(Widget.live("/devices/list", lists(context)))
                <section class="card if-web-bluetooth"><h2>Bluetooth from this browser</h2>
                <p class="muted">For a bike that the hub's own Bluetooth cannot reach. It needs a tab that stays open.</p>
                <div class="actions"><a class="button" href="/devices/browser" target="paincave-relay">\(Icon.bluetooth.markup)Pair in this browser</a></div></section>
                """)
        },
        .get("/devices/list") { .html(lists($0)) },
        .post("/devices/choose") { try change($0, by: $0.hub.choose) },
        .post("/devices/forget") { try change($0, by: $0.hub.forget) },
        .post("/devices/spin-down") { context in
            try change(context) { device, _ in try context.hub.startSpinDown(of: device) }
        },
        .post("/devices/source") { context in
            let fields = context.form
            guard let metric: Metric = try fields.choice("metric") else { throw Failure.notFound }
            let source = fields["device"].map {
                SourceID(device: DeviceID(rawValue: $0), sensor: fields["sensor"] ?? "")
            }
            try context.logbook.prefer(source, for: metric)
            try context.hub.attend(context.logbook.reloaded().person)
            return context.redirect(to: "/devices")
        },
    ]

    static func stateTag(_ device: DeviceStatus, in snapshot: HubSnapshot) -> Markup {
        guard snapshot.radioProblem(for: device) == nil else { return Widget.tag("No Bluetooth", style: "bad") }
        let names: [DeviceStatus.State: String] = [
            .connected: "Connected", .connecting: "Connecting…", .searching: "Searching…", .resting: "Resting",
        ]
        return Widget.tag(names[device.state] ?? "", style: device.state == .connected ? "good" : "")
    }

    private static func change(_ context: RequestContext, by change: (DeviceID, Person) throws -> Void) throws
        -> Response
    {
        try change(DeviceID(rawValue: context.form.required("device")), context.person)
        return context.redirect(to: "/devices")
    }

    private static func lists(_ context: RequestContext) -> Markup {
        let (survey, snapshot) = (context.hub.survey(), context.hub.snapshot)
        let free = survey.inRange.filter { found in !snapshot.devices.contains { $0.id == found.device } }
        let known = free.filter { !SensorProtocol.advertised(in: $0.services).isEmpty }
        let others = free.filter { $0.name != nil && !known.contains($0) }
        var nearby: Markup = """
            <ul class="rows">\(known.map(row))</ul><p class="muted waiting">Scanning. A device that another app or phone holds does not show.</p>
            \(if: !others.isEmpty, "<details><summary>Other Bluetooth devices (\(others.count))</summary><ul class=\"rows\">\(others.map(row))</ul></details>")
            """
        if case .unavailable(let advice) = snapshot.radio {
            nearby = """
                <p role="alert">\(advice)</p><div class="actions">
                \(Widget.action("Try the simulated bike", posting: "/ride/simulated"))</div>
                """
        }
        let chosen = snapshot.devices.map { row($0, in: snapshot, survey: survey, units: context.units) }
        return """
            \(Widget.card("Chosen", chosen.isEmpty ? "<p class=\"muted\">None yet. Choose your bike below.</p>" : "<ul class=\"rows\">\(chosen)</ul>"))
            \(Widget.card("In range", nearby))\(sources(survey, snapshot: snapshot, units: context.units))
            """
    }

    private static func row(_ found: Advertisement) -> Markup {
        let facts =
            SensorProtocol.advertised(in: found.services).map(\.name)
            + [found.signal.map(signalText)].compactMap(\.self)
        return """
            <li data-key="\(found.device.rawValue)"><div class="grow"><b>\(found.name ?? "Unnamed device")</b>
            <p class="muted">\(facts.joined(separator: " · "))</p></div>
            \(Widget.action("Connect", posting: "/devices/choose", ["device": found.device.rawValue], style: "primary"))</li>
            """
    }

    private static func row(_ device: DeviceStatus, in snapshot: HubSnapshot, survey: DeviceSurvey, units: UnitSystem)
        -> Markup
    {
        let values = Metric.allCases.compactMap { metric in
            survey.sources[metric]?.first { $0.source.device == device.id }.map { text($0.value, of: metric, units) }
        }
        let control = device.control.map { name, state in
            "steered by \(name), \(state == .acknowledged ? "answering" : state == .starting ? "starting" : "not answering")"
        }
        let facts =
            device.protocolNames
            + [control, device.signal.map(signalText), device.batteryPercent.map { "battery \($0)%" }].compactMap(
                \.self)
        let id = device.id?.rawValue ?? ""
        return """
            <li data-key="\(id)"><div class="grow"><b>\(device.name)</b> \(stateTag(device, in: snapshot))
            <p class="values">\(values.joined(separator: " · "))</p><p class="muted">\(facts.joined(separator: " · "))</p>
            <p>\(snapshot.radioProblem(for: device) == nil ? advice(for: device, units) : "")</p></div>
            \(if: device.canSpinDown, Widget.action("Spin-down", posting: "/devices/spin-down", ["device": id]))
            \(if: !id.isEmpty, Widget.action("Forget", posting: "/devices/forget", ["device": id]))</li>
            """
    }

    private static func advice(for device: DeviceStatus, _ units: UnitSystem) -> String {
        switch device.spinDown {
        case .requested: "Asking the trainer for a spin-down…"
        case .speedUp(let speed): "Pedal up to \(speed.map { text($0, of: .speed, units) } ?? "a high speed")."
        case .coast: "Stop pedalling, and let it coast."
        case .succeeded: "The spin-down is done."
        case .failed: "The spin-down failed. Warm the trainer up, and try again."
        case nil where device.failures >= 3:
            "Connecting keeps failing. Move closer; busy Wi-Fi on the hub can also disturb it."
        case nil: device.state == .searching ? "Wake it, and close any other app or phone that may be holding it." : ""
        }
    }

    /// Only where there is something to choose.
    private static func sources(_ survey: DeviceSurvey, snapshot: HubSnapshot, units: UnitSystem) -> Markup {
        let rows = Metric.allCases.compactMap { metric -> Markup? in
            guard let candidates = survey.sources[metric], candidates.count > 1 || survey.preferred[metric] != nil
            else { return nil }
            let buttons = candidates.map { source, value -> Markup in
                let name = snapshot.devices.first { $0.id == source.device }?.name ?? "Device"
                let isUsed = source == snapshot.ride.sources[metric]
                let isOneOfSeveral = source.isEstimate || candidates.count { $0.source.device == source.device } > 1
                return Widget.action(
                    "\(name)\(isOneOfSeveral ? ", " + source.sensor : ""): \(text(value, of: metric, units))",
                    posting: "/devices/source",
                    ["metric": metric.rawValue, "device": source.device.rawValue, "sensor": source.sensor],
                    style: isUsed ? "chosen" : "", icon: isUsed ? .check : nil)
            }
            let automatic = Widget.action(
                "Choose for me", posting: "/devices/source", ["metric": metric.rawValue], style: "quiet")
            let title = metric == .heartRate ? "Heart rate" : metric.rawValue.capitalized
            return
                "<h3>\(title)</h3><div class=\"actions\">\(buttons)\(if: survey.preferred[metric] != nil, automatic)</div>"
        }
        return "\(if: !rows.isEmpty, Widget.card("Sources", "\(rows)"))"
    }

    private static func text(_ value: Double, of metric: Metric, _ units: UnitSystem) -> String {
        switch metric {
        case .power: "\(Figure.whole(value)) W"
        case .cadence: "\(Figure.whole(value)) rpm"
        case .heartRate: "\(Figure.whole(value)) bpm"
        case .speed: "\(Figure.decimal(units.speed(metresPerSecond: value), places: 1)) \(units.speedUnit)"
        }
    }

    private static func signalText(_ dBm: Int) -> String {
        "\(dBm > -65 ? "strong" : dBm > -82 ? "fair" : "weak") signal (\(dBm) dBm)"
    }
}
