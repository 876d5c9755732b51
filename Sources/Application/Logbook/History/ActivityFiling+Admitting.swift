import Activities
import Quantities
import TrainingStore
import Workouts

/// How a new source comes in, and what that comes to.
extension ActivityFiling {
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
}
