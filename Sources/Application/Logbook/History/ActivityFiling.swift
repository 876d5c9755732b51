import Activities
import People
import Quantities
import TrainingStore

/// The one way into a person's history, for a finished ride, an import, a move, an undelete and a restore.
///
/// Only sources are ever changed. Their activities are then worked out again, from all that was recording at the time.
package struct ActivityFiling {
    let sources: ActivitySourceTable
    let activities: ActivityTable
    private let body: BodyHistory

    package init(into tables: PersonalTables) throws {
        sources = tables.sources
        activities = tables.activities
        body = try tables.measurements.bodyHistory()
    }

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
        guard isActivityByItself, new.header.sport == old.header.sport, new.correctedSport == nil,
            let figures = try activities.figures(of: old.id)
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
    func cluster(around first: ActivitySource, without settled: Set<ActivityID>) throws -> [ActivitySource] {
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
            figures: earlierFigures ?? ActivityFigures(of: activity, madeFrom: group.members.map(\.source)),
            main: group.main.source,
            links: group.members.map { ActivityTable.Link(source: $0.source.id, window: $0.window) }
        )
    }

    func save(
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
