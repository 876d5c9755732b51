import Activities
import Quantities
import Riding

/// What has happened in a ride since it was last written.
public struct JournalUpdate: Sendable {
    public private(set) var ticket: RideTicket
    public let plan: RidePlan
    public private(set) var progress: RideProgress
    /// How many samples of the ride came before these.
    public private(set) var firstSample: Int
    public private(set) var samples: [Sample]
    public private(set) var captureLines: String
    public private(set) var isFinished: Bool

    public init(
        of ride: Ride,
        ticket: RideTicket,
        firstSample: Int,
        samples: [Sample],
        captureLines: String,
        isFinished: Bool
    ) {
        self.ticket = ticket
        plan = ride.plan
        progress = ride.progress
        self.firstSample = firstSample
        self.samples = samples
        self.captureLines = captureLines
        self.isFinished = isFinished
    }

    /// Where both hold a second, the later one's stands.
    public mutating func append(_ later: JournalUpdate) {
        samples.overwrite(from: later.firstSample - firstSample, with: later.samples)
        firstSample = min(firstSample, later.firstSample)
        captureLines += later.captureLines
        ticket = later.ticket
        progress = later.progress
        isFinished = later.isFinished
    }
}

extension [Sample] {
    mutating func overwrite(from index: Int, with later: [Sample]) {
        replaceSubrange(index.clamped(to: 0...count)..., with: later)
    }
}
