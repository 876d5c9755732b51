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

    public var activity: Activity {
        var header = ActivityHeader(
            id: ticket.id, title: plan.title, origin: ticket.origin,
            start: (ticket.openedAt + (progress.beganAtMilliseconds ?? 0)) / 1000, utcOffset: ticket.utcOffset,
            ftp: ticket.ftp, weightKilograms: ticket.weightKilograms)
        (header.hasEstimatedPower, header.isVirtual) = (progress.hasEstimatedPower, plan.course != nil)
        return Activity(header: header, recording: recording)
    }
}
