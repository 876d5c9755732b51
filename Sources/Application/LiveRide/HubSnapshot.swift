import Activities
import Quantities
import Riding
import Sensors

public struct DeviceStatus: Sendable {
    public enum State: String, Sendable { case searching, connecting, connected, resting }

    public let id: DeviceID?
    public let name: String
    public let state: State
    public let signal: Int?
    public let batteryPercent: Int?
    /// Attempts in a row that failed.
    public let failures: Int
    /// Empty until it is connected.
    public let protocolNames: [String]
    public let control: (protocolName: String, state: ControlState)?
    public let canSpinDown: Bool
    public let spinDown: SpinDown?
}

/// Everything that a screen shows of the hub.
public struct HubSnapshot: Sendable {
    public let ride: RideSnapshot
    /// Nil when there is no ride.
    public let ticket: RideTicket?
    /// Whose devices and units are in use.
    public let personName: String
    public let personID: Int
    public let units: UnitSystem
    public let radio: RadioState
    public let devices: [DeviceStatus]
    public let storageProblem: String?
    public let hasUnsavedRide: Bool
    /// The ride that ended last, if it was kept.
    public let lastRide: RideTicket?
}

/// What the devices page shows besides.
public struct DeviceSurvey: Sendable {
    public let inRange: [Advertisement]
    /// For each metric, best first.
    public let sources: [Metric: [(source: SourceID, value: Double)]]
    public let preferred: [Metric: SourceID]
}

extension HubSnapshot {
    /// What to do, if it is the hub's own Bluetooth that keeps the device away.
    public func radioProblem(for device: DeviceStatus) -> String? {
        guard case .unavailable(let advice) = radio, device.state != .connected,
            device.id.map(BrowserBridge.owns) != true
        else { return nil }
        return advice
    }
}
