import Activities
import People
import Quantities
import Riding
import Sensors

/// Carries out what the `Garage` decides: each device's link moves to the engine of the ride that it is to feed.
extension HubCore {
    /// The chosen devices, and any other that is connected.
    var garage: Garage {
        let links = links
        func describe(_ id: DeviceID, owners: Set<PersonID>) -> Garage.Device {
            let link = links.first { $0.device == id }?.link
            var device = Garage.Device(id: id, setup: pool.selection.setup(of: id), owners: owners)
            device.isReady = link.flatMap(DeviceSetup.Kind.init)?.sport != nil
            device.motion = pool.motions[id] ?? Motion()
            device.freedAt = pool.freedAt[id]
            return device
        }

        let chosen = pool.roster.choices.compactMap { choice in
            pool.roster.device(for: choice).map { describe($0, owners: choice.owners) }
        }
        let unchosen = links.map(\.device).filter { id in isStillWanted(id) && !chosen.contains { $0.id == id } }
        let devices = chosen + unchosen.map { describe($0, owners: []) }
        return Garage(devices: devices, hasOnePerson: pool.selection.remembered.hasOnePerson)
    }

    var claimants: [Claimant] {
        sessions.indices.filter { sessions[$0].isLive }.map { sessions[$0].claimant }
    }

    mutating func shareOutDevices() {
        learnKinds()
        var rides = claimants
        guard !rides.isEmpty else { return }

        let garage = garage
        garage.settle(&rides, at: now)
        for ride in rides {
            guard let index = index(of: ride.person) else { continue }
            sessions[index].takeUp(ride)
            if let sport = garage.device(ride.claim.machine)?.sport ?? garage.onlySport {
                sessions[index].changeSport(to: sport)
            }
        }
        handOver(to: garage.holders(among: rides))
        tendMonitors(in: garage)
    }

    mutating func pick(_ id: DeviceID, for selector: RideSelector) throws(RideError) {
        guard let index = index(of: selector), sessions[index].isLive else { throw .noRide }
        guard let machine = garage.device(id), machine.isMachine else { throw .deviceOutOfRange }

        if sessions[index].ticket.claim.machine != id {
            try makeRoom(by: garage.pick(machine, for: sessions[index].claimant, among: claimants))
            sessions[index].move(to: id, at: now)
        }
        sessions[index].hasPicked = true
        wake()
        shareOutDevices()
    }

    func name(of rider: PersonID) -> String {
        people[rider]?.name ?? Person.defaultName
    }

    private mutating func makeRoom(by pick: Garage.Pick) throws(RideError) {
        switch pick {
        case .take:
            return
        case .takeFrom(let holder, let replacement):
            guard let index = index(of: holder) else { return }
            sessions[index].move(to: replacement, at: now)
        case .inUse(let holder):
            throw .machineInUse(by: name(of: holder))
        case .otherSport:
            throw .otherSport
        }
    }

    /// One that has been forgotten stays connected for a moment.
    private func isStillWanted(_ device: DeviceID) -> Bool {
        guard case .disconnecting = pool.roster.devices[device]?.connection else { return true }
        return false
    }

    private mutating func learnKinds() {
        for entry in links {
            guard let kind = DeviceSetup.Kind(of: entry.link), pool.selection.learn(kind, of: entry.device) else {
                continue
            }
            outbox.append(.remember(kind, of: entry.device))
        }
    }

    private mutating func handOver(to newHolders: [DeviceID: PersonID]) {
        let oldHolders = exchange(&holders, with: newHolders)
        for entry in links where oldHolders[entry.device] != newHolders[entry.device] {
            move(entry.device, from: oldHolders[entry.device], to: newHolders[entry.device])
        }
        for index in sessions.indices where sessions[index].isLive {
            sessions[index].devicesUsed.formUnion(sessions[index].station.engine.links.map(\.device))
        }
    }

    /// Nil stands for the pool.
    private mutating func move(_ device: DeviceID, from giver: PersonID?, to taker: PersonID?) {
        let link: DeviceLink?
        if let index = giver.flatMap(index(of:)) {
            link = sessions[index].station.release(device, at: now)
            pool.freedAt[device] = now
        } else {
            link = pool.station.release(device, at: now)
        }
        guard let link else { return }

        guard let index = taker.flatMap(index(of:)) else { return pool.station.adopt(link, of: device, at: now) }
        sessions[index].station.adopt(link, of: device, at: now)
        for packet in pool.takeRecentPackets(of: device, at: now) {
            sessions[index].run(.transport(packet), at: now)
        }
    }

    private mutating func tendMonitors(in garage: Garage) {
        for index in sessions.indices {
            guard let machine = garage.device(sessions[index].ticket.claim.machine) else { continue }
            sessions[index].tendMonitor(on: machine, at: now)
        }
    }
}
