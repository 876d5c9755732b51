import Sensors

/// Whether another app steers one ride's trainer. It does so only by the rider's leave, which ends with the ride.
public struct AppSteering: Sendable {
    public enum State: Equatable, Sendable {
        /// paincave steers.
        case own
        /// paincave steers, and the app of that name would like to.
        case asked(by: String)
        case steered(by: String)
        /// The app has gone, and the load is let go until it is back or the rider takes over.
        case abandoned
    }

    private struct Leave {
        let clientNumber: Int
        let address: String
        /// Those who were there when it was given. None of them is the same app, come back.
        let bystanders: Set<Int>
    }

    /// Those that can see the ride.
    private var clients: [ConnectedClient] = []
    private var leave: Leave?
    /// By address, so that an app which connects again does not ask again.
    private var refused: Set<String> = []

    public init() {}

    public var state: State {
        guard leave != nil else {
            return asking.map { .asked(by: $0.client.name) } ?? .own
        }
        return steering.map { .steered(by: $0.client.name) } ?? .abandoned
    }

    /// Nil while paincave steers.
    public var load: TrainerLoad? {
        guard leave != nil else { return nil }
        return steering?.control.wish ?? .released
    }

    /// The one that has leave, or that has come back from its address after a dropout.
    public var steering: ConnectedClient? {
        guard let leave else { return nil }
        let original = candidates.first { $0.number == leave.clientNumber }
        return original
            ?? candidates.last { $0.client.address == leave.address && !leave.bystanders.contains($0.number) }
    }

    public mutating func follow(_ present: [ConnectedClient]) {
        clients = present
    }

    /// With no number, the one that asks. False if there is no such app.
    public mutating func allow(clientNumber: Int?) -> Bool {
        let named = candidates.first { $0.number == clientNumber }
        guard let app = clientNumber == nil ? asking ?? candidates.last : named else { return false }
        leave = Leave(clientNumber: app.number, address: app.client.address, bystanders: Set(clients.map(\.number)))
        return true
    }

    /// paincave steers, and the apps that are here do not ask again.
    public mutating func refuse() {
        refused.formUnion(candidates.map(\.client.address))
        leave = nil
    }

    private var candidates: [ConnectedClient] { clients.filter(\.control.wantsToSteer) }

    private var asking: ConnectedClient? { candidates.first { !refused.contains($0.client.address) } }
}
