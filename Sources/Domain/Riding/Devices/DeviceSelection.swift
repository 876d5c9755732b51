import Sensors

/// Which real devices to connect to: those that a person has chosen for good, and guests that are not remembered.
public struct DeviceSelection: Sendable {
    /// The person's own, and the house's.
    public var remembered: [DeviceChoice] = []
    /// Asked for by name, or reached through a browser.
    private var guests: [DeviceChoice] = []
    private var usesRemembered = true

    public init() {}

    public var choices: [DeviceChoice] {
        guard usesRemembered else { return guests }
        return remembered + guests.filter { !remembered.contains($0) }
    }

    /// The devices whose names contain these texts, and no others.
    public mutating func useOnly(names: [String]) {
        guests = names.map { DeviceChoice(device: nil, name: $0) }
        usesRemembered = false
    }

    /// A browser gives a device a new id each time that it is paired, so one of the same name is the same one.
    public mutating func addRelayed(_ choice: DeviceChoice) {
        guests.removeAll { $0.device == choice.device || $0.name == choice.name }
        guests.append(choice)
    }

    /// For a device that has just been remembered. Where remembered ones are not used, it still is.
    public mutating func addRemembered(_ choice: DeviceChoice) {
        if !usesRemembered {
            guests.append(choice)
        }
    }

    /// Also the name by which it was asked for.
    public mutating func removeGuest(_ id: DeviceID, named name: String?) {
        guests.removeAll { guest in
            guard guest.device == nil else { return guest.device == id }
            return name?.contains(guest.name) ?? false
        }
    }
}

extension Advertisement {
    /// A strap stays with the person who chose it. A bike, and what is fitted to it, is there for everyone.
    public var isForWholeHouse: Bool {
        SensorProtocol.advertised(in: services).contains { $0.advertises != .heartRateService }
    }
}
