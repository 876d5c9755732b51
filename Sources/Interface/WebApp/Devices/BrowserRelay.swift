import ByteCoding
import HTTPServer
import LiveRide
import Quantities
import Sensors
import TextFormats
import TrainingStore

/// The wire between the hub and a tab that holds devices through Web Bluetooth. Only raw bytes cross it.
enum BrowserRelay {
    private struct Report: Decodable {
        let type: String
        let device: String
        let name: String?
        let characteristics: [GATTID]?
        let operation: String?
        let characteristic: GATTID?
        let hex: String?
        let succeeded: Bool?
    }

    static let routes: [Endpoint] = [
        .get("/devices/browser", page),
        .get("/api/relay/events") { context in
            let (tab, bridge) = (randomID(length: 20), context.hub.browser)
            let stream = EventStream { bridge.detach(tab: tab) }
            stream.append(EventStream.event((["type": "hello", "tab": tab] as JSON).text))
            bridge.attach(tab: tab) { stream.append(EventStream.event(json(of: $0).text)) }
            context.app.accessControl.watch(stream, of: context.screen)
            return .events(stream)
        },
        .post("/api/relay/:tab") { context in
            for report in try context.decoded([Report].self) {
                let device = BrowserBridge.device(forBrowserID: String(report.device.prefix(100)))
                guard try context.hub.browser.receive(event(of: report, device), about: device, from: context["tab"])
                else {
                    throw Failure.notFound
                }
                if report.type == "seen" { try context.hub.choose(device, for: context.person) }
            }
            return .json([:])
        },
    ]

    private static func event(of report: Report, _ device: DeviceID) throws -> TransportEvent {
        let bytes = [UInt8](hex: report.hex ?? "")
        switch (report.type, report.characteristic, bytes) {
        case ("seen", _, _):
            return .seen(
                Advertisement(
                    device: device, name: report.name.map { String($0.prefix(100)) }, signal: nil, services: []))
        case ("connected", _, _): return .connected(device, characteristics: Set(report.characteristics ?? []))
        case ("disconnected", _, _): return .disconnected(device)
        case ("packet", let id?, let bytes?): return .packet(device, id, bytes)
        case ("completed", let id?, let bytes?):
            let operation: GATTOperation =
                report.operation == "write"
                ? .write(id, bytes) : report.operation == "read" ? .read(id) : .subscribe(id)
            return .completed(device, operation, succeeded: report.succeeded == true)
        default: throw Problem("That is not a report from a Bluetooth tab.")
        }
    }

    private static func json(of request: TransportRequest) -> JSON {
        let device = request.device.map(BrowserBridge.browserID)
        guard case .perform(_, let operation) = request else {
            return [
                "type": request == request.device.map(TransportRequest.connect) ? "connect" : "disconnect",
                "device": device,
            ]
        }
        let (name, bytes): (String, [UInt8]) =
            switch operation {
            case .subscribe: ("subscribe", [])
            case .read: ("read", [])
            case .write(_, let bytes): ("write", bytes)
            }
        return [
            "type": "perform", "device": device, "operation": name, "characteristic": operation.characteristic.full,
            "hex": bytes.hex,
        ]
    }

    private static func page(_ context: RequestContext) -> Response {
        let advertised = SensorProtocol.all.map(\.advertises.full)
        let services = (SensorProtocol.all.flatMap(\.services) + [.batteryService]).map(\.full)
        let body: Markup = """
            <main class="narrow"><h1>Bluetooth from this browser</h1>
            <div class="banner"><span><b>Keep this tab open while you ride.</b> It carries the bike's signal to paincave.
            Closing it drops the link; the ride itself is safe.</span></div>
            <section class="card"><ul class="rows" id="relayed"></ul><p class="muted" id="relay-note" role="status"></p><div class="actions">
            <button class="button primary" id="add-device" data-advertised="\(advertised.joined(separator: " "))"
            data-services="\(services.joined(separator: " "))">\(Icon.bluetooth.markup)Add a device</button>
            <a class="button" href="/" target="_blank">Ride in a new tab</a></div></section></main>
            """
        return .html(Layout.document(title: "Bluetooth: keep open", body: body, scripts: ["relay"]))
    }
}
