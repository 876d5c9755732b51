import Activities
import Planning
import Quantities
import Synchronization

/// Judging a ride reads all its samples, and every look at Today asks about twelve weeks of rides.
final class AttemptCache: Sendable {
    private struct Judged {
        let entry: ActivityEntry
        let ftp: Watts
        let attempt: TypedAttempt?
    }

    private let judged = Mutex<[ActivityID: Judged]>([:])

    /// It is judged again once anything about it has changed.
    func attempt(in entry: ActivityEntry, ftp: Watts, judge: () throws -> TypedAttempt?) rethrows -> TypedAttempt? {
        if let known = judged.withLock({ $0[entry.id] }), known.entry == entry, known.ftp == ftp {
            return known.attempt
        }
        let attempt = try judge()
        judged.withLock { $0[entry.id] = Judged(entry: entry, ftp: ftp, attempt: attempt) }
        return attempt
    }
}
