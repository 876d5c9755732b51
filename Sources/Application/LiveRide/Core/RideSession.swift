import Activities
import Quantities
import Riding
import TrainingStore

/// What the hub keeps beside the engine's ride: whose it is, and what of it is not yet in the journal.
struct RideSession: Sendable {
    var ticket: RideTicket
    var capture: CaptureWriter
    /// It was found after a crash, and no second has been added since.
    var isWaitingSinceCrash = false
    private var samplesJournalled: Int
    private var newSamples: [Sample] = []
    private var journalledAt: Instant

    init(ticket: RideTicket, capture: CaptureWriter, samplesJournalled: Int, now: Instant) {
        self.ticket = ticket
        self.capture = capture
        self.samplesJournalled = samplesJournalled
        journalledAt = now
    }

    /// With each new second, and in a pause once a second, which keeps the capture and the ride's clock.
    func isJournalDue(at now: Instant) -> Bool {
        !newSamples.isEmpty || now.seconds(since: journalledAt) > 1
    }

    mutating func add(_ sample: Sample) {
        newSamples.append(sample)
        isWaitingSinceCrash = false
    }

    /// Takes the place of the last samples. Those that are on disk already are written again.
    mutating func revise(_ last: [Sample]) {
        let alreadyJournalled = max(0, last.count - newSamples.count)
        samplesJournalled -= alreadyJournalled
        newSamples = newSamples.dropLast(last.count) + last
    }

    mutating func takeUpdate(of ride: Ride, isFinished: Bool, at now: Instant) -> JournalUpdate {
        let update = JournalUpdate(
            of: ride,
            ticket: ticket,
            firstSample: samplesJournalled,
            samples: newSamples,
            captureLines: capture.takeText(),
            isFinished: isFinished
        )
        samplesJournalled = ride.recording.count
        newSamples = []
        journalledAt = now
        return update
    }
}
