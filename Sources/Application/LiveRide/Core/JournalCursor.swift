import Activities
import Quantities
import Riding
import TrainingStore

/// What of a ride is not yet in the journal.
struct JournalCursor: Sendable {
    private var samplesJournalled: Int
    private var newSamples: [Sample] = []
    private var journalledAt: Instant

    init(samplesJournalled: Int, now: Instant) {
        self.samplesJournalled = samplesJournalled
        journalledAt = now
    }

    /// With each new second, and in a pause once a second, which keeps the capture and the ride's clock.
    func isDue(at now: Instant) -> Bool {
        !newSamples.isEmpty || now.seconds(since: journalledAt) > 1
    }

    mutating func add(_ sample: Sample) {
        newSamples.append(sample)
    }

    /// Takes the place of the last samples. Those that are on disk already are written again.
    mutating func revise(_ last: [Sample]) {
        let alreadyJournalled = max(0, last.count - newSamples.count)
        samplesJournalled -= alreadyJournalled
        newSamples = newSamples.dropLast(last.count) + last
    }

    mutating func takeUpdate(of ride: Ride, ticket: RideTicket, captureLines: String, isFinished: Bool, at now: Instant)
        -> JournalUpdate
    {
        let update = JournalUpdate(
            of: ride,
            ticket: ticket,
            firstSample: samplesJournalled,
            samples: newSamples,
            captureLines: captureLines,
            isFinished: isFinished
        )
        samplesJournalled = ride.recording.count
        newSamples = []
        journalledAt = now
        return update
    }
}
