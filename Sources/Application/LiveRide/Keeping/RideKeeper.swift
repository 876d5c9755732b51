import Dispatch
@_spi(Storage) import Logbook
import Quantities
import Riding
import Seams
import Synchronization
import TrainingStore

/// Takes each second to the journal, and each finished ride to the history, without ever making the ride wait.
/// What cannot be written is kept and tried again.
final class RideKeeper: Sendable {
    private struct State {
        var waiting = JournalQueue()
        var isJournalScheduled = false
        var journalFailure: String?

        var unfiled: [FinishedRide] = []
        /// Filing is waiting for something else to let go of the history.
        var isHeldUp = false
        var filingFailure: String?
    }

    /// A history that is not free within this time counts as held.
    private static let shortPatienceSeconds = 0.25

    let onFiled = Mutex<(@Sendable () -> Void)?>(nil)

    private let store: Store
    private let journal: RideJournal
    private let log: Log
    private let journalQueue = DispatchQueue(label: "journal")
    /// Apart from the journal's, because an import may be holding the history.
    private let filingQueue = DispatchQueue(label: "filing")
    private let state = Mutex(State())

    init(household: Household) throws {
        store = household.store
        journal = try household.journal()
        log = household.log
    }

    var problem: StorageProblem? {
        state.withLock { state in
            guard let message = state.filingFailure ?? state.journalFailure else { return nil }
            return StorageProblem(message: message, finishedRides: state.unfiled.map(\.ticket))
        }
    }

    /// Finished rides that are not in the history yet.
    var unfiled: [FinishedRide] { state.withLock { $0.unfiled } }

    // MARK: Asking

    func keep(_ update: JournalUpdate) {
        schedule(.write(update))
    }

    func discard(_ id: ActivityID) {
        schedule(.discard(id))
    }

    func file(_ ride: FinishedRide) {
        state.withLock { $0.unfiled.append(ride) }
        flush()
    }

    /// Tries all that is waiting. The journal comes first,
    /// so that a ride is safe there before it waits for the history.
    func flush() {
        journalQueue.async { [self] in
            writeJournal()
            if !unfiled.isEmpty {
                filingQueue.async { self.fileFinishedRides() }
            }
        }
    }

    // MARK: Waiting. Each returns when everything so far has been tried once.

    func waitUntilJournalled() {
        journalQueue.sync(execute: writeJournal)
    }

    func waitUntilFiled() {
        waitUntilJournalled()
        filingQueue.sync(execute: fileFinishedRides)
    }

    /// Gives up waiting, though not filing, as soon as the history turns out to be held.
    func waitUntilFiledOrHeldUp() {
        waitUntilJournalled()
        let tried = DispatchSemaphore(value: 0)
        filingQueue.async { [self] in
            fileFinishedRides()
            tried.signal()
        }
        while tried.wait(timeout: .now() + .milliseconds(20)) == .timedOut {
            if state.withLock({ $0.isHeldUp }) { return }
        }
    }

    // MARK: The journal

    private func schedule(_ job: JournalQueue.Job) {
        let wasScheduled = state.withLock { state in
            state.waiting.add(job)
            return exchange(&state.isJournalScheduled, with: true)
        }
        if !wasScheduled {
            journalQueue.async { self.writeJournal() }
        }
    }

    private func writeJournal() {
        let taken = state.withLock { state in
            state.isJournalScheduled = false
            return exchange(&state.waiting, with: JournalQueue())
        }
        guard !taken.jobs.isEmpty else { return }

        var failed = JournalQueue()
        var failure: (any Error)?
        for job in taken.jobs {
            do {
                try carryOut(job)
            } catch {
                failed.add(job)
                failure = error
            }
        }
        state.withLock { state in
            failed.add(contentsOf: state.waiting)
            state.waiting = failed
        }
        note(failure, in: \.journalFailure, saying: "The ride could not be written to the journal")
    }

    private func carryOut(_ job: JournalQueue.Job) throws {
        switch job {
        case .write(let update): try journal.write(update)
        case .discard(let id): try journal.discard(id)
        }
    }

    // MARK: The history

    private func fileFinishedRides() {
        var failure: (any Error)?
        for ride in unfiled {
            do {
                try addToHistory(ride)
                state.withLock { $0.unfiled.removeAll { $0.ticket.id == ride.ticket.id } }
                markFiled(ride.ticket.id)
                let announce = onFiled.withLock { $0 }
                announce?()
            } catch {
                failure = error
            }
        }
        note(failure, in: \.filingFailure, saying: "A finished ride could not be put into the history")
    }

    private func addToHistory(_ ride: FinishedRide) throws {
        let filing = RideFiling(ride)
        do {
            try store.write(patienceSeconds: Self.shortPatienceSeconds) { try filing.file(in: $0) }
        } catch let error as StorageError where error.isBusy {
            state.withLock { $0.isHeldUp = true }
            defer { state.withLock { $0.isHeldUp = false } }
            try store.write { try filing.file(in: $0) }
        }
    }

    /// If this fails, the next start finds the ride in the history and marks it then.
    private func markFiled(_ id: ActivityID) {
        do {
            try journal.markFiled(id)
        } catch {
            log.error("The ride \(id) could not be marked as filed: \(kindOf: error)")
        }
    }

    /// Shows a failure, or that it is over. It is logged when it begins, and not at each new try.
    private func note(_ failure: (any Error)?, in slot: WritableKeyPath<State, String?>, saying what: Log.Line) {
        let message = failure.map { "\($0)" }
        let before = state.withLock { exchange(&$0[keyPath: slot], with: message) }
        if let failure, before == nil {
            log.error("\(what): \(kindOf: failure)")
        }
    }
}
