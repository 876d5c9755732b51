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
        var ids = pool.roster.choices.compactMap { choice in pool.roster.device(for: choice).map { ($0, choice.owners) }
        }
        ids += links.filter { link in !ids.contains { $0.0 == link.device } && isStillWanted(link.device) }.map {
            ($0.device, [])
        }

        let devices = ids.map { id, owners in
            var device = Garage.Device(id: id, setup: pool.selection.setup(of: id), owners: owners)
            device.isReady = links.first { $0.device == id }.flatMap { DeviceSetup.Kind(of: $0.link) }?.sport != nil
            device.motion = pool.motions[id] ?? Motion()
            device.freedAt = pool.freedAt[id]
            return device
        }
        return Garage(devices: devices, isOnePersons: pool.selection.remembered.isOnePersons)
    }

    var claimants: [Claimant] {
        sessions.indices.filter { sessions[$0].isLive }.map(claimant)
    }

    func claimant(at index: Int) -> Claimant {
        let plan = sessions[index].station.engine.ride?.plan
        let isFree = sessions[index].phase == .ready && plan?.workout == nil && plan?.course == nil
        let writtenFor = sessions[index].phase == .ready ? plan?.workout?.sport ?? .cycling : plan?.sport
        return Claimant(
            person: sessions[index].person.id,
            claim: sessions[index].ticket.claim,
            sport: isFree ? nil : writtenFor,
            secondsRidden: sessions[index].secondsRidden,
            seekingSince: sessions[index].seekingSince
        )
    }

    mutating func shareOutDevices() {
        learnKinds()
        var rides = claimants
        guard !rides.isEmpty else { return }

        let garage = garage
        garage.settle(&rides, at: now)
        for ride in rides {
            guard let index = index(of: ride.person) else { continue }
            sessions[index].ticket.claim = ride.claim
            sessions[index].seekingSince = ride.seekingSince
            if let sport = garage.device(ride.claim.machine)?.sport ?? garage.onlySport {
                sessions[index].changeSport(to: sport)
            }
        }
        handOver(to: garage.holders(among: rides))
        tendMonitors(in: garage)
    }

    /// The rider's word counts for more than any guess, also another's whose ride has not begun.
    mutating func pick(_ id: DeviceID, for selector: RideSelector) throws(RideError) {
        guard let index = index(of: selector), sessions[index].isLive else { throw .noRide }
        guard let machine = garage.device(id), machine.isMachine else { throw .deviceOutOfRange }
        guard sessions[index].ticket.claim.machine != id else { return }

        let sport = sessions[index].engine.ride?.plan.sport
        guard sessions[index].phase == .ready || machine.sport == sport else { throw .otherSport }
        if let holder = sessions.firstIndex(where: { $0.ticket.claim.machine == id }) {
            guard sessions[holder].secondsRidden == 0 else { throw .machineInUse(by: sessions[holder].person.name) }
            setMachine(nil, at: holder)
        }
        setMachine(id, at: index)
        wake()
        shareOutDevices()
    }

    private mutating func setMachine(_ id: DeviceID?, at index: Int) {
        sessions[index].ticket.claim = Claim(machine: id)
        sessions[index].seekingSince = now
        sessions[index].monitor = MonitorOrders()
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
