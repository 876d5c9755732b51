import Activities
import Quantities
import Seams
import TrainingStore

/// What the rider does to an activity is done to all of its sources.
extension ActivityFiling {
    func delete(_ id: ActivityID) throws {
        let own = try detachSources(of: id)
        try activities.hide(id)
        try change(own) { $0.state = .deleted }
    }

    /// Does nothing if it is not deleted.
    package func undelete(sourceOrActivity id: ActivityID) throws {
        guard let hidden = try activities.ids(madeFrom: id, isDeleted: true).first else { return }

        let own = try activities.links(of: hidden).compactMap { try sources.source($0.source) }
        try change(own) { $0.state = .kept }
        // It may have joined another, which has the id of its own.
        if try activities.entry(hidden) == nil {
            try activities.remove(hidden)
        }
    }

    func hand(_ own: [ActivitySource], to other: ActivityFiling) throws {
        // They first, so that the activity changes hands with all that refers to it.
        try other.change(own) { _ in }
        try settle(around: own)
    }

    /// For sources that are about to leave their activities. What the rider wrote on a merged ride stays with it.
    func leaveWords(of leaving: [ActivitySource]) throws {
        let leavingIDs = Set(leaving.map(\.id))
        for writer in leaving where writer.isDescribed {
            let links = try activities.ids(madeFrom: writer.id).flatMap(activities.links)
            let staying = try links.filter { !leavingIDs.contains($0.source) }.compactMap {
                try sources.source($0.source)
            }
            guard var heir = staying.first(where: { $0.kind != .heartRate }), !heir.isDescribed else { continue }

            heir.describe(title: writer.header.title, notes: writer.header.notes, effort: writer.header.effort)
            try sources.save(heir)
        }
    }

    /// The sources of that activity, and of it alone. One that also goes into others is first cut into its parts.
    func detachSources(of id: ActivityID) throws -> [ActivitySource] {
        for link in try activities.links(of: id) where link.window != nil {
            try sources.source(link.source).map(cutIntoParts)
        }
        return try activities.links(of: id).compactMap { try sources.source($0.source) }
    }

    /// One for each of its activities. Together they have every second of it, and the first keeps its id.
    private func cutIntoParts(_ shared: ActivitySource) throws {
        let originalNames = try sources.originalNames(of: shared.id)
        var parts: [(activity: ActivityID, packed: PackedSource)] = []
        for id in try activities.ids(madeFrom: shared.id) {
            let window = try activities.links(of: id).first { $0.source == shared.id }?.window
            let recorded = try sources.recorded(shared, window: window)
            guard !recorded.isDamaged else {
                throw DamagedRecord("A record that this ride shares with another is damaged. Restore a backup.")
            }

            var part = shared
            part.replaceRecord(with: recorded.activity)
            part.header.id = parts.isEmpty ? shared.id : .random()
            part.isPart = true
            parts.append((id, PackedSource(part, recording: recorded.activity.recording, originalNames: originalNames)))
        }

        for var apart in try sources.overlapping(shared, state: .kept) where apart.keptApartFrom.contains(shared.id) {
            apart.keptApartFrom += parts.dropFirst().map(\.packed.source.id)
            try sources.save(apart)
        }

        for (id, packed) in parts {
            if packed.source.id == shared.id {
                try sources.replace(with: packed)
            } else {
                try sources.add(packed)
            }
            let links = try activities.links(of: id).map { link in
                link.source == shared.id ? ActivityTable.Link(source: packed.source.id) : link
            }
            try activities.setLinks(links, of: id)
        }
    }
}
