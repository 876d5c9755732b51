import Sensors

/// One of the hub's ways to devices.
enum TransportID: Hashable, Sendable {
    case browser
    /// Wi-Fi and Ethernet.
    case network
    /// By its place in the hub's list.
    case radio(Int)
}

/// Makes several transports look like one: it knows which found each device, and how the radios stand together.
struct TransportRouter: Sendable {
    /// Phones take a new address every few minutes, so old ones have to be forgotten.
    private static let mostRoutes = 2000

    private var routes: [DeviceID: TransportID] = [:]
    private var radios: [RadioState]

    init(radioCount: Int) {
        radios = Array(repeating: .starting, count: radioCount)
    }

    /// Ready if any radio is. The advice of one that is unavailable counts only once none is still starting.
    var radioState: RadioState {
        if radios.contains(.ready) { return .ready }
        if radios.contains(.starting) { return .starting }
        return radios.first ?? .unavailable(advice: "This paincave has no Bluetooth of its own.")
    }

    func isRelayedByBrowser(_ device: DeviceID) -> Bool {
        routes[device] == .browser
    }

    func isOnNetwork(_ device: DeviceID) -> Bool {
        routes[device] == .network
    }

    /// Where a request goes. A scan is for every radio, and for the network.
    func destinations(of request: TransportRequest) -> [TransportID] {
        guard let device = request.device else { return radios.indices.map(TransportID.radio) + [.network] }
        return [routes[device] ?? .radio(0)]
    }

    mutating func note(_ event: TransportEvent, from transport: TransportID) {
        switch event {
        case .seen(let advertisement):
            routes[advertisement.device] = transport
        case .connected(let device, _):
            routes[device] = transport
        case .radio(let state):
            if case .radio(let index) = transport, radios.indices.contains(index) {
                radios[index] = state
            }
        case .discovering, .failed, .disconnected, .packet, .completed:
            break
        }
    }

    mutating func forgetOldDevices(keeping isKnown: (DeviceID) -> Bool) {
        guard routes.count > Self.mostRoutes else { return }
        routes = routes.filter { device, _ in isKnown(device) }
    }
}
