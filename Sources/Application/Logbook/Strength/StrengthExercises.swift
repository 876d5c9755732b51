import Quantities
import Strength
import TextFormats
import TrainingStore

/// What a person says of an exercise of their own.
public struct ExerciseDraft: Sendable {
    let name: String
    let isTimed: Bool
    let isPerSide: Bool

    public init(name: String, isTimed: Bool, isPerSide: Bool) {
        self.name = name
        self.isTimed = isTimed
        self.isPerSide = isPerSide
    }
}

public enum PickedExercise: Sendable {
    case known(ExerciseID)
    case new(ExerciseDraft)
}

/// A person's exercises, and the names that other apps have for them.
public struct StrengthExercises: Sendable {
    /// What there is to choose from.
    public struct Listing: Sendable {
        /// By name. One whose import has been undone is left out, as is one that was removed.
        public let own: [Exercise]
        /// Of those that have sets.
        public let summaries: [ExerciseID: ExerciseSummary]

        /// The person's own, and the steps that they have done. The one trained last comes first.
        public var inUse: [Exercise] {
            let steps = LadderStep.all.map(\.exercise).filter { summaries[$0.id] != nil }
            return (steps + own).sorted { lastDay(of: $0) > lastDay(of: $1) }
        }

        private func lastDay(of exercise: Exercise) -> Day {
            summaries[exercise.id]?.lastDay ?? Day(number: 0)
        }
    }

    /// A name from another app, with the exercise that has its sets.
    public struct ImportedName: Sendable {
        public let writtenName: String
        public let exercise: Exercise

        /// Safe in an address, as the name itself is not.
        public var id: String { String(stableHashOf: writtenName.utf8) }

        /// The exercise has that very name.
        public var isOwnExercise: Bool { Exercise.key(of: exercise.ownName) == Exercise.key(of: writtenName) }
    }

    let logbook: Logbook

    public func library() throws -> ExerciseLibrary {
        try logbook.read { try $0.exercises.library() }
    }

    public func exercise(_ id: ExerciseID) throws -> Exercise {
        try logbook.read { try $0.exercise(id) }
    }

    /// As a person would type it. A ladder's name stands for the step that they are on.
    public func exercise(named name: String) throws -> Exercise {
        try library().exercise(typed: name, plan: logbook.person.settings.strength)
    }

    public func listing() throws -> Listing {
        try logbook.read { try $0.exerciseListing() }
    }

    /// Returns the one that is there, if one has that name and is of that kind.
    public func add(_ draft: ExerciseDraft) throws -> Exercise {
        try logbook.write { try $0.exercise(.new(draft)) }
    }

    /// For one that a phone has made while the hub was away. It is never refused, since sets of it are on their way.
    public func add(_ draft: ExerciseDraft, as id: ExerciseID) throws {
        let name = String(draft.name.singleLine.prefix(Exercise.mostNameCharacters))
        let exercise = Exercise(
            ownName: name.isEmpty ? "Exercise" : name,
            id: id,
            isTimed: draft.isTimed,
            isPerSide: draft.isPerSide
        )
        try logbook.write { tables in
            guard try tables.exercises.exercise(id) == nil else { return }
            try tables.exercises.add(exercise)
            try tables.exercises.setListedWithoutSets(true, id)
        }
    }

    public func change(_ id: ExerciseID, to draft: ExerciseDraft) throws {
        try logbook.write { tables in
            let changed = try tables.exercises.library().exercise(
                changing: tables.exercise(id),
                name: draft.name,
                isTimed: draft.isTimed,
                isPerSide: draft.isPerSide
            )
            try changed.checkMeasures(tables.sets.sets(of: id))
            try tables.exercises.update(changed)
        }
    }

    /// Takes one that has no sets off the lists, or brings it back.
    public func setDeleted(_ isDeleted: Bool, _ id: ExerciseID) throws {
        try logbook.write { tables in
            if isDeleted, try tables.summary(of: id) != nil {
                throw Problem("This exercise has sets. Delete those first.")
            }
            try tables.exercises.setListedWithoutSets(!isDeleted, id)
        }
    }

    // MARK: Names from other apps

    public func importedNames() throws -> [ImportedName] {
        try logbook.read { tables in
            let library = try tables.exercises.library()
            let summaries = try tables.summaries()
            return library.matches.compactMap { match in
                guard summaries[match.exercise] != nil, let exercise = library[match.exercise] else { return nil }
                return ImportedName(writtenName: match.writtenName, exercise: exercise)
            }
        }
    }

    /// Moves the sets that were imported under that name, and sends later ones the same way. With nil, they get an
    /// exercise of that very name. Returns the exercise that has them now.
    public func match(_ writtenName: String, to picked: PickedExercise?) throws -> Exercise {
        try logbook.write { tables in
            let library = try tables.exercises.library()
            guard let before = library.matchedExercise(for: writtenName) else { throw NotFound.exercise }
            let after = try picked.map(tables.exercise) ?? library.exercise(ownFor: writtenName, like: before)
            let key = Exercise.key(of: writtenName)
            try after.checkMeasures(tables.sets.sets(of: before.id).filter { Exercise.key(of: $0.writtenName) == key })

            try tables.exercises.add(after)
            try tables.exercises.save(ExerciseLibrary.Match(writtenName: writtenName, exercise: after.id))
            for spelling in try tables.sets.writtenNames() where Exercise.key(of: spelling) == key {
                try tables.sets.move(setsWritten: spelling, to: after.id)
            }
            return after
        }
    }
}

extension PersonalTables {
    func exercise(_ id: ExerciseID) throws -> Exercise {
        guard let exercise = try exercises.exercise(id) else { throw NotFound.exercise }
        return exercise
    }

    /// A new one is stored.
    func exercise(_ picked: PickedExercise) throws -> Exercise {
        switch picked {
        case .known(let id):
            return try exercise(id)
        case .new(let draft):
            let library = try exercises.library()
            let new = try library.exercise(adding: draft.name, isTimed: draft.isTimed, isPerSide: draft.isPerSide)
            try exercises.add(new)
            try exercises.setListedWithoutSets(true, new.id)
            return new
        }
    }

    func exerciseListing() throws -> StrengthExercises.Listing {
        let summaries = try summaries()
        let listedWithoutSets = try exercises.listedWithoutSets()
        let own = try exercises.library().own.filter { summaries[$0.id] != nil || listedWithoutSets.contains($0.id) }
        return StrengthExercises.Listing(own: own, summaries: summaries)
    }
}
