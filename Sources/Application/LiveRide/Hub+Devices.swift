import Quantities
import Riding
import Sensors
import TextFormats
import TrainingStore

extension Hub {
    private static let secondsOfBrowsing = 5.0

    /// Connects this person's devices, unless someone else is riding.
    public func attend(_ person: Person) throws {
        let devices = try store.devices(for: person.id)
        withCore { core, _ in core.attend(person, devices: devices) }
    }

    /// Uses the devices whose names contain these texts, and no others.
    public func useOnlyDevices(named names: [String]) {
        withCore { core, _ in
            (core.guests, core.usesRememberedDevices) = (names.map { DeviceChoice(device: nil, name: $0) }, false)
            core.chooseDevices()
        }
    }

    /// Keeps the scan going for a few seconds more, and says what has been found.
    public func survey() -> DeviceSurvey {
        withCore { core, now in
            core.roster.browsingUntil = now.adding(seconds: Self.secondsOfBrowsing)
            core.tendDevices()
            return core.survey
        }
    }

    /// A strap stays with the person who chose it. A bike, and what is fitted to it, is there for the whole house.
    public func choose(_ id: DeviceID, for person: Person) throws {
        guard let found = withCore({ core, _ in core.roster.devices[id]?.advertisement }) else {
            throw Problem("That device is no longer in range. Wake it, and try again.")
        }
        let choice = DeviceChoice(device: id, name: found.name ?? "Unnamed device")
        if BrowserBridge.owns(id) {
            withCore { core, _ in
                core.guests = core.guests.filter { $0.device != id && $0.name != choice.name } + [choice]
            }
        } else {
            let isShared = SensorProtocol.advertised(in: found.services).contains { $0.advertises != .heartRateService }
            try store.remember(id, name: choice.name, isShared: isShared, for: person.id)
            withCore { core, _ in if !core.usesRememberedDevices { core.guests.append(choice) } }
        }
        try attend(person)
        withCore { core, _ in core.chooseDevices() }
    }

    public func forget(_ id: DeviceID, for person: Person) throws {
        let original = withCore { core, _ in
            let choice = core.roster.choices.first { core.roster.device(for: $0) == id }
            core.guests.removeAll { $0.device == id || ($0.device == nil && choice?.name.contains($0.name) == true) }
            return choice?.device ?? id
        }
        try store.forget(original, for: person.id)
        try attend(person)
    }

    public func startSpinDown(of id: DeviceID) throws {
        try withCore { core, _ in
            guard core.engine.ride?.phase != .riding else { throw Problem("Pause the ride before a spin-down.") }
            core.wake()
            core.engine.startSpinDown(of: id)
        }
    }
}
