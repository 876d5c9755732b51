import Quantities
import Sensors

/// Names one of the hub's outlets.
public struct OutletID: Hashable, Sendable {
    public let channel: BroadcastChannel
    public let number: Int

    public init(channel: BroadcastChannel, number: Int) {
        self.channel = channel
        self.number = number
    }
}

/// Someone has switched a channel on. Their number stays theirs, because a watch is paired with one address.
public struct Seat: Hashable, Sendable {
    public let person: PersonID
    public let channel: BroadcastChannel
    public let number: Int

    public init(person: PersonID, channel: BroadcastChannel, number: Int) {
        self.person = person
        self.channel = channel
        self.number = number
    }

    /// Those who have no outlet of their own share the first.
    public func outlet(among outletCount: Int) -> OutletID {
        OutletID(channel: channel, number: number < outletCount ? number : 0)
    }
}

extension [Seat] {
    public func seat(of person: PersonID, on channel: BroadcastChannel) -> Seat? {
        first { $0.person == person && $0.channel == channel }
    }

    /// The one that they have, or else the first that is free.
    public func seatToGive(_ person: PersonID, on channel: BroadcastChannel) -> Seat {
        if let own = seat(of: person, on: channel) {
            return own
        }
        let taken = filter { $0.channel == channel }.map(\.number)
        let free = (0...).first { !taken.contains($0) }
        return Seat(person: person, channel: channel, number: free ?? 0)
    }
}
