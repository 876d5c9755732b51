import Logbook
import Quantities
import Strength

// Fields that several of the strength forms share.

extension FormFields {
    /// The field "exercise".
    func step() throws -> LadderStep {
        try LadderStep.named(inRequest: self["exercise"])
    }

    /// The field "exercise".
    func exerciseID() throws -> ExerciseID {
        try ExerciseID(rawValue: required("exercise"))
    }

    /// What an `ExercisePicker` sends. Nil if it is neither.
    func pickedExercise() -> PickedExercise? {
        if has("name") {
            return .new(ExerciseDraft(form: self))
        }
        return id("exercise").map(PickedExercise.known)
    }

    /// The parts of a field that lists ids between spaces.
    func ids(_ name: String) -> [String] {
        (self[name] ?? "").split(separator: " ").prefix(OpenWorkout.mostExercises).map(String.init)
    }

    /// Ladders and exercises, by their ids.
    func subjects(_ name: String) -> [Routine.Subject] {
        ids(name).map(Routine.Subject.init)
    }

    /// Without the field, the first.
    func level(_ name: String = "level") throws -> Level {
        let numbers = Level.beginner.rawValue...Level.progression.rawValue
        let number = try whole(name, "The level", in: numbers)
        return number.flatMap(Level.init(rawValue:)) ?? .beginner
    }

    /// The field "bar".
    var hasBar: Bool { self["bar"] != "no" }
}

extension ExerciseDraft {
    /// From `ExerciseFields`.
    init(form: FormFields) {
        self.init(name: form["name"] ?? "", isTimed: form.isYes("timed"), isPerSide: form.isYes("one_sided"))
    }
}

extension LadderStep {
    /// An unknown id is answered with 404.
    static func named(inRequest id: String?) throws -> LadderStep {
        guard let id, let step = LadderStep(id: id) else { throw Failure.notFound }
        return step
    }
}
