import Quantities
import TrainingStore

/// What is waiting to be done in the journal: one job for each ride, in the order first asked for.
struct JournalQueue {
    enum Job {
        case write(JournalUpdate)
        case discard(ActivityID)

        var rideID: ActivityID {
            switch self {
            case .write(let update): update.ticket.id
            case .discard(let id): id
            }
        }
    }

    private(set) var jobs: [Job] = []

    /// Two writes of one ride become one. A discard takes the place of whatever was waiting.
    mutating func add(_ job: Job) {
        guard let index = jobs.firstIndex(where: { $0.rideID == job.rideID }) else {
            jobs.append(job)
            return
        }
        // Taken out of the list, so that its samples are appended in place and not copied.
        guard case .write(var update) = jobs.remove(at: index), case .write(let later) = job else {
            jobs.insert(job, at: index)
            return
        }
        update.append(later)
        jobs.insert(.write(update), at: index)
    }

    mutating func add(contentsOf later: JournalQueue) {
        for job in later.jobs {
            add(job)
        }
    }
}
