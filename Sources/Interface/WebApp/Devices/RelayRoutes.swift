import HTTPMessages
import LiveRide
import Quantities
import Sensors
import TextFormats

/// The wire between the hub and a tab that holds devices through Web Bluetooth. Only raw bytes cross it.
enum RelayRoutes {
    static let routes: [Endpoint] = [
        .getWithoutHistory("/devices/browser") { _ in .html(RelayPage()) },
        .getWithoutHistory("/api/relay/events", orders),
        .postWithoutHistory("/api/relay/:tab", takeReports).taking(.raw),
    ]

    /// From the hub to the tab. The first event gives the tab its id, and closing the stream drops its devices.
    private static func orders(_ request: AdmittedRequest) -> Response {
        let bridge = request.hub.browser
        let tab = BrowserBridge.TabID.random(length: 20)
        let stream = EventStream { bridge.detach(tab: tab) }
        let hello: JSON = ["type": "hello", "tab": tab]
        stream.append(EventStream.event(hello.text))
        bridge.attach(tab: tab) { order, browserID in
            stream.append(EventStream.event(order.json(browserID: browserID).text))
        }
        request.app.accessControl.watch(stream, of: request.caller)
        return .events(stream)
    }

    /// From the tab to the hub.
    private static func takeReports(_ request: AdmittedRequest) throws -> Response {
        for report in try request.decodeJSON([RelayReport].self) {
            let event = try report.event()
            guard request.hub.browser.receive(event, aboutBrowserID: report.browserID, from: request.id("tab")) else {
                throw Failure.notFound
            }
            // The rider has picked it in the browser's own dialog. This is the one report that needs to know who.
            if case .seen(let found) = event {
                try request.hub.choose(found.device, for: RequestContext(request).logbook)
            }
        }
        return .json([:])
    }
}
