import Activities
import People
import Quantities
import Riding
import Sensors

extension HubCore {
    func snapshot(of selector: RideSelector, storageProblem: StorageProblem?) -> HubSnapshot {
        if let index = index(of: selector) {
            return snapshot(ofSessionAt: index, storageProblem: storageProblem)
        }

        let id = selector.person ?? usualPerson.id
        var snapshot = HubSnapshot(ride: pool.station.engine.snapshot, person: people[id] ?? usualPerson)
        snapshot.devices = statuses(for: id, at: pool.station)
        snapshot.radio = pool.station.simulation == nil ? pool.roster.radio : .ready
        snapshot.storageProblem = storageProblem
        snapshot.rideCount = sessions.count
        snapshot.broadcasts = broadcasts(of: id)
        snapshot.lastRide = lastRides[id] ?? (selector.fallsBack && lastRides.count == 1 ? lastRides.first?.value : nil)

        // The pool also holds other people's straps.
        let strap = snapshot.ride.sources[.heartRate]?.device
        if !snapshot.devices.contains(where: { $0.id == strap }) {
            snapshot.ride.values[.heartRate] = nil
        }
        return snapshot
    }

    func snapshot(ofSessionAt index: Int, storageProblem: StorageProblem?) -> HubSnapshot {
        let session = sessions[index]
        var snapshot = HubSnapshot(ride: session.engine.snapshot, person: session.person)
        snapshot.ticket = session.ticket
        snapshot.storageProblem = storageProblem
        snapshot.rideCount = sessions.count
        snapshot.isHouseShared = !pool.selection.remembered.hasOnePerson
        snapshot.ridersAwaited = session.group.map { ridersAwaited(in: $0).map(\.name) }
        snapshot.broadcasts = broadcasts(of: session.person.id)
        snapshot.steering = session.steering.state
        snapshot.fellowRiders = fellowRiders(ofSessionAt: index)

        // A replay sends no commands, so it can tell nothing of how a trainer takes them.
        if session.isReplaying {
            snapshot.ride.trainer = nil
            snapshot.ride.suggestedCadence = nil
            return snapshot
        }
        snapshot.devices = statuses(for: session.person.id, at: session.station)
        if session.isLive {
            snapshot.radio = pool.roster.radio
            snapshot.machine = machineView(at: index, devices: snapshot.devices)
        }
        return snapshot
    }

    func version(of selector: RideSelector) -> RideVersion {
        guard let index = index(of: selector) else {
            return RideVersion(subject: .idle(selector), revision: pool.station.revision, rideCount: sessions.count)
        }
        let revision = sessions[index].station.revision
        return RideVersion(subject: .ride(sessions[index].ticket.id), revision: revision, rideCount: sessions.count)
    }

    func survey(for person: Person) -> DeviceSurvey {
        let own = index(of: person.id).map { sessions[$0].engine }
        let isPoolSeen = sessions.isEmpty || pool.station.simulation == nil
        let seenRides = sessions.filter { $0.isLive || $0.person.id == person.id }
        let engines = (isPoolSeen ? [pool.station.engine] : []) + seenRides.map(\.engine)

        func sources(in engines: [RideEngine]) -> [Metric: [DeviceSurvey.Source]] {
            Dictionary(
                uniqueKeysWithValues: Metric.allCases.map { metric in
                    let candidates = engines.flatMap { $0.candidates(for: metric) }
                    return (metric, candidates.map { DeviceSurvey.Source(id: $0.source, value: $0.value) })
                }
            )
        }
        return DeviceSurvey(
            inRange: pool.roster.inRange(at: now),
            values: sources(in: engines),
            sources: sources(in: [own ?? pool.station.engine]),
            preferred: person.settings.preferredSources ?? [:]
        )
    }

    private func broadcasts(of person: PersonID) -> [BroadcastStatus] {
        BroadcastChannel.allCases.compactMap { broadcastStatus(of: person, on: $0) }
    }

    // MARK: Devices

    private func machineView(at index: Int, devices: [DeviceStatus]) -> MachineView {
        let ride = sessions[index].claimant
        let inUse = devices.filter { status in
            guard let id = status.id, holders[id] == ride.person else { return false }
            return id == ride.claim.machine || sessions[index].devicesUsed.contains(id)
        }
        var view = MachineView(
            own: inUse.first { $0.id == ride.claim.machine },
            machineCount: devices.count(where: \.isMachine),
            programming: sessions[index].monitor.programming,
            isProgramOnePiece: sessions[index].monitor.isOnePiece
        )
        view.missing = Self.firstMissing(among: inUse)
        guard ride.isSeeking, ride.claim.sensors.isEmpty else { return view }

        view.search = search(by: ride, inUse: inUse)
        if view.search == .allAsleep, view.machineCount <= 1 {
            view.missing = Self.firstMissing(among: devices.filter { $0.setup.kind?.role != .strap })
        }
        return view
    }

    private func search(by ride: Claimant, inUse: [DeviceStatus]) -> MachineView.Search {
        let garage = garage
        let rides = claimants
        guard !garage.mustAsk(ride, among: rides) else { return .mustPick }

        let free = garage.freeMachines(for: ride, among: rides)
        let hasSensor = inUse.contains { $0.setup.kind?.role == .sensor && $0.state == .connected }
        if hasSensor || free.contains(where: \.isReady) {
            return .waitingForStart
        }
        return free.isEmpty && rides.count > 1 ? .allTaken : .allAsleep
    }

    /// A machine comes before a sensor.
    private static func firstMissing(among devices: [DeviceStatus]) -> DeviceStatus? {
        let missing = devices.filter { $0.state != .connected }
        return missing.first(where: \.isMachine) ?? missing.first
    }

    private func statuses(for person: PersonID, at station: Station) -> [DeviceStatus] {
        if let simulation = station.simulation {
            return simulation.devices.map { found in
                var status = DeviceStatus(id: found.device, ownName: found.name ?? "", state: .connected)
                status.isSimulated = true
                status.signalDBm = found.signal
                status.describe(station.engine.link(to: found.device))
                return status
            }
        }
        let offered = pool.roster.choices.filter { pool.selection.isOffered($0, toAnyOf: [person]) }
        return offered.map(status)
    }

    private func status(of choice: DeviceChoice) -> DeviceStatus {
        guard let id = pool.roster.device(for: choice) else {
            return DeviceStatus(id: nil, ownName: choice.name, state: state(of: nil))
        }
        let known = pool.roster.devices[id]
        var status = DeviceStatus(id: id, ownName: choice.name, state: state(of: known?.connection))
        status.setup = pool.selection.setup(of: id)
        status.rider = holders[id].flatMap { people[$0] }
        status.isRelayedByBrowser = pool.router.isRelayedByBrowser(id)
        status.isOnNetwork = pool.router.isOnNetwork(id)
        status.signalDBm = known?.advertisement.signal
        status.failures = known?.failures ?? 0
        status.failureReason = known?.failureReason
        status.describe(engine(holding: id).link(to: id))
        return status
    }

    private func state(of connection: Roster.Connection?) -> DeviceStatus.State {
        guard !pool.roster.isResting else { return .resting }
        switch connection {
        case .connected: return .connected
        case .connecting: return .connecting
        default: return .searching
        }
    }
}
