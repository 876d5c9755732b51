import Activities
import People
import Riding
import TrainingStore

/// A ride that was made here, ready to go into the history.
package struct RideFiling {
    private let ride: FinishedRide
    private let packed: PackedSource

    /// This is the slow part, so it comes before the transaction.
    package init(_ ride: FinishedRide) {
        self.ride = ride

        var source = ActivitySource(ride.activity, kind: .ridden, fingerprint: ride.ticket.id.rawValue)
        source.workoutID = ride.ticket.workoutID
        packed = PackedSource(source, recording: ride.activity.recording)
    }

    /// Filing it again changes nothing, so a save that was cut short can simply be repeated.
    package func file(in tables: Tables, isUnderWay: Bool = false) throws {
        let ticket = ride.ticket
        guard try tables.owner(ofSource: ticket.id) == nil else { return }
        let own = try tables.of(Self.owner(ticket.rider, in: tables).id)
        var confirmed = packed
        confirmed.source.header.riddenWith = try packed.source.header.riddenWith.map(
            own.measurements.ftpHistory(in: packed.source.header.sport).confirming)
        try ActivityFiling(into: own).admit(ridden: confirmed, workout: ride.workout)
        if ticket.wasOnWatch(secondsRidden: ride.activity.recording.count) {
            try own.markInHealth(Delivery.ItemID(activity: ticket.id))
        }
        if isUnderWay {
            try own.sources.markAsUnderWay(ticket.id)
        }
        try own.courseResults.add(of: ride)
        // Heights that came during the ride will have hidden a flat route, which now has a time.
        if let course = ticket.courseID, try own.grounds.hillyCopy(of: course) != nil {
            try own.courses.setDeleted(false, course)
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
