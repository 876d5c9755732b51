import People
import Riding
import Routes

/// Someone of the house on the same course. They give no shelter, so each ride replays by itself.
public struct FellowRider: Sendable {
    public let person: Person
    public let journey: Journey
    public let isRiding: Bool
    /// How far the rider whose snapshot it is trails them. Nil in a city, where each goes their own way.
    public let gapSeconds: Double?
}

extension HubCore {
    func fellowRiders(ofSessionAt index: Int) -> [FellowRider] {
        guard let course = sessions[index].ticket.courseID, let own = sessions[index].engine.ride else { return [] }
        return sessions.indices.compactMap { other in
            guard other != index, sessions[other].ticket.courseID == course else { return nil }
            guard let ride = sessions[other].engine.ride, let journey = ride.progress.journey else { return nil }
            return FellowRider(
                person: sessions[other].person,
                journey: journey,
                isRiding: ride.phase == .riding,
                gapSeconds: own.seconds(behind: ride)
            )
        }
    }
}
