import People
import Quantities
import Riding
import Sensors

/// How one channel stands for someone who has switched it on.
public struct BroadcastStatus: Sendable {
    /// What their outlet sends.
    public enum Carrying: Equatable, Sendable {
        case ownRide
        /// They have no ride, so nothing is being recorded.
        case ownPedalling
        /// With that person's name.
        case rideOf(String)
        /// They have no ride, and in this house it could be anyone who pedals.
        case nothingUntilRide
        /// They are on a rower or a SkiErg.
        case nothingOnErg
        /// Someone else's ride has ended, and their watch may still be listening.
        case nothingUntilTaken
    }

    public struct Client: Sendable {
        public enum Role: Sendable {
            case listens, wantsToSteer, steers
        }

        public let number: Int
        public let name: String
        public let role: Role
    }

    public let channel: BroadcastChannel
    public let state: OutletState
    public let carrying: Carrying
    public let clients: [Client]
    /// They have a ride on a bike, and it does not go out.
    public let canTakeOver: Bool
    /// Someone else uses the same outlet.
    public let isShared: Bool
}

extension HubCore {
    /// Nil unless they have switched that channel on.
    func broadcastStatus(of person: PersonID, on channel: BroadcastChannel) -> BroadcastStatus? {
        guard let id = outlets.id(of: person, on: channel) else { return nil }
        let outlet = outlets.open[id] ?? Outlet()
        let steeringNumber = outlet.rider.flatMap(index(of:)).flatMap { sessions[$0].steering.appWithLeave?.number }
        let clients = outlet.clients.map { connected in
            let wish: BroadcastStatus.Client.Role = connected.control.wantsToSteer ? .wantsToSteer : .listens
            let role = connected.number == steeringNumber ? .steers : wish
            return BroadcastStatus.Client(number: connected.number, name: connected.client.name, role: role)
        }
        let isOnBike = index(of: person).map { sessions[$0].isOnBike } ?? false
        return BroadcastStatus(
            channel: channel,
            state: outlet.state,
            carrying: carrying(outlet, id: id, for: person),
            clients: clients,
            canTakeOver: isOnBike && outlet.rider != person,
            isShared: outlets.people(at: id).count > 1
        )
    }

    private func carrying(_ outlet: Outlet, id: OutletID, for person: PersonID) -> BroadcastStatus.Carrying {
        if let rider = outlet.rider {
            return rider == person ? .ownRide : .rideOf(name(of: rider))
        }
        if let index = index(of: person) {
            return sessions[index].isOnBike ? .nothingUntilTaken : .nothingOnErg
        }
        return riderWithoutRide(at: id) == person ? .ownPedalling : .nothingUntilRide
    }
}
