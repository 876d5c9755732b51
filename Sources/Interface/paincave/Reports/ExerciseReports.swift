import Quantities
import Strength
import TextFormats
import WebApp

/// What `strength history` says.
struct ExerciseHistoryReport {
    private let exercise: Exercise
    private let sessions: [StrengthSession]
    /// The heaviest first.
    private let records: [Performance]
    private let words: SetWords

    /// `sets` are oldest first.
    init(exercise: Exercise, sets: [LoggedSet], units: UnitSystem) {
        self.exercise = exercise
        sessions = StrengthSession.grouping(sets)
        records = Records(sets.compactMap(Performance.init)).bests.reversed()
        words = SetWords(units: units)
    }

    var json: JSON {
        [
            "kind": "exercise_history",
            "id": exercise.id,
            "name": Catalogue.english.name(exercise),
            "sessions": sessions.map(json),
            "records": records.map(json),
            "warnings": [String](),
        ]
    }

    var text: String {
        let name = Catalogue.english.name(exercise)
        guard !sessions.isEmpty else { return "\(name) has not been done yet." }
        let sessionLines = sessions.map { "\($0.day.iso)\t\(words.list($0.sets))" }
        let recordLines = records.map { "Record: \(words.text(of: $0, isTimed: exercise.isTimed)), \($0.day.iso)" }
        return ([name] + sessionLines + recordLines).joined(separator: "\n")
    }

    private func json(of session: StrengthSession) -> JSON {
        ["date": session.day.iso, "sets": session.sets.map(json)]
    }

    private func json(of set: LoggedSet) -> JSON {
        [
            "reps": set.reps,
            "duration_s": set.seconds,
            "weight_kg": set.kilograms == 0 ? nil : set.kilograms,
            "side": set.side?.rawValue,
            "is_warm_up": set.isWarmUp,
        ]
    }

    private func json(of record: Performance) -> JSON {
        [
            "date": record.day.iso,
            "reps": exercise.isTimed ? nil : record.amount,
            "duration_s": exercise.isTimed ? record.amount : nil,
            "weight_kg": record.kilograms == 0 ? nil : record.kilograms,
        ]
    }
}

extension Exercise {
    var json: JSON {
        [
            "kind": "exercise",
            "id": id,
            "name": Catalogue.english.name(self),
            "is_timed": isTimed,
            "per_side": isPerSide,
            "warnings": [String](),
        ]
    }
}
