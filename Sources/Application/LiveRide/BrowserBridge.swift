import Dispatch
import Sensors
import Synchronization

/// The transport for devices that a browser's tab holds through Web Bluetooth. A closed tab is a dropped link.
public final class BrowserBridge: Transport {
    private struct State {
        var deliver: (@Sendable (TransportEvent) -> Void)?
        var tabs: [String: @Sendable (TransportRequest) -> Void] = [:]
        var holders: [DeviceID: (tab: String, advertisement: Advertisement)] = [:]
    }

    private static let prefix = "browser:"

    private let state = Mutex(State())
    /// The hub calls `send` with its lock held, so no answer may come back on that thread.
    private let answers = DispatchQueue(label: "browser")

    public init() {}

    public static func owns(_ device: DeviceID) -> Bool { device.rawValue.hasPrefix(prefix) }

    public static func device(forBrowserID id: String) -> DeviceID { DeviceID(rawValue: prefix + id) }

    public static func browserID(of device: DeviceID) -> String { String(device.rawValue.dropFirst(prefix.count)) }

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) { state.withLock { $0.deliver = deliver } }

    public func send(_ request: TransportRequest) {
        guard let device = request.device else { return }
        let (tab, deliver) = state.withLock { state in
            (state.holders[device].flatMap { state.tabs[$0.tab] }, state.deliver)
        }
        if let tab { return tab(request) }
        answers.async {
            if case .perform(_, let operation) = request {
                deliver?(.completed(device, operation, succeeded: false))
            } else {
                deliver?(.disconnected(device))
            }
        }
    }

    public func attach(tab: String, send: @escaping @Sendable (TransportRequest) -> Void) {
        state.withLock { $0.tabs[tab] = send }
        announceDevices(of: tab)
    }

    /// A tab cannot scan, so its devices count as in range for as long as it is open.
    private func announceDevices(of tab: String) {
        answers.asyncAfter(deadline: .now() + 1) { [weak self] in
            guard let state = self?.state.withLock({ $0 }), state.tabs[tab] != nil else { return }
            for holder in state.holders.values where holder.tab == tab { state.deliver?(.seen(holder.advertisement)) }
            self?.announceDevices(of: tab)
        }
    }

    public func detach(tab: String) {
        let (lost, deliver) = state.withLock { state in
            let lost = state.holders.filter { $0.value.tab == tab }.keys
            state.tabs[tab] = nil
            state.holders = state.holders.filter { $0.value.tab != tab }
            return (lost, state.deliver)
        }
        for device in lost { deliver?(.disconnected(device)) }
    }

    /// Returns once the hub has taken the event in, which keeps a tab's events in order. False for an unknown tab.
    public func receive(_ event: TransportEvent, about device: DeviceID, from tab: String) -> Bool {
        let (isAttached, deliver) = state.withLock { state in
            guard state.tabs[tab] != nil else { return (false, state.deliver) }
            if case .seen(let advertisement) = event { state.holders[device] = (tab, advertisement) }
            return (true, state.holders[device]?.tab == tab ? state.deliver : nil)
        }
        if isAttached { deliver?(event) }
        return isAttached
    }
}
