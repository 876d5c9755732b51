import Activities
import People
import Quantities
import TrainingStore
import Workouts

/// The one way into a person's history, for a finished ride, an import, a move, an undelete and a restore.
///
/// Only sources are ever changed. Their activities are then worked out again, from all that was recording at the time.
package struct ActivityFiling {
    package enum Outcome {
        case added
        /// Its activity was there, and has gained something.
        case merged
        case duplicate
        /// The rider has deleted its activity, or has moved it to someone else.
        case leftOut
    }

    package struct Filed {
        /// Nil if it is with someone else.
        package let sourceID: ActivityID?
        package let outcome: Outcome
    }

    /// Far more devices than anyone wears, and few enough to compare each with each.
    private static let mostOverlappingSources = 50

    let sources: ActivitySourceTable
    let activities: ActivityTable
    private let body: BodyHistory

    package init(into tables: PersonalTables) throws {
        sources = tables.sources
        activities = tables.activities
        body = try tables.measurements.bodyHistory()
    }

    // MARK: Coming in

    /// A ride that was made here.
    func admit(ridden new: PackedSource, workout: Workout?) throws {
        try add(new, workout: workout)
    }

    /// A record from outside. What the rider has deleted or given away stays away, unless it is `askedForByName`.
    @discardableResult
    package func admit(_ new: PackedSource, askedForByName: Bool) throws -> Filed {
        if let known = try readmitIfKnown(new, askedForByName: askedForByName) {
            return known
        }

        let neighbours = try sources.overlapping(new.source, state: .kept)
        guard neighbours.count < Self.mostOverlappingSources else {
            throw Problem("It overlaps \(neighbours.count) other records. No real activity has so many.")
        }
        if !askedForByName, try joinDeletedActivity(new, keptNeighbours: neighbours) {
            return Filed(sourceID: new.source.id, outcome: .leftOut)
        }

        let before = try entries(madeFrom: neighbours)
        try add(new, workout: nil)
        return try Filed(sourceID: new.source.id, outcome: outcome(for: new.source, before: before))
    }

    private func add(_ new: PackedSource, workout: Workout?) throws {
        let isAlone = try sources.overlapping(new.source, state: .kept).isEmpty
        try sources.add(new, workout: workout)
        guard isAlone, new.source.kind != .heartRate else { return try settle(around: [new.source]) }

        // By far the most usual case, and its figures are ready.
        try save(new.source.header, figures: new.figures, main: new.source, links: [.init(source: new.source.id)])
    }

    /// Nil if this very record has never been here.
    private func readmitIfKnown(_ new: PackedSource, askedForByName: Bool) throws -> Filed? {
        let known = try sources.sources(withFingerprint: new.source.fingerprint)
        if let kept = known.first(where: { $0.state == .kept }) {
            let wasDamaged = try mendIfDamaged(kept, from: new)
            return Filed(sourceID: kept.id, outcome: wasDamaged ? .merged : .duplicate)
        }

        if let deleted = known.first(where: { $0.state == .deleted }) {
            guard askedForByName else { return Filed(sourceID: deleted.id, outcome: .leftOut) }
            return try comeBack(as: deleted) { try undelete(sourceOrActivity: deleted.id) }
        }

        if let withdrawn = known.first {
            return try comeBack(as: withdrawn) {
                try change(known) { source in
                    source.state = .kept
                    source.importID = new.source.importID
                }
            }
        }

        let isGivenAway = try !askedForByName && sources.hasGivenAway(fingerprint: new.source.fingerprint)
        return isGivenAway ? Filed(sourceID: nil, outcome: .leftOut) : nil
    }

    private func comeBack(as source: ActivitySource, by action: () throws -> Void) throws -> Filed {
        let before = try entries(madeFrom: sources.overlapping(source, state: .kept))
        try action()
        return try Filed(sourceID: source.id, outcome: outcome(for: source, before: before))
    }

    /// Returns whether it was.
    private func mendIfDamaged(_ known: ActivitySource, from sound: PackedSource) throws -> Bool {
        guard !known.isPart, try !sources.hasSoundSamples(known.id) else { return false }

        var mended = sound
        mended.source = known
        try replace(known, with: mended)
        return true
    }

    /// Another file of a deleted ride is kept with it, and comes back with it. False if it is no such file.
    private func joinDeletedActivity(_ new: PackedSource, keptNeighbours: [ActivitySource]) throws -> Bool {
        let deleted = try sources.overlapping(new.source, state: .deleted)
        guard !deleted.isEmpty else { return false }

        let recorded = try new.unpacked()
        func isSame(_ other: ActivitySource) throws -> Bool {
            try sources.recorded(other).isSameActivity(as: recorded)
        }
        guard try !keptNeighbours.contains(where: isSame), let twin = try deleted.first(where: isSame) else {
            return false
        }
        guard let id = try activities.ids(madeFrom: twin.id, isDeleted: true).first else { return false }

        var hidden = new
        hidden.source.state = .deleted
        try sources.add(hidden)
        try activities.setLinks(activities.links(of: id) + [.init(source: new.source.id)], of: id)
        return true
    }

    private func entries(madeFrom neighbours: [ActivitySource]) throws -> [ActivityEntry] {
        try neighbours.flatMap { try activities.ids(madeFrom: $0.id) }.compactMap(activities.entry)
    }

    private func outcome(for new: ActivitySource, before: [ActivityEntry]) throws -> Outcome {
        let after = try entries(madeFrom: [new])
        if after.allSatisfy(before.contains) { return .duplicate }

        let hasCompany = try after.contains { try activities.links(of: $0.id).count > 1 }
        return hasCompany && !before.isEmpty ? .merged : .added
    }

    // MARK: Working activities out

    /// Saves a change to each of those sources, and works out again whatever it touches, before and after.
    package func change(_ old: [ActivitySource], _ edit: (inout ActivitySource) -> Void) throws {
        var changed = old
        for index in changed.indices {
            edit(&changed[index])
            try sources.save(changed[index])
        }
        try settle(around: old + changed)
    }

    /// With other samples.
    package func replace(_ old: ActivitySource, with new: PackedSource) throws {
        try sources.replace(with: new)
        try settle(around: [old, new.source])
    }

    /// For a change of words or sport. An archive's index has words for every ride, so those spare reading the samples.
    package func relabel(_ old: ActivitySource, as new: ActivitySource) throws {
        guard new != old else { return }

        let ownLink = ActivityTable.Link(source: old.id)
        let isActivityByItself = try old.state == .kept && activities.links(of: old.id) == [ownLink]
        guard isActivityByItself, new.header.sport == old.header.sport, let figures = try activities.figures(of: old.id)
        else {
            return try change([old]) { $0 = new }
        }
        try sources.save(new)
        try save(new.header, figures: figures, main: new, links: [ownLink])
    }

    /// Makes the activities agree with the sources, at the times of those that are given.
    package func settle(around touched: [ActivitySource]) throws {
        var settled: Set<ActivityID> = []
        var current: Set<ActivityID> = []
        var earlier = try Set(touched.flatMap { try activities.ids(madeFrom: $0.id) })

        for source in touched {
            let cluster = try cluster(around: source, without: settled)
            settled.formUnion(cluster.map(\.id))
            try earlier.formUnion(cluster.flatMap { try activities.ids(madeFrom: $0.id) })

            for group in try SourceGroup.all(of: cluster.map { try sources.recorded($0) }) {
                try save(group)
                current.insert(group.id)
            }
        }

        for id in earlier.subtracting(current) {
            try activities.remove(id)
        }
    }

    /// The kept sources that overlap it, and those that overlap them, and so on.
    private func cluster(around first: ActivitySource, without settled: Set<ActivityID>) throws -> [ActivitySource] {
        var found: [ActivitySource] = []
        var seen = settled
        var waiting = [first]
        while let source = waiting.popLast() {
            let new = try sources.overlapping(source, state: .kept).filter { seen.insert($0.id).inserted }
            found += new
            waiting += new
        }
        return found
    }

    private func save(_ group: SourceGroup) throws {
        let activity = group.activity
        // A ride whose samples are damaged keeps the totals that it had.
        let earlierFigures = group.main.isDamaged ? try activities.figures(of: activity.header.id) : nil
        try save(
            activity.header,
            figures: earlierFigures ?? ActivityFigures(of: activity),
            main: group.main.source,
            links: group.members.map { ActivityTable.Link(source: $0.source.id, window: $0.window) }
        )
    }

    private func save(
        _ header: ActivityHeader,
        figures: ActivityFigures,
        main: ActivitySource,
        links: [ActivityTable.Link]
    ) throws {
        var stamped = header
        var scored = figures
        scored.summary = body.stamp(&stamped, summary: figures.summary, isMoved: main.isMoved)
        try activities.save(stamped, figures: scored, workoutID: main.workoutID, links: links)
    }
}
