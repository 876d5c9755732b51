import Activities
import Foundation
import People
import Physiology
import Planning
import Quantities
import TrainingStore
import Workouts

/// All that a ride's page shows.
public struct ActivityDetail: Sendable {
    public let entry: ActivityEntry
    /// Nil if its samples are damaged.
    public let activity: Activity?
    public let workout: Workout?
    public let session: Session
    /// For its zones and targets: that of its day, or else the rider's present one.
    public let ftp: Watts
    /// The rider's best before this ride.
    public let earlierBest: PowerCurve
    public let originalNames: [String]

    /// Nil for a ride that was no FTP test.
    public var testResult: FTPTestResult? {
        activity.flatMap { FTPTestResult(recording: $0.recording, workout: workout) }
    }
}

/// What the rider writes about an activity.
public struct DescribeActivity: Sendable {
    let id: ActivityID
    /// Nil keeps the title.
    let title: String?
    let notes: String
    let effort: Int?

    public init(_ id: ActivityID, title: String?, notes: String, effort: Int?) {
        self.id = id
        self.title = title
        self.notes = notes
        self.effort = effort
    }
}

/// What a person has done.
public struct History: Sendable {
    let logbook: Logbook

    // MARK: Reading

    /// Newest first.
    public func activities() throws -> [ActivityEntry] {
        try logbook.read { try $0.activities.entries() }
    }

    /// Newest first.
    public func rides(ofWorkout id: WorkoutID) throws -> [ActivityEntry] {
        try logbook.read { try $0.activities.entries(ofWorkout: id) }
    }

    /// Rides and strength workouts together, newest first.
    public func sessions(in days: ClosedRange<Day> = .always) throws -> [Session] {
        try logbook.read { try $0.sessions(in: days, of: logbook.person) }
    }

    public func has(_ id: ActivityID) throws -> Bool {
        try logbook.read { try $0.activities.entry(id) != nil }
    }

    public func entry(_ id: ActivityID) throws -> ActivityEntry {
        try logbook.read { try $0.requiredEntry(id) }
    }

    public func latestEntry() throws -> ActivityEntry {
        let latest = try logbook.read { try $0.activities.entries(limit: 1).first }
        guard let latest else { throw NotFound.latestActivity }
        return latest
    }

    /// With its samples.
    public func activity(_ id: ActivityID) throws -> Activity {
        try logbook.read { tables in
            try tables.activities.activity(of: tables.requiredEntry(id))
        }
    }

    public func detail(_ id: ActivityID) throws -> ActivityDetail {
        try logbook.read { tables in
            let entry = try tables.requiredEntry(id)
            return try ActivityDetail(
                entry: entry,
                activity: tables.activities.activityIfReadable(of: entry),
                workout: tables.activities.workout(of: entry),
                session: Session(.activity(entry), heartRates: logbook.person.heartRateLimits),
                ftp: entry.header.ftp ?? logbook.person.ftpForTargets,
                earlierBest: tables.activities.powerRecords().best(beforeUnixTime: entry.header.start),
                originalNames: tables.activities.originalNames(of: entry)
            )
        }
    }

    /// One of the files that the activity was imported from.
    public func original(named name: String, of id: ActivityID) throws -> [UInt8] {
        let names = try logbook.read { tables in
            try tables.activities.originalNames(of: tables.requiredEntry(id))
        }
        guard names.contains(name), let contents = try logbook.household.folder.originals.contents(of: name) else {
            throw NotFound.original
        }
        return Array(contents)
    }

    public func hasCapture(_ id: ActivityID) throws -> Bool {
        try logbook.household.journal().hasCapture(id)
    }

    // MARK: Changing

    public func describe(_ command: DescribeActivity) throws {
        try logbook.write { tables in
            var header = try tables.requiredEntry(command.id).header
            header.title = ActivityHeader.title(typed: command.title ?? header.title)
            header.notes = command.notes
            header.effort = command.effort
            try tables.activities.saveDescription(in: header)
        }
    }

    /// The ride takes on the FTP and weight that the other person had on its day, so that its load is theirs.
    /// Returns that person.
    @discardableResult
    public func move(_ id: ActivityID, to otherID: PersonID) throws -> Person {
        try logbook.household.store.write { tables in
            guard let other = try tables.people.person(otherID) else { throw NotFound.person }
            let own = tables.of(logbook.person.id)
            let theirs = tables.of(other.id)
            var activity = try own.activities.activity(of: own.requiredEntry(id))
            try theirs.measurements.bodyHistory().stamp(&activity.header)
            try theirs.activities.replace(with: PackedActivity(activity))
            return other
        }
    }

    /// A deleted activity is only hidden, so that it can be brought back.
    public func setDeleted(_ isDeleted: Bool, _ id: ActivityID) throws {
        try logbook.write { try $0.activities.setDeleted(isDeleted, id) }
    }
}
