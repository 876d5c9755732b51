import People
import Riding
import Sensors

/// A device that has been chosen.
public struct DeviceStatus: Sendable {
    public enum State: Sendable {
        case searching, connecting, connected, resting
    }

    /// How a trainer is steered, and how it takes that.
    public struct Control: Sendable {
        public let holdsPower: Bool
        public let state: ControlState
    }

    /// Nil while a device that was asked for by name has not been found.
    public let id: DeviceID?
    /// What it calls itself.
    public let ownName: String
    public let state: State
    public internal(set) var setup = DeviceSetup()
    /// Whose ride it feeds.
    public internal(set) var rider: Person?
    public internal(set) var isRelayedByBrowser = false
    /// It is reached by Wi-Fi or Ethernet.
    public internal(set) var isOnNetwork = false
    public internal(set) var isSimulated = false
    public internal(set) var signalDBm: Int?
    /// Attempts in a row that failed.
    public internal(set) var failures = 0
    /// What the radio said of the last of them.
    public internal(set) var failureReason: String?
    /// Nil unless it is connected, as are the others that follow.
    public private(set) var batteryPercent: Int?
    /// The most trusted of those that it speaks.
    public private(set) var sensor: SensorProtocol?
    public private(set) var control: Control?
    public private(set) var canSpinDown = false
    public private(set) var spinDown: SpinDown?
    public private(set) var isMonitor = false
    public private(set) var dragFactor: Int?

    init(id: DeviceID?, ownName: String, state: State) {
        self.id = id
        self.ownName = ownName
        self.state = state
    }

    /// What the house calls it.
    public var name: String { setup.label ?? ownName }

    public var isMachine: Bool { id.map(setup.isMachine) ?? false }

    mutating func describe(_ link: DeviceLink?) {
        guard let link else { return }
        batteryPercent = link.batteryPercent
        sensor = link.sensors.first
        control = link.control.map {
            Control(holdsPower: $0.controller.abilities.powerRange != nil, state: $0.controller.state)
        }
        canSpinDown = link.control?.controller.abilities.hasSpinDown ?? false
        spinDown = link.control?.controller.spinDown
        isMonitor = link.monitor != nil
        dragFactor = link.monitor?.dragFactor
    }
}

/// What the devices page shows besides.
public struct DeviceSurvey: Sendable {
    public struct Source: Sendable {
        public let id: SourceID
        public let value: Double
    }

    public let inRange: [Advertisement]
    /// What every device measures, whoever holds it.
    public let values: [Metric: [Source]]
    /// Those that the person can choose among, best first.
    public let sources: [Metric: [Source]]
    public let preferred: [Metric: SourceID]
}
