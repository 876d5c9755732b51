import Activities
import Quantities
import Seams
import TrainingStore

/// Takes a record from outside into a person's history.
/// The same ride from two devices, or from two imports, is one ride.
package struct ActivityFiling {
    package enum Outcome {
        case added
        /// It was there, and has gained something.
        case merged
        case duplicate
    }

    package struct Filed {
        /// Under which it is kept.
        package let id: ActivityID
        package let outcome: Outcome
    }

    /// An activity that began earlier than this before another cannot reach it.
    private static let longestReachSeconds = Recording.mostSeconds + 86_400

    private let activities: ActivityTable

    package init(into tables: PersonalTables) {
        activities = tables.activities
    }

    package func add(_ new: PackedActivity) throws -> Filed {
        if let known = try mergeIfKnown(new.header, elapsedSeconds: new.elapsedSeconds, read: new.unpacked) {
            return known
        }
        try activities.add(new)
        return Filed(id: new.header.id, outcome: .added)
    }

    /// Nil if the person has no other record of it. Riding that lies outside that record is kept as a ride of its own.
    /// `read` is called only where the samples are needed to tell.
    package func mergeIfKnown(_ header: ActivityHeader, elapsedSeconds: Int, read: () throws -> Activity) throws
        -> Filed?
    {
        let candidates = try overlapping(header, elapsedSeconds: elapsedSeconds)
        guard !candidates.isEmpty else { return nil }
        let new = try read()
        guard let known = try candidates.map(activity).first(where: new.sharesSeconds) else { return nil }

        // With several rides under the new record, none may grow to its length, or it would cover the others.
        let result = known.merging(new, keepingOwnSeconds: candidates.count > 1)
        var hasGained = result.merged != known
        if hasGained {
            try activities.replace(with: PackedActivity(result.merged))
        }
        for leftover in result.rest {
            let wasKept = try keep(leftover)
            hasGained = hasGained || wasKept
        }
        return Filed(id: known.header.id, outcome: hasGained ? .merged : .duplicate)
    }

    private func activity(of known: ActivityEntry) throws -> Activity {
        guard let activity = try activities.activityIfReadable(of: known) else {
            let day = known.header.localStart.day.text
            throw DamagedRecord("It overlaps a damaged ride of \(day). Restore a backup, or delete that ride.")
        }
        return activity
    }

    /// Oldest first.
    private func overlapping(_ header: ActivityHeader, elapsedSeconds: Int) throws -> [ActivityEntry] {
        let earliest = header.start - Self.longestReachSeconds
        let latest = header.start + max(0, elapsedSeconds)
        return try activities.entries(starting: earliest...latest).reversed().filter { known in
            known.header.mayBeSameActivity(lasting: known.elapsedSeconds, as: header, lasting: elapsedSeconds)
        }
    }

    /// Whether the history has gained by it. A stretch that is too slight to stand alone may still add to another ride.
    private func keep(_ leftover: Activity) throws -> Bool {
        var part = leftover
        part.header.id = .random()
        if part.isWorthKeepingAlone {
            return try add(PackedActivity(part)).outcome != .duplicate
        }
        let filed = try mergeIfKnown(part.header, elapsedSeconds: part.recording.elapsedSeconds) { part }
        return filed?.outcome == .merged
    }
}
