import People
import Riding
import TrainingStore

/// A ride that was made here, ready to go into the history.
package struct RideFiling {
    private let ride: FinishedRide
    private let packed: PackedActivity

    /// This is the slow part, so it comes before the transaction.
    package init(_ ride: FinishedRide) {
        self.ride = ride
        packed = PackedActivity(ride.activity)
    }

    /// Filing it again changes nothing, so a save that was cut short can simply be repeated.
    package func file(in tables: Tables) throws {
        let ticket = ride.ticket
        guard try !tables.hasActivity(ticket.id) else { return }
        let own = try tables.of(Self.owner(ticket.rider, in: tables).id)
        try own.activities.add(packed, workout: ride.workout, workoutID: ticket.workoutID)
        if let course = ticket.courseID, let journey = ride.journey {
            try own.courses.addResult(of: journey, on: course, activity: ticket.id)
        }
    }

    /// By their uid, or else by name. A history that was restored from an older backup may lack them, and gains them.
    static func owner(_ rider: RideTicket.Rider, in tables: Tables) throws -> Person {
        if let known = try tables.people.person(knownAs: rider.uid) {
            return known
        }
        if let namesake = try tables.people.all().first(where: { $0.isCalled(rider.name) }) {
            return namesake
        }
        return try tables.people.add(name: rider.name, uid: rider.uid)
    }
}
