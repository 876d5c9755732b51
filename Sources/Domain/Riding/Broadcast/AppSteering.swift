import Quantities
import Sensors

/// Whether another app steers one ride's trainer. It does so only by the rider's leave, which ends with the ride.
///
/// An app that is back from its address after a short dropout keeps its leave or its refusal. Later it asks again,
/// because all the apps on one computer have one address.
public struct AppSteering: Sendable {
    public enum State: Equatable, Sendable {
        /// paincave steers.
        case own
        /// The app of that name would like to.
        case asked(by: String)
        case steered(by: String)
        /// The app has gone, and the load is let go until it is back or the rider takes over.
        case abandoned
    }

    /// Which app the rider means.
    public enum Choice: Sendable {
        case asking
        /// The latest that wants to, even if it was refused.
        case latest
        case numbered(Int)
    }

    private struct Leave {
        var clientNumber: Int
        let address: String
        /// Those who were there when it was given. None of them is the same app, come back.
        let bystanders: Set<Int>
        var lastSeen: Instant
    }

    /// Those that can see the ride.
    private var clients: [ConnectedClient] = []
    private var leave: Leave?
    /// By address, with when each was last seen.
    private var refused: [String: Instant] = [:]
    private var hasTrainer = false
    private var now = Instant.zero

    public init() {}

    public var state: State {
        if let appWithLeave {
            return .steered(by: appWithLeave.client.name)
        }
        if let asking {
            return .asked(by: asking.client.name)
        }
        return leave != nil && hasTrainer ? .abandoned : .own
    }

    /// Nil while paincave steers.
    public var load: TrainerLoad? {
        guard leave != nil else { return nil }
        return appWithLeave?.control.wish ?? .released
    }

    /// Nil if it has gone.
    public var appWithLeave: ConnectedClient? { apps.first { $0.number == leave?.clientNumber } }

    /// Call it after every event, with the clients that can see the ride.
    public mutating func follow(_ present: [ConnectedClient], hasTrainer: Bool, at time: Instant) {
        self.hasTrainer = hasTrainer
        now = time
        clients = present
        refused = refused.filter { isJustGone(since: $0.value) }
        for app in apps where refused[app.client.address] != nil {
            refused[app.client.address] = now
        }
        if let app = appWithLeave ?? returnedApp {
            leave?.clientNumber = app.number
            leave?.lastSeen = now
        }
    }

    /// False if there is no such app.
    public mutating func allow(_ choice: Choice) -> Bool {
        guard let app = app(for: choice) else { return false }
        let present = Set(clients.map(\.number))
        leave = Leave(clientNumber: app.number, address: app.client.address, bystanders: present, lastSeen: now)
        return true
    }

    /// paincave steers, and the apps that are here do not ask again.
    public mutating func refuse() {
        for app in apps {
            refused[app.client.address] = now
        }
        leave = nil
    }

    private var apps: [ConnectedClient] { clients.filter(\.control.wantsToSteer) }

    /// A bike that cannot be steered has use for watts alone, as a target to show.
    private var asking: ConnectedClient? {
        apps.first { refused[$0.client.address] == nil && (hasTrainer || $0.control.wish.isPower) }
    }

    private var returnedApp: ConnectedClient? {
        guard let leave, isJustGone(since: leave.lastSeen) else { return nil }
        return apps.last { $0.client.address == leave.address && !leave.bystanders.contains($0.number) }
    }

    private func app(for choice: Choice) -> ConnectedClient? {
        switch choice {
        case .asking: asking
        case .latest: apps.last
        case .numbered(let number): apps.first { $0.number == number }
        }
    }

    private func isJustGone(since lastSeen: Instant) -> Bool {
        now.seconds(since: lastSeen) < Outlet.secondsOfDropout
    }
}
