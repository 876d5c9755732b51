import Activities
import Dispatch
import Riding
import Synchronization
import TrainingStore

/// Takes each second to the disk without ever making the ride wait. What cannot be written is kept and tried again.
final class RideKeeper: Sendable {
    private struct Job {
        var update: RideJournal.Update?
        var isDiscarded = false
    }

    private struct State {
        var jobs: [(id: String, job: Job)] = []
        var unsaved: [SavedRide] = []
        var problem: String?
        var isScheduled = false
    }

    private let store: Store
    private let journal: RideJournal
    private let queue = DispatchQueue(label: "journal")
    /// Apart from the journal's, because an import may be holding the history.
    private let filingQueue = DispatchQueue(label: "filing")
    private let state = Mutex(State())
    let onFiled = Mutex<(@Sendable () -> Void)?>(nil)

    init(store: Store, journal: RideJournal) {
        self.store = store
        self.journal = journal
    }

    /// Why the last write failed; nil while all is well.
    var problem: String? { state.withLock { $0.problem } }

    /// Finished rides that are not in the history yet.
    var unsaved: [SavedRide] { state.withLock { $0.unsaved } }

    func keep(_ update: RideJournal.Update) { add(Job(update: update), to: update.ticket.id) }

    func file(_ ride: SavedRide) {
        state.withLock { $0.unsaved.append(ride) }
        retry()
    }

    func discard(_ id: String) { add(Job(isDiscarded: true), to: id) }

    func retry() {
        queue.async { [self] in
            writeJournal()
            if !unsaved.isEmpty { filingQueue.async(execute: fileFinishedRides) }
        }
    }

    /// Returns when everything so far has been tried once.
    func waitUntilWritten() {
        queue.sync(execute: writeJournal)
        filingQueue.sync(execute: fileFinishedRides)
    }

    private func add(_ job: Job, to id: String) {
        let isScheduled = state.withLock { state in
            Self.merge(job, id: id, into: &state.jobs)
            defer { state.isScheduled = true }
            return state.isScheduled
        }
        if !isScheduled { queue.async(execute: writeJournal) }
    }

    private static func merge(_ job: Job, id: String, into jobs: inout [(id: String, job: Job)]) {
        guard let index = jobs.firstIndex(where: { $0.id == id }) else { return jobs.append((id, job)) }
        guard let later = job.update, jobs[index].job.update != nil else { return jobs[index].job = job }
        jobs[index].job.update?.append(later)
    }

    @Sendable private func writeJournal() {
        var jobs = state.withLock { state in
            defer { (state.jobs, state.isScheduled) = ([], false) }
            return state.jobs
        }
        guard !jobs.isEmpty else { return }
        var problem: String?
        jobs.removeAll { id, job in
            do {
                if job.isDiscarded { try journal.discard(id) } else { try job.update.map(journal.write) }
                return true
            } catch {
                problem = "\(error)"
                return false
            }
        }
        state.withLock { state in
            for (id, job) in state.jobs { Self.merge(job, id: id, into: &jobs) }
            state.jobs = jobs
            if problem != nil || state.unsaved.isEmpty { state.problem = problem }
        }
    }

    @Sendable private func fileFinishedRides() {
        for ride in unsaved {
            do {
                try store.add(ride)
                state.withLock { state in
                    state.unsaved.removeAll { $0.ticket.id == ride.ticket.id }
                    if state.unsaved.isEmpty, state.jobs.isEmpty { state.problem = nil }
                }
                // If this fails the next start finds the ride in the history, and marks it then.
                try? journal.markFiled(ride.ticket.id)
                onFiled.withLock { $0 }?()
            } catch {
                state.withLock { $0.problem = "\(error)" }
            }
        }
    }
}
