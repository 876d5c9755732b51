import People
import Riding
import Sensors

/// Everything that a screen shows of the hub.
public struct HubSnapshot: Sendable {
    public let ride: RideSnapshot
    /// Nil when there is no ride.
    public let ticket: RideTicket?
    /// Whose devices and units are in use.
    public let person: Person
    public let radio: RadioState
    public let devices: [DeviceStatus]
    /// Nil while all is well.
    public let storageProblem: StorageProblem?
    /// The ride that ended last, if it was kept.
    public let lastRide: RideTicket?

    /// What to do, if it is the hub's own Bluetooth that keeps the device away.
    public func radioProblem(for device: DeviceStatus) -> String? {
        guard case .unavailable(let advice) = radio else { return nil }
        guard device.state != .connected, !device.isRelayedByBrowser else { return nil }
        return advice
    }
}

/// The last write of a ride failed. What was ridden is kept in memory, and tried again.
public struct StorageProblem: Sendable {
    /// The cause and the remedy.
    public let message: String
    /// Those that are over, and wait to go into the history.
    public let finishedRides: [RideTicket]
}

/// A device that has been chosen.
public struct DeviceStatus: Sendable {
    public enum State: Sendable {
        case searching, connecting, connected, resting
    }

    /// How a trainer is steered, and how it takes that.
    public struct Control: Sendable {
        public let protocolName: String
        public let state: ControlState
    }

    /// Nil while a device that was asked for by name has not been found.
    public let id: DeviceID?
    public let name: String
    public let state: State
    public let isRelayedByBrowser: Bool
    public let signalDBm: Int?
    public let batteryPercent: Int?
    /// Attempts in a row that failed.
    public let failures: Int
    /// Empty until it is connected.
    public let protocolNames: [String]
    public let control: Control?
    public let canSpinDown: Bool
    public let spinDown: SpinDown?
}

/// What the devices page shows besides.
public struct DeviceSurvey: Sendable {
    public struct Source: Sendable {
        public let id: SourceID
        public let value: Double
    }

    public let inRange: [Advertisement]
    /// For each metric, best first.
    public let sources: [Metric: [Source]]
    public let preferred: [Metric: SourceID]
}
