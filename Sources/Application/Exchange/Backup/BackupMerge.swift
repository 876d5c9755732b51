import Activities
import Logbook
import People
import Quantities
import Seams
import TrainingStore

/// Takes a backup's records into a store, all at once or not at all.
struct BackupMerge {
    struct Outcome {
        let gained: Holdings
        /// Rides whose samples were damaged, and are whole again or about to be read again.
        let mendedRides: Int
        /// For those whom the backup knows under another uid: from the backup's to the store's.
        let changedUIDs: [PersonUID: PersonUID]
    }

    /// A scratch copy.
    let backup: Store
    let store: Store
    /// Rides that are still in the journal.
    let leftOut: Set<ActivityID>
    /// See `PeopleMatching`.
    let chosenName: String?

    func run() throws -> Outcome {
        try backup.read { theirs in
            try store.write(restoringFrom: backup) { ours, backupRows in
                try merge(theirs, into: ours, rows: backupRows)
            }
        }
    }

    private func merge(_ theirs: Tables, into ours: Tables, rows backupRows: BackupRows) throws -> Outcome {
        let before = try ours.holdings()
        let damagedBefore = try ours.damagedSources()

        let people = try PeopleMatching(ours: ours, theirs: theirs, chosenName: chosenName).run()

        var map = RestoreMap()
        for (person, match) in people {
            map.people[person.id] = match.id
            try completeSettings(ours.of(match.id), from: theirs.of(person.id))
            for sport in Sport.guided {
                try keepEarlierStartingFTP(in: sport, ours.of(match.id), theirs.of(person.id))
            }
            try bringBackKnownSources(of: theirs.of(person.id), ours, map: &map)
        }

        try backupRows.copy(by: map)
        for (person, match) in people {
            try admitCopiedSources(map.newSources, of: theirs.of(person.id), into: ours.of(match.id))
            try ours.of(match.id).summariseChangedExercises()
        }

        let renamed = people.filter { $0.theirs.uid != $0.ours.uid }.map { ($0.theirs.uid, $0.ours.uid) }
        return try Outcome(
            gained: ours.holdings() - before,
            mendedRides: damagedBefore.count { try finishMending($0.source.id, in: ours.of($0.owner)) },
            changedUIDs: Dictionary(renamed) { first, _ in first }
        )
    }

    // MARK: Settings

    private func completeSettings(_ ours: PersonalTables, from theirs: PersonalTables) throws {
        let restored = try theirs.settings.read()
        // A routine that was set up here and never used says less than the one that was trained on.
        let hasUsedRoutine = try ours.settings.read().strength != nil && !ours.sets.all().isEmpty
        let takesRoutine = restored.strength != nil && !hasUsedRoutine

        try ours.settings.update { settings in
            if takesRoutine {
                settings.strength = nil
            }
            settings = settings.completed(from: restored)
        }
        guard takesRoutine else { return }

        // A workout under way goes with its routine.
        try ours.openWorkouts.all().forEach(ours.openWorkouts.remove)
        try theirs.openWorkouts.all().forEach(ours.openWorkouts.save)
    }

    /// An FTP that was typed on a new computer's first page must not become that of the years before it.
    private func keepEarlierStartingFTP(in sport: Sport, _ ours: PersonalTables, _ theirs: PersonalTables) throws {
        guard let here = try ours.measurements.ftpHistory(in: sport).starting else { return }
        guard let there = try theirs.measurements.ftpHistory(in: sport).starting else { return }

        if there.day == here.day {
            // The backup's rides were scored with theirs.
            if try ours.activities.entries().isEmpty {
                try ours.measurements.setStartingFTP(there, in: sport)
            }
        } else if there.day < here.day {
            try ours.giveStartingFTPItsDate(in: sport)
        } else {
            try ours.measurements.add(.ftp(sport), there.value, on: there.day)
        }
    }

    // MARK: Sources

    /// Those that are new here are only noted in the map, for the copying of rows.
    private func bringBackKnownSources(of theirs: PersonalTables, _ ours: Tables, map: inout RestoreMap) throws {
        for source in try theirs.sources.all() where !leftOut.contains(source.id) {
            guard let owner = try ours.owner(ofSource: source.id) else {
                map.newSources.insert(source.id)
                continue
            }
            if source.state == .kept {
                try bringBack(source, of: theirs, in: ours.of(owner))
            }
        }
    }

    private func bringBack(_ restored: ActivitySource, of theirs: PersonalTables, in ours: PersonalTables) throws {
        guard let known = try ours.sources.source(restored.id) else { return }

        if known.state == .deleted {
            try ActivityFiling(into: ours).undelete(sourceOrActivity: known.id)
        } else if known.state == .withdrawn {
            try ActivityFiling(into: ours).change([known]) { $0.state = .kept }
        }

        // An earlier backup may have been made in the middle of this ride.
        guard known.kind == .ridden, known.elapsedSeconds < restored.elapsedSeconds else { return }
        let whole = try theirs.sources.recorded(restored)
        guard !whole.isDamaged, var lengthened = try ours.sources.source(known.id) else { return }

        lengthened.stretches = restored.stretches
        try ActivityFiling(into: ours).replace(
            known, with: PackedSource(lengthened, recording: whole.activity.recording))
        // The backup's result takes its place.
        try ours.courseResults.remove(of: known.id)
    }

    /// A source that was an activity by itself, and still is, has come with its figures.
    private func admitCopiedSources(_ ids: Set<ActivityID>, of theirs: PersonalTables, into ours: PersonalTables) throws
    {
        let unsettled = try ours.sources.all().filter { source in
            guard ids.contains(source.id), source.state == .kept else { return false }
            let wasAlone = try theirs.activities.links(of: source.id).count == 1
            return try !wasAlone || ours.sources.overlapping(source, state: .kept).count > 1
        }
        try ActivityFiling(into: ours).settle(around: unsettled)
        try ours.rescoreActivities()
    }

    /// False if neither the backup nor an original can mend it.
    private func finishMending(_ id: ActivityID, in tables: PersonalTables) throws -> Bool {
        guard var source = try tables.sources.source(id) else { return false }
        let canBeReadAgain = source.file != nil && !source.isPart
        guard try tables.sources.hasSoundSamples(id) || canBeReadAgain else { return false }

        source.markOutdated()
        try tables.sources.save(source)
        return true
    }
}
