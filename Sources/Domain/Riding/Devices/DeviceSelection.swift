import Quantities
import Sensors

/// What the house has chosen and said of its devices.
public struct HouseDevices: Sendable {
    public var choices: [DeviceChoice]
    public var setups: [DeviceID: DeviceSetup]
    /// Only one person trains here.
    public var hasOnePerson: Bool

    public init(choices: [DeviceChoice] = [], setups: [DeviceID: DeviceSetup] = [:], hasOnePerson: Bool = true) {
        self.choices = choices
        self.setups = setups
        self.hasOnePerson = hasOnePerson
    }
}

/// Which real devices to connect to: those that have been chosen for good, and guests that are not remembered.
public struct DeviceSelection: Sendable {
    public var remembered = HouseDevices()
    /// Asked for by name, or reached through a browser.
    private var guests: [DeviceChoice] = []
    private var usesRemembered = true
    /// As the devices have shown themselves since the start, which is newer than what is stored.
    private var kinds: [DeviceID: DeviceSetup.Kind] = [:]

    public init() {}

    /// The house's, and the straps of those people.
    public func choices(for people: Set<PersonID>) -> [DeviceChoice] {
        let kept = usesRemembered ? remembered.choices : []
        let all = kept + guests.filter { guest in !kept.contains { $0.device == guest.device } }
        return all.filter { isOffered($0, toAnyOf: people) }
    }

    public func isOffered(_ choice: DeviceChoice, toAnyOf people: Set<PersonID>) -> Bool {
        guard !choice.owners.isEmpty, choice.owners.isDisjoint(with: people) else { return true }
        // Some consoles advertise nothing, and so were chosen as a strap is.
        let role = choice.device.flatMap { setup(of: $0).kind?.role }
        return role == .machine || role == .sensor
    }

    public func setup(of id: DeviceID) -> DeviceSetup {
        var setup = remembered.setups[id] ?? DeviceSetup()
        setup.kind = kinds[id] ?? setup.kind
        return setup
    }

    /// Returns whether that is news worth storing.
    public mutating func learn(_ kind: DeviceSetup.Kind, of id: DeviceID) -> Bool {
        let known = setup(of: id).kind
        let saysLess = kind.role == known?.role && kind.sport == nil
        guard kind != known, !saysLess else { return false }

        kinds[id] = kind
        return remembered.choices.contains { $0.device == id }
    }

    /// The devices whose names contain these texts, those that are given, and no others.
    public mutating func useOnly(names: [String], devices: [Advertisement] = [], for person: PersonID) {
        guests = names.map { DeviceChoice(device: nil, name: $0, owners: [person]) }
        guests += devices.map { DeviceChoice(device: $0.device, name: $0.name ?? "", owners: [person]) }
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
