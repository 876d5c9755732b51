import Activities
import DataFiles
@_spi(Storage) import Logbook
import Quantities
import Seams
import TrainingStore

extension Household {
    /// Whether `rereadOutdatedActivities` has anything to do.
    public var hasOutdatedActivities: Bool {
        get throws { try store.read { try !$0.outdatedSources(limit: 1).isEmpty } }
    }

    /// Works out again what an earlier version has stored, from the originals where there are any.
    /// What cannot be done now is logged, keeps its old figures, and is done at the next start.
    public func rereadOutdatedActivities() {
        do {
            try Rereading(household: self).run()
        } catch {
            log.error("Stored activities could not be worked out again: \(kindOf: error)")
        }
    }
}

private struct Rereading {
    private struct Outdated: Sendable {
        let owner: PersonID
        let source: ActivitySource
        let originalNames: [String]
    }

    private static let sourcesPerTransaction = 32

    let household: Household

    func run() throws {
        let preparer = Preparer(originals: household.folder.originals, clock: household.clock, mapCentre: nil)
        while case let batch = try nextBatch(), !batch.isEmpty {
            let readings = BackgroundWork.map(batch) { Self.readOriginals(of: $0, by: preparer) }
            try household.store.write { tables in
                for (outdated, fresh) in zip(batch, readings) {
                    try renew(outdated.source.id, from: fresh, in: tables.of(outdated.owner))
                }
            }
        }
    }

    private func nextBatch() throws -> [Outdated] {
        try household.store.read { tables in
            try tables.outdatedSources(limit: Self.sourcesPerTransaction).map { owner, source in
                let names = try tables.of(owner).sources.originalNames(of: source.id)
                return Outdated(owner: owner, source: source, originalNames: names)
            }
        }
    }

    /// What its files hold of it. Empty if one is missing or no longer reads, so that the stored samples serve.
    private static func readOriginals(of outdated: Outdated, by preparer: Preparer) -> [PackedSource] {
        let source = outdated.source
        guard !source.isPart else { return [] }

        var fresh: [PackedSource] = []
        for name in outdated.originalNames {
            guard let inFile = try? preparer.sources(inOriginal: name) else { return [] }
            if let position = source.file?.position {
                fresh += inFile.filter { $0.source.file?.position == position }
            } else {
                fresh += inFile.filter { inFile.count == 1 || $0.source.overlaps(source) }
            }
        }
        return fresh
    }

    /// Format 1 kept only the result of a merge. Its files become sources of their own here.
    private func renew(_ id: ActivityID, from fresh: [PackedSource], in tables: PersonalTables) throws {
        // Another command may have got here first.
        guard let old = try tables.sources.source(id), old.version < ActivitySource.currentVersion else { return }
        let filing = try ActivityFiling(into: tables)
        let stored = try tables.sources.recorded(old)

        var newSources = fresh
        if let first = fresh.first, stored.isSuperseded(by: fresh.map(\.figures.summary)) {
            var replacement = first
            replacement.source = old.readAgain(as: first.source)
            try filing.replace(old, with: replacement)
            newSources.removeFirst()
        } else {
            try filing.change([old]) { $0 = stored.renewed }
            if !fresh.isEmpty {
                try tables.sources.setOriginalNames([], of: id)
            }
        }

        // Health may have given it a heart rate that none of its files has.
        let wasReplaced = newSources.count < fresh.count
        let filesLackHeartRate = !fresh.isEmpty && fresh.allSatisfy { $0.figures.summary.maxHeartRate == nil }
        if wasReplaced, filesLackHeartRate, let readings = stored.activity.heartRateAlone {
            newSources.append(PackedSource(ActivitySource(readings, kind: .heartRate), recording: readings.recording))
        }
        for source in newSources {
            try filing.admit(unmerged: source)
        }
    }
}
