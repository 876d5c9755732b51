import Quantities

/// What an observer is told after each event. For more, it asks the hub from another thread.
public struct HubNews: Sendable {
    /// Some ride's timer is running.
    public let isAnyoneRiding: Bool
    /// That of a ride on a real machine is.
    public let isAnyoneReallyRiding: Bool

    init(of core: HubCore) {
        let riding = core.sessions.indices.filter { core.sessions[$0].phase == .riding }
        isAnyoneRiding = !riding.isEmpty
        isAnyoneReallyRiding = riding.contains { core.sessions[$0].isLive }
    }
}

/// Two snapshots with the same version are the same.
public struct RideVersion: Hashable, Sendable {
    enum Subject: Hashable {
        case ride(ActivityID)
        /// The hub, as it looks to someone with no ride.
        case idle(RideSelector)
    }

    let subject: Subject
    let revision: Int
    let rideCount: Int
}
