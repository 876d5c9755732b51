import Activities

/// A ride as the journal holds it: enough to go on with it, or to make an activity of it.
public struct SavedRide: Sendable {
    public var ticket: RideTicket
    public var plan: RidePlan
    public var progress: RideProgress
    public var recording: Recording

    public init(ticket: RideTicket, plan: RidePlan, progress: RideProgress, recording: Recording) {
        self.ticket = ticket
        self.plan = plan
        self.progress = progress
        self.recording = recording
    }

    public init(_ ride: Ride, ticket: RideTicket) {
        self.init(ticket: ticket, plan: ride.plan, progress: ride.progress, recording: ride.recording)
    }

    public var activity: Activity {
        var header = ticket.header(title: plan.title, beganAfterMilliseconds: progress.beganAtMilliseconds ?? 0)
        header.hasEstimatedPower = progress.hasEstimatedPower
        header.sport = plan.sport
        header.stated.dragFactor = progress.dragFactor
        header.isVirtual = plan.course != nil
        var activity = Activity(header: header, recording: recording)
        activity.stateWorkApartFromRests()
        return activity
    }
}
