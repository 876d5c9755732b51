@_spi(Storage) import Logbook
import Quantities
import Riding
import Sensors
import TrainingStore

extension Hub {
    private static let secondsOfBrowsing = 5.0

    /// Connects this person's devices, unless someone else is riding.
    public func connectDevices(of logbook: Logbook) throws {
        let devices = try rememberedDevices(of: logbook)
        withCore { core, _ in core.use(logbook.person, devices: devices) }
    }

    /// Uses the devices whose names contain these texts, and no others.
    public func useOnlyDevices(named names: [String]) {
        withCore { core, _ in
            core.selection.useOnly(names: names)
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

    /// A device of the hub's own radio is remembered. One that a tab relays lasts as long as the hub runs.
    public func choose(_ id: DeviceID, for logbook: Logbook) throws {
        guard let found = withCore({ core, _ in core.roster.devices[id]?.advertisement }) else {
            throw RideError.deviceOutOfRange
        }
        let choice = DeviceChoice(device: id, name: found.name ?? "Unnamed device")
        if withCore({ core, _ in core.router.isRelayedByBrowser(id) }) {
            withCore { core, _ in core.selection.addRelayed(choice) }
        } else {
            try logbook.write { try $0.devices.add(id, name: choice.name, isShared: found.isForWholeHouse) }
            withCore { core, _ in core.selection.addRemembered(choice) }
        }
        try connectDevices(of: logbook)
        withCore { core, _ in core.chooseDevices() }
    }

    public func forget(_ id: DeviceID, for logbook: Logbook) throws {
        // A phone may have changed its address since it was chosen.
        let chosenAs = withCore { core, _ in
            let choice = core.roster.choices.first { core.roster.device(for: $0) == id }
            core.selection.removeGuest(id, named: choice?.name)
            return choice?.device ?? id
        }
        try logbook.write { try $0.devices.remove(chosenAs) }
        try connectDevices(of: logbook)
    }

    /// Which source gives that metric, from now on and in later rides. Nil leaves the choice to paincave again.
    public func prefer(_ source: SourceID?, for metric: Metric, in logbook: Logbook) throws {
        try logbook.profile.prefer(source, for: metric)
        try connectDevices(of: logbook.reloaded())
    }

    public func startSpinDown(of id: DeviceID) throws {
        try withCore { core, _ in
            guard core.engine.ride?.phase != .riding else { throw RideError.notPaused }
            core.wake()
            core.engine.startSpinDown(of: id)
        }
    }

    func rememberedDevices(of logbook: Logbook) throws -> [DeviceChoice] {
        try logbook.read { try $0.devices.all() }
    }
}
