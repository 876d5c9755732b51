import Activities
import Routes
import Workouts

/// What the history takes of a ride.
public struct FinishedRide: Sendable {
    public let ticket: RideTicket
    public let activity: Activity
    /// Nil for a free ride.
    public let workout: Workout?
    /// Nil for a ride on no course.
    public let journey: Journey?
    /// In a real city, the streets that it lit, by the map's own ids.
    public let newlyLitStretches: [WayStretch]
    public let outing: Outing

    /// As far as it has come.
    public init(_ ride: SavedRide) {
        ticket = ride.ticket
        activity = ride.activity
        workout = ride.plan.workout
        journey = ride.progress.journey
        if case .city(let city) = ride.plan.course {
            newlyLitStretches = city.map.stretches(ofStreets: journey?.city?.newlyLit ?? [])
        } else {
            newlyLitStretches = []
        }
        outing = ride.plan.outing
    }

    /// For a ride whose plan can no longer be read. What was ridden is still worth keeping.
    public init(ticket: RideTicket, recording: Recording) {
        var header = ticket.header(title: "Recovered ride", beganAfterMilliseconds: 0)
        header.isVirtual = ticket.courseID != nil
        self.ticket = ticket
        activity = Activity(header: header, recording: recording)
        workout = nil
        journey = nil
        newlyLitStretches = []
        outing = Outing()
    }
}
