import People
import Quantities
import Riding
import Sensors

/// Passes rides on to watches and apps, and an app's load back to the trainer.
extension HubCore {
    /// A watch or an app that subscribes wakes the hub, as opening Today does.
    mutating func receive(_ event: BroadcastEvent, on channel: BroadcastChannel) {
        outlets.receive(event, on: channel)
        if case .subscribed = event, outlets.isListenedTo {
            wake()
        }
    }

    /// After every event.
    mutating func broadcast() {
        for id in outlets.open.keys {
            let seated = outlets.people(at: id)
            let onBikes = sessions.indices.filter { sessions[$0].isOnBike }.map { sessions[$0].person.id }
            outlets.open[id]?.settle(among: onBikes.filter(seated.contains), at: now)

            let reading = reading(for: id)
            for due in outlets.open[id]?.sensor.notifications(for: reading, at: now) ?? [] {
                outlets.send(.notify(outlet: id.number, due.characteristic, due.bytes), on: id.channel)
            }
        }
        for index in sessions.indices {
            sessions[index].follow(outlets(carrying: sessions[index].person.id), at: now)
        }
    }

    /// Twice a second. It is too slow for every packet.
    mutating func findBikeInUse() {
        guard !outlets.open.isEmpty, sessions.isEmpty else { return }
        let simulated = pool.station.simulation?.devices.map(\.device)
        outlets.bikeInUse = simulated.map(Set.init) ?? garage.bikeInUse
    }

    /// If that cuts off an app that steers, the rider has chosen so, and paincave takes over.
    mutating func giveUpSeat(on channel: BroadcastChannel, of person: PersonID) {
        let clients = outlets.id(of: person, on: channel).flatMap { outlets.open[$0] }?.clients ?? []
        if let index = index(of: person), let app = sessions[index].steering.appWithLeave,
            clients.contains(where: { $0.number == app.number })
        {
            sessions[index].steering.refuse()
        }
        outlets.seats.removeAll { $0.person == person && $0.channel == channel }
    }

    mutating func takeOutlets(in selector: RideSelector) throws(RideError) {
        guard let index = index(of: selector), sessions[index].isOnBike else { throw .noRide }
        let rider = sessions[index].person.id
        for id in BroadcastChannel.allCases.compactMap({ outlets.id(of: rider, on: $0) }) {
            outlets.open[id]?.hand(to: rider)
        }
    }

    mutating func allowApp(_ choice: AppSteering.Choice, in selector: RideSelector) throws(RideError) {
        guard let index = index(of: selector) else { throw .noRide }
        guard sessions[index].steering.allow(choice) else { throw .noApp }
    }

    mutating func refuseApps(in selector: RideSelector) throws(RideError) {
        guard let index = index(of: selector) else { throw .noRide }
        sessions[index].steering.refuse()
    }

    /// Whose pedalling it sends although they have no ride. Only in a house of one is it sure whose that is.
    func riderWithoutRide(at id: OutletID) -> PersonID? {
        guard pool.selection.remembered.hasOnePerson, sessions.isEmpty else { return nil }
        return outlets.people(at: id).first
    }

    private func outlets(carrying rider: PersonID) -> [BroadcastChannel: Outlet] {
        var carrying: [BroadcastChannel: Outlet] = [:]
        for (id, outlet) in outlets.open where outlet.rider == rider {
            carrying[id.channel] = outlet
        }
        return carrying
    }

    private func reading(for id: OutletID) -> BikeReading {
        if let index = outlets.open[id]?.rider.flatMap(index(of:)) {
            return sessions[index].station.engine.bikeReading
        }
        guard let rider = riderWithoutRide(at: id) else { return BikeReading() }
        let preferred = people[rider]?.settings.preferredSources ?? [:]
        return pool.station.engine.bikeReading(from: outlets.bikeInUse, preferring: preferred)
    }
}

extension RideSession {
    /// A watch would record a rower or a SkiErg as cycling.
    var isOnBike: Bool {
        let sport = station.engine.monitor?.sport ?? station.engine.ride?.plan.sport
        return sport?.isStroked == false
    }

    fileprivate mutating func follow(_ outlets: [BroadcastChannel: Outlet], at now: Instant) {
        isOnWatch = outlets[.bluetooth]?.hasWatch ?? false
        let clients = outlets.values.flatMap(\.clients).sorted { $0.number < $1.number }
        steering.follow(clients, hasTrainer: station.engine.hasTrainer, at: now)

        guard steering.load != station.engine.appLoad else { return }
        station.engine.appLoad = steering.load
        run(.time, at: now)
    }
}
