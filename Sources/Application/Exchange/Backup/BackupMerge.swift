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
        /// For those whom the backup knows under another uid: from the backup's to the store's.
        let changedUIDs: [PersonUID: PersonUID]
    }

    private let backup: Store
    private let store: Store
    private let leftOut: Set<ActivityID>

    /// The backup must be a scratch copy.
    init(from backup: Store, into store: Store, leavingOut leftOut: Set<ActivityID>) {
        self.backup = backup
        self.store = store
        self.leftOut = leftOut
    }

    func run() throws -> Outcome {
        try store.write(restoringFrom: backup) { ours, backupRows in
            let before = try ours.holdings()
            var map = RestoreMap()
            map.leftOut = leftOut
            var changedUIDs: [PersonUID: PersonUID] = [:]

            try backup.read { theirs in
                try adoptUnusedFirstPerson(ours, theirs)
                for person in try theirs.people.all() {
                    let match = try takeIn(person, ours, theirs)
                    map.people[person.id] = match.id
                    if match.uid != person.uid {
                        changedUIDs[person.uid] = match.uid
                    }
                    try completeSettings(ours.of(match.id), from: theirs.of(person.id))
                    try mergeKnownActivities(theirs.of(person.id), into: match.id, ours, map: &map)
                }
            }
            try backupRows.copy(by: map)
            for person in map.people.values {
                try ours.of(person).rescoreActivities()
            }
            return try Outcome(gained: ours.holdings() - before, changedUIDs: changedUIDs)
        }
    }

    // MARK: People

    /// A new hub has made one nameless person, who becomes the backup's first.
    private func adoptUnusedFirstPerson(_ ours: Tables, _ theirs: Tables) throws {
        let here = try ours.people.all()
        let there = try theirs.people.all()
        guard here.count == 1, let only = here.first, only.isCalled(Person.defaultName), let first = there.first else {
            return
        }
        let isInBackup = try there.contains { try $0.isCalled(only.name) || ours.people.person(knownAs: $0.uid) != nil }
        guard !isInBackup, try hasNeverTrained(ours.of(only.id)) else { return }
        try ours.people.rename(only.id, to: first.name)
        try ours.people.setRestoredFrom(first.uid, for: only.id)
    }

    private func hasNeverTrained(_ tables: PersonalTables) throws -> Bool {
        let hasRidden = try tables.activities.entriesWithDeletedOnes().contains { $0.header.origin != .simulated }
        return try !hasRidden && !tables.sets.hasAnyEver()
    }

    /// Someone is known by their uid, or else by name. A stranger keeps both, and their number too if it is free.
    private func takeIn(_ person: Person, _ ours: Tables, _ theirs: Tables) throws -> Person {
        let earlierUID = try theirs.people.restoredFrom(person.id)
        for uid in [person.uid, earlierUID].compactMap({ $0 }) {
            if let known = try ours.people.person(knownAs: uid) {
                return known
            }
        }
        if let namesake = try ours.people.all().first(where: { $0.isCalled(person.name) }) {
            return namesake
        }
        let added = try ours.people.add(name: person.name, uid: person.uid, preferredID: person.id)
        if let earlierUID {
            try ours.people.setRestoredFrom(earlierUID, for: added.id)
        }
        return added
    }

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
        try ours.openWorkout.remove()
        if let workout = try theirs.openWorkout.read() {
            try ours.openWorkout.save(workout)
        }
    }

    // MARK: Activities

    /// Those that are not here in any form are left for the copying of rows.
    private func mergeKnownActivities(
        _ theirs: PersonalTables,
        into person: PersonID,
        _ ours: Tables,
        map: inout RestoreMap
    ) throws {
        for entry in try theirs.activities.entries() where !leftOut.contains(entry.id) {
            if let owner = try ours.owner(ofActivity: entry.id) {
                try lengthenIfCutShort(entry, of: theirs, in: ours.of(owner))
            } else if let twin = try mergeWithTwin(entry, of: theirs, in: ours.of(person)) {
                map.twins[entry.id] = twin
            }
        }
    }

    /// An earlier backup may have been made in the middle of this ride.
    private func lengthenIfCutShort(_ whole: ActivityEntry, of theirs: PersonalTables, in ours: PersonalTables) throws {
        guard let part = try ours.activities.entry(whole.id), part.header.origin != .imported else { return }
        guard part.header.start == whole.header.start, part.elapsedSeconds < whole.elapsedSeconds else { return }
        guard let recording = try theirs.activities.activityIfReadable(of: whole)?.recording else { return }
        let lengthened = Activity(header: part.header, recording: recording)
        try ours.activities.replace(with: PackedActivity(lengthened))
        // The backup's result takes its place.
        try ours.courses.removeResult(of: whole.id)
    }

    /// Returns the id of the same ride, if it is here under another.
    private func mergeWithTwin(
        _ entry: ActivityEntry,
        of theirs: PersonalTables,
        in ours: PersonalTables
    ) throws -> ActivityID? {
        let twin: ActivityFiling.Filed?
        do {
            twin = try ActivityFiling(into: ours).mergeIfKnown(entry.header, elapsedSeconds: entry.elapsedSeconds) {
                try theirs.activities.activity(of: entry)
            }
        } catch is DamagedRecord {
            // One of the two has damaged samples, and has been reported. They cannot be compared, so both are kept.
            return nil
        }
        guard let twin else { return nil }
        if try ours.activities.entry(twin.id)?.workoutID == nil {
            try ours.activities.saveWorkoutID(entry.workoutID, of: twin.id)
        }
        return twin.id
    }
}
