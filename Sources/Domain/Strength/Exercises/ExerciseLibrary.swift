import Quantities
import TextFormats

/// Every exercise that one person can log, and the names that each goes by.
public struct ExerciseLibrary: Sendable {
    /// Where the sets go that another app has written under one name.
    public struct Match: Equatable, Sendable {
        public let writtenName: String
        public let exercise: ExerciseID

        public init(writtenName: String, exercise: ExerciseID) {
            self.writtenName = writtenName
            self.exercise = exercise
        }
    }

    /// In the order of their names.
    public let own: [Exercise]
    public let matches: [Match]
    private let ownByID: [ExerciseID: Exercise]

    public init(own: [Exercise] = [], matches: [Match] = []) {
        self.own = own
        self.matches = matches
        ownByID = Dictionary(own.map { ($0.id, $0) }) { first, _ in first }
    }

    public subscript(id: ExerciseID) -> Exercise? {
        ownByID[id] ?? Exercise(stepID: id)
    }

    /// By its id, by a name that the person has given or imported, or by a step's name.
    /// A ladder's name stands for the step that the person is on, unless an own exercise is spelt exactly so.
    public func exercise(typed name: String, plan: StrengthPlan?) throws(Problem) -> Exercise {
        if let exact = self[ExerciseID(rawValue: name)] ?? own.first(where: { $0.ownName == name }) {
            return exact
        }
        let ladder = Ladder(rawValue: name.lowercased())
        if let ladder, let plan {
            return plan.rung(ladder).step.exercise
        }
        if let known = matchedExercise(for: name) ?? ownExercise(named: name) {
            return known
        }
        if let ladder {
            throw Problem(
                "There is no routine yet to say which step you are on. Name one, such as \(ladder.rawValue)-5.")
        }
        guard let step = LadderStep(named: name) else {
            throw Problem(
                """
                "\(name.singleLine)" is no exercise. Name a step, such as push-up-5 or "Full push-up", \
                or make it with "strength add".
                """
            )
        }
        return step.exercise
    }

    /// Where a set from a file belongs: as its name was matched before, or else as the file was read.
    /// Our own files say which exercise a set is of, and are believed.
    public func exercise(for set: LoggedSet, isFromOwnFile: Bool) -> Exercise {
        let known: Exercise?
        if isFromOwnFile {
            known = set.step == nil ? ownExercise(named: set.exercise.ownName) : nil
        } else {
            known = matchedExercise(for: set.writtenName) ?? ownExercise(named: set.writtenName)
        }
        return known ?? self[set.exercise.id] ?? set.exercise
    }

    public func ownExercise(named name: String) -> Exercise? {
        let key = Exercise.key(of: name)
        return own.first { Exercise.key(of: $0.ownName) == key }
    }

    /// A new exercise of the person's own, or the one that has that name and is of that kind already.
    public func exercise(adding typedName: String, isTimed: Bool, isPerSide: Bool) throws(Problem) -> Exercise {
        let name = try Self.checked(typedName)
        if let known = namesake(of: name) {
            guard known.isTimed == isTimed, known.isPerSide == isPerSide else {
                throw Problem("There is another kind of exercise called \"\(name)\" already. Give this its own name.")
            }
            return known
        }
        let new = Exercise(ownName: name, isTimed: isTimed, isPerSide: isPerSide)
        // One that has been renamed keeps the id of its first name.
        guard self[new.id] != nil else { return new }
        return Exercise(ownName: name, id: .random(), isTimed: isTimed, isPerSide: isPerSide)
    }

    /// Refuses a ladder's step, and a name that another exercise has.
    public func exercise(
        changing exercise: Exercise,
        name typedName: String,
        isTimed: Bool,
        isPerSide: Bool
    ) throws(Problem) -> Exercise {
        guard exercise.step == nil else { throw Problem("A ladder's step cannot be changed.") }
        let name = try Self.checked(typedName)
        let isRenamed = Exercise.key(of: name) != Exercise.key(of: exercise.ownName)
        if isRenamed, namesake(of: name) != nil {
            throw Problem("There is an exercise called \"\(name)\" already.")
        }
        return Exercise(ownName: name, id: exercise.id, isTimed: isTimed, isPerSide: isPerSide)
    }

    /// Those of which a name, also one that another app has written, holds the text.
    public func exercises(matching text: String, in catalogue: Catalogue) -> [ExerciseID] {
        let key = Exercise.key(of: text)
        let exercises = own + LadderStep.all.map(\.exercise)
        let named = exercises.filter { Exercise.key(of: catalogue.name($0)).contains(key) }
        let written = matches.filter { Exercise.key(of: $0.writtenName).contains(key) }
        return named.map(\.id) + written.map(\.exercise)
    }

    /// The exercise of that very name, which is made if there is none.
    public func exercise(ownFor writtenName: String, like model: Exercise) -> Exercise {
        let new = Exercise(ownName: writtenName, isTimed: model.isTimed, isPerSide: model.isPerSide)
        return ownExercise(named: writtenName) ?? self[new.id] ?? new
    }

    /// Nil if nothing has been imported under that name.
    public func matchedExercise(for name: String) -> Exercise? {
        let key = Exercise.key(of: name)
        guard let match = matches.first(where: { Exercise.key(of: $0.writtenName) == key }) else { return nil }
        return self[match.exercise]
    }

    private func namesake(of name: String) -> Exercise? {
        let step = LadderStep.all.first { Catalogue.english.name($0).essence == name.essence }
        return ownExercise(named: name) ?? step?.exercise
    }

    private static func checked(_ typedName: String) throws(Problem) -> String {
        let name = typedName.singleLine
        guard !name.isEmpty else { throw Problem("Give the exercise a name.") }
        guard name.count <= Exercise.mostNameCharacters else {
            throw Problem("An exercise's name has at most \(Exercise.mostNameCharacters) characters.")
        }
        return name
    }
}
