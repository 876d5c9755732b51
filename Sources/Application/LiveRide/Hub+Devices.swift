@_spi(Storage) import Logbook
import People
import Quantities
import Riding
import Sensors
import TextFormats
import TrainingStore

/// Changes only what is given.
public struct SetUpDevice: Sendable {
    let id: DeviceID
    public var label = Edit<String>.keep
    public var fittedTo = Edit<DeviceID>.keep
    public var isProgrammed: Bool?

    public init(_ id: DeviceID) {
        self.id = id
    }

    fileprivate func apply(to setup: inout DeviceSetup) throws(Problem) {
        label.apply(to: &setup.label)
        fittedTo.apply(to: &setup.fittedTo)
        setup.isProgrammed = isProgrammed ?? setup.isProgrammed

        setup.label = setup.label?.singleLine
        guard setup.label?.count ?? 0 <= DeviceSetup.longestLabel else {
            throw Problem("A name has at most \(DeviceSetup.longestLabel) letters.")
        }
    }
}

extension Hub {
    private static let secondsOfBrowsing = 5.0
    private static let secondsOfPatienceToRemember = 2.0

    /// Connects the house's devices, and this person's own.
    public func connectDevices(of logbook: Logbook) throws {
        let devices = try houseDevices()
        withCore { core, _ in core.use(logbook.person, devices: devices) }
    }

    /// Uses the devices whose names contain these texts, the trainers at these addresses, and no others.
    public func useOnlyDevices(named names: [String], at addresses: [NetworkAddress] = []) throws {
        let trainers = try addresses.map(trainer)
        withCore { core, _ in
            core.pool.selection.useOnly(names: names, devices: trainers, for: core.usualPerson.id)
            core.chooseDevices()
        }
    }

    /// Whether a trainer can be reached by Wi-Fi or Ethernet.
    public var hasNetworkTransport: Bool { network != nil }

    /// For one that does not show by itself. It is remembered, as any that is chosen.
    public func chooseTrainer(at address: NetworkAddress, for logbook: Logbook) throws {
        let found = try trainer(at: address)
        withCore { core, _ in core.receive(.seen(found), from: .network) }
        try choose(found.device, for: logbook)
    }

    /// Keeps the scan going for a few seconds more, and says what has been found.
    public func survey(for person: Person) -> DeviceSurvey {
        withCore { core, now in
            core.pool.roster.browsingUntil = now.adding(seconds: Self.secondsOfBrowsing)
            core.pool.tendDevices(at: now)
            return core.survey(for: person)
        }
    }

    /// What each device measures, without a scan.
    public func values(for person: Person) -> [Metric: [DeviceSurvey.Source]] {
        state.withLock { $0.core.survey(for: person).values }
    }

    /// A device of the hub's own radio is remembered. One that a tab relays lasts as long as the hub runs.
    public func choose(_ id: DeviceID, for logbook: Logbook) throws {
        guard let found = withCore({ core, _ in core.pool.roster.devices[id]?.advertisement }) else {
            throw RideError.deviceOutOfRange
        }
        let choice = DeviceChoice(device: id, name: found.name ?? "Unnamed device", owners: [logbook.person.id])
        if withCore({ core, _ in core.pool.router.isRelayedByBrowser(id) }) {
            withCore { core, _ in core.pool.selection.addRelayed(choice) }
        } else {
            try logbook.write { try $0.devices.add(id, name: choice.name, isShared: found.isForWholeHouse) }
            withCore { core, _ in core.pool.selection.addRemembered(choice) }
        }
        try connectDevices(of: logbook)
    }

    public func forget(_ id: DeviceID, for logbook: Logbook) throws {
        let chosenAs = try withCore { core, _ in
            if let rider = core.holders[id].flatMap({ core.people[$0] }), rider.id != logbook.person.id,
                core.garage.device(id)?.isMachine == true
            {
                throw RideError.machineInUse(by: rider.name)
            }
            // A phone may have changed its address since it was chosen.
            let choice = core.pool.roster.choices.first { core.pool.roster.device(for: $0) == id }
            core.pool.selection.removeGuest(id, named: choice?.name)
            return choice?.device ?? id
        }
        try logbook.write { try $0.devices.remove(chosenAs) }
        try connectDevices(of: logbook)
    }

    public func setUp(_ command: SetUpDevice, for logbook: Logbook) throws {
        guard withCore({ core, _ in core.garage.device(command.id) != nil }) else { throw RideError.deviceOutOfRange }
        try household.store.write { try $0.deviceSetups.update(command.id, command.apply) }
        try connectDevices(of: logbook)
    }

    /// Which source gives that metric, from now on and in later rides. Nil leaves the choice to paincave again.
    public func prefer(_ source: SourceID?, for metric: Metric, in logbook: Logbook) throws {
        try logbook.profile.prefer(source, for: metric)
        try connectDevices(of: logbook.reloaded())
    }

    public func startSpinDown(of id: DeviceID) throws {
        try withCore { core, _ in try core.startSpinDown(of: id) }
    }

    private func trainer(at address: NetworkAddress) throws -> Advertisement {
        guard let network else { throw Problem("This paincave cannot reach a trainer on the network.") }
        return network.device(at: address)
    }

    func houseDevices() throws -> HouseDevices {
        try household.store.read { try $0.houseDevices() }
    }

    /// It waits for the history, and so has a queue of its own. What is not stored is learnt again at the next start.
    func remember(_ kind: DeviceSetup.Kind, of id: DeviceID) {
        rememberingQueue.async { [household] in
            try? household.store.write(patienceSeconds: Self.secondsOfPatienceToRemember) { tables in
                try tables.deviceSetups.update(id) { $0.kind = kind }
            }
        }
    }
}
