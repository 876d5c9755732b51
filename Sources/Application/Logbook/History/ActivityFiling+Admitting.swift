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
        if let known = try readmitIfKnown(new, askedForByName: askedForByName) ?? takeEdit(new) {
            return known
        }

        let crowd = try cluster(around: new.source, without: []).count
        guard crowd < Self.mostOverlappingSources else {
            throw Problem("It is one of over \(crowd) records that overlap each other. No real activity has so many.")
        }
        return try admitUnknown(new, askedForByName: askedForByName)
    }

    /// A record that the history has held all along as part of another. It is never refused.
    package func admit(unmerged new: PackedSource) throws {
        guard try readmitIfKnown(new, askedForByName: false) == nil else { return }
        _ = try admitUnknown(new, askedForByName: false)
    }

    /// Nil unless it is a result that is here, and has been edited in Concept2's Logbook.
    private func takeEdit(_ new: PackedSource) throws -> Filed? {
        guard let id = new.source.resultID else { return nil }
        let versions = try sources.sources(ofResult: id).filter { $0.state != .withdrawn }
        guard let old = versions.first(where: new.source.isEdit) else { return nil }

        var edited = new
        edited.source = old.taking(edit: new.source)
        try replace(old, with: edited)
        return Filed(sourceID: old.id, outcome: old.state == .kept ? .merged : .leftOut)
    }

    private func admitUnknown(_ new: PackedSource, askedForByName: Bool) throws -> Filed {
        let neighbours = try sources.overlapping(new.source, state: .kept)
        if !askedForByName, try joinDeletedActivity(new, keptNeighbours: neighbours) {
            return Filed(sourceID: new.source.id, outcome: .leftOut)
        }

        let before = try entries(madeFrom: neighbours)
        try add(new, workout: nil)
        return try Filed(sourceID: new.source.id, outcome: outcome(for: new.source, among: neighbours, before: before))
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
        let neighbours = try sources.overlapping(source, state: .kept)
        let before = try entries(madeFrom: neighbours)
        try action()
        return try Filed(sourceID: source.id, outcome: outcome(for: source, among: neighbours, before: before))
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
        // People delete a false start because the watch has the whole ride.
        guard try !recorded.activity.holdsPlainlyMore(than: sources.recorded(twin).activity) else { return false }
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

    private func outcome(for new: ActivitySource, among neighbours: [ActivitySource], before: [ActivityEntry]) throws
        -> Outcome
    {
        let after = try entries(madeFrom: neighbours + [new])
        if Set(after.map(\.id)).count > Set(before.map(\.id)).count { return .added }
        guard after.allSatisfy(before.contains) else { return .merged }

        // Another device's record is called merged even if it adds nothing, so that the rider hears where it went.
        let isCopy = neighbours.contains { $0.header.start == new.header.start }
        return isCopy || new.kind != .file ? .duplicate : .merged
    }
}
