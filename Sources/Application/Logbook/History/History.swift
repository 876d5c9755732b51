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
    /// One of the records that it is made of.
    public struct Source: Sendable {
        public let source: ActivitySource
        /// Of what it has of this activity. Nil if its samples are damaged.
        public let summary: Summary?
        public let originalNames: [String]
    }

    public let entry: ActivityEntry
    /// Nil if its samples are damaged.
    public let activity: Activity?
    public let workout: Workout?
    public let session: Session
    /// For its zones and targets: that of its day, or else the rider's present one.
    public let ftp: Watts
    /// The rider's best before this ride.
    public let earlierBest: PowerCurve
    /// The Concept2 pieces in which it beat an earlier best.
    public let ergBestsBeaten: [(piece: ErgPiece, result: Double)]
    /// The main one comes first.
    public let sources: [Source]

    public var originalNames: [String] { sources.flatMap(\.originalNames) }

    /// Nil for a ride that was no FTP test.
    public var testResult: FTPTestResult? {
        activity.flatMap { FTPTestResult(recording: $0.recording, workout: workout) }
    }

    /// Nil unless the test gave an FTP that should not be trusted.
    public var testDoubt: FTPTestDoubt? {
        guard case .ftp(let result) = testResult, let activity, let workout else { return nil }

        let before = entry.header.riddenWith?.watts
        return FTPTestDoubt(result: result, recording: activity.recording, workout: workout, riddenWith: before)
    }
}

/// What a person has done. An activity that has been merged into another is still found by its own id.
public struct History: Sendable {
    let logbook: Logbook

    /// Newest first.
    public func activities() throws -> [ActivityEntry] {
        try logbook.read { try $0.activities.entries() }
    }

    /// Newest first.
    public func deletedActivities() throws -> [ActivityEntry] {
        try logbook.read { try $0.activities.deletedEntries() }
    }

    /// Newest first.
    public func rides(ofWorkout id: WorkoutID) throws -> [ActivityEntry] {
        try logbook.read { try $0.activities.entries(ofWorkout: id) }
    }

    /// Rides and strength workouts together, newest first.
    public func sessions(in days: ClosedRange<Day> = .always) throws -> [Session] {
        try logbook.read { try $0.sessions(in: days, of: logbook.person) }
    }

    /// Of those sessions that are activities.
    public func outlines(of sessions: [Session]) throws -> [ActivityID: PowerOutline] {
        try logbook.read { tables in
            var outlines: [ActivityID: PowerOutline] = [:]
            for case .activity(let entry) in sessions.map(\.source) {
                outlines[entry.id] = try tables.activities.outline(of: entry.id)
            }
            return outlines
        }
    }

    /// Or row, or ski.
    public func hasAnyRide() throws -> Bool {
        try logbook.read { try $0.activities.sports().contains(where: \.isGuided) }
    }

    public func has(_ id: ActivityID) throws -> Bool {
        try logbook.read { try $0.entry(id) != nil }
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
        try logbook.read { try $0.activity(of: $0.requiredEntry(id)) }
    }

    public func detail(_ id: ActivityID) throws -> ActivityDetail {
        try logbook.read { tables in
            let entry = try tables.requiredEntry(id)
            let group = try tables.sourceGroup(of: entry)
            let sport = entry.header.sport
            return try ActivityDetail(
                entry: entry,
                activity: group?.activity(of: entry),
                workout: tables.sources.workout(of: entry.id),
                session: Session(.activity(entry), heartRates: logbook.person.heartRateLimits),
                ftp: entry.header.ftp ?? logbook.person.ftpsForTargets[sport],
                earlierBest: tables.activities.powerRecords(in: sport).best(beforeUnixTime: entry.header.start),
                ergBestsBeaten: tables.activities.ergRecords(in: sport).bestsBeaten(by: entry.id),
                sources: Self.sources(in: group, of: entry, tables)
            )
        }
    }

    public func review(of detail: ActivityDetail) throws -> RideReview {
        try logbook.read { try $0.review(of: detail.entry, against: detail.earlierBest, in: logbook) }
    }

    /// How hard it felt, from 1 to 10. Its title and notes stay.
    public func rate(_ id: ActivityID, effort: Int?) throws {
        try describe(DescribeActivity(id, title: nil, notes: entry(id).header.notes, effort: effort))
    }

    /// One of the files that the activity was imported from.
    public func original(named name: String, of id: ActivityID) throws -> [UInt8] {
        let names = try logbook.read { tables in
            let links = try tables.activities.links(of: tables.requiredEntry(id).id)
            return try links.flatMap { try tables.sources.originalNames(of: $0.source) }
        }
        guard names.contains(name), let contents = try logbook.household.folder.originals.contents(of: name) else {
            throw NotFound.original
        }
        return Array(contents)
    }

    public func hasCapture(_ id: ActivityID) throws -> Bool {
        try logbook.household.journal().hasCapture(id)
    }

    /// The words are kept with the source whose id the activity has.
    public func describe(_ command: DescribeActivity) throws {
        try logbook.write { tables in
            let entry = try tables.requiredEntry(command.id)
            let sources = try tables.activities.links(of: entry.id).compactMap { try tables.sources.source($0.source) }

            let title = ActivityHeader.title(typed: command.title ?? entry.header.title)
            try ActivityFiling(into: tables).change(sources) { source in
                if source.id == entry.id {
                    source.describe(title: title, notes: command.notes, effort: command.effort)
                } else {
                    source.isDescribed = false
                }
            }
        }
    }

    private static func sources(in group: SourceGroup?, of entry: ActivityEntry, _ tables: PersonalTables) throws
        -> [ActivityDetail.Source]
    {
        let members = group?.members ?? []
        return try members.map { member in
            let summary = members.count == 1 ? entry.summary : member.activity.summary
            return try ActivityDetail.Source(
                source: member.source,
                summary: member.isDamaged ? nil : summary,
                originalNames: tables.sources.originalNames(of: member.source.id)
            )
        }
    }
}
