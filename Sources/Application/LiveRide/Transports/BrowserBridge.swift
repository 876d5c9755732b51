import Dispatch
import Quantities
import Sensors
import Synchronization

/// The transport for devices that a browser's tab holds through Web Bluetooth. A closed tab is a dropped link.
public final class BrowserBridge: Transport {
    public typealias TabID = Identifier<BrowserBridge>
    /// Passes a request to a tab, with the browser's own id for the device.
    public typealias Sender = @Sendable (TransportRequest, _ browserID: String) -> Void

    private struct Holder {
        let tab: TabID
        let browserID: String
        let advertisement: Advertisement
    }

    private struct State {
        var deliver: (@Sendable (TransportEvent) -> Void)?
        var tabs: [TabID: Sender] = [:]
        var holders: [DeviceID: Holder] = [:]
    }

    private let state = Mutex(State())
    /// The hub calls `send` with its lock held, so no answer may come back on that thread.
    private let answers = DispatchQueue(label: "browser")

    public init() {}

    /// Made so that it cannot be the id of a device on another transport.
    public static func device(forBrowserID id: String) -> DeviceID {
        DeviceID(rawValue: "browser:" + id)
    }

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        state.withLock { $0.deliver = deliver }
    }

    public func send(_ request: TransportRequest) {
        guard let device = request.device else { return }
        let current = state.withLock { $0 }
        if let holder = current.holders[device], let sendToTab = current.tabs[holder.tab] {
            sendToTab(request, holder.browserID)
            return
        }
        answers.async { [deliver = current.deliver] in
            deliver?(Self.failure(of: request, to: device))
        }
    }

    public func attach(tab: TabID, send: @escaping Sender) {
        state.withLock { $0.tabs[tab] = send }
        keepAnnouncingDevices(of: tab)
    }

    public func detach(tab: TabID) {
        let before = state.withLock { state in
            let before = state
            state.tabs[tab] = nil
            state.holders = state.holders.filter { $0.value.tab != tab }
            return before
        }
        for (device, holder) in before.holders where holder.tab == tab {
            before.deliver?(.disconnected(device))
        }
    }

    /// Returns once the hub has taken the event in, which keeps a tab's events in order. False for an unknown tab.
    public func receive(_ event: TransportEvent, aboutBrowserID browserID: String, from tab: TabID) -> Bool {
        let device = Self.device(forBrowserID: browserID)
        let current = state.withLock { state in
            if state.tabs[tab] != nil, case .seen(let advertisement) = event {
                state.holders[device] = Holder(tab: tab, browserID: browserID, advertisement: advertisement)
            }
            return state
        }
        guard current.tabs[tab] != nil else { return false }
        // Another tab may have taken the device over.
        if current.holders[device]?.tab == tab {
            current.deliver?(event)
        }
        return true
    }

    private static func failure(of request: TransportRequest, to device: DeviceID) -> TransportEvent {
        guard case .perform(_, let operation) = request else { return .disconnected(device) }
        return .completed(device, operation, succeeded: false)
    }

    /// A tab cannot scan, so its devices count as in range for as long as it is open.
    private func keepAnnouncingDevices(of tab: TabID) {
        answers.asyncAfter(deadline: .now() + 1) { [weak self] in
            guard let self else { return }
            let current = state.withLock { $0 }
            guard current.tabs[tab] != nil else { return }
            for holder in current.holders.values where holder.tab == tab {
                current.deliver?(.seen(holder.advertisement))
            }
            keepAnnouncingDevices(of: tab)
        }
    }
}
