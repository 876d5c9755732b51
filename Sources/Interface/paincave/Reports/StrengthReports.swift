import Quantities
import Strength
import TextFormats
import WebApp

private let words = Catalogue.english

/// What `strength today` says.
struct StrengthDayReport {
    let day: Day
    /// Nil until there is a routine.
    let agenda: StrengthAgenda?
    let sets: [LoggedSet]
    let setWords: SetWords

    private var planned: [GoalProgress] { agenda?.items ?? [] }

    var json: JSON {
        [
            "kind": "strength_day",
            "date": day.iso,
            "exercises": planned.map(json),
            "sets": sets.map(\.json),
            "warnings": [String](),
        ]
    }

    var text: String {
        var lines = planned.map(line)
        if lines.isEmpty {
            lines = [agenda == nil ? "There is no routine yet. Make one on the Strength page." : "Today is a rest day."]
        }
        if !sets.isEmpty {
            let logged = sets.map { "\(words.name($0.exercise)) \(setWords.list([$0]))" }
            lines.append("Logged today: \(logged.joined(separator: ", "))")
        }
        return lines.joined(separator: "\n")
    }

    private func line(for progress: GoalProgress) -> String {
        let assignment = progress.assignment
        let exercise = assignment.exercise
        let cells = [
            exercise.id.rawValue, words.name(exercise), setWords.target(of: assignment), words.text(of: progress),
        ]
        return cells.joined(separator: "\t")
    }

    private func json(of progress: GoalProgress) -> JSON {
        let exercise = progress.assignment.exercise
        let goal = progress.assignment.goal
        return [
            "id": exercise.id,
            "name": words.name(exercise),
            "ladder": exercise.step?.ladder.rawValue,
            "step": exercise.step?.number,
            "level": progress.assignment.level?.rawValue,
            "sets": goal.sets,
            "reps": exercise.isTimed ? nil : goal.amounts.lowerBound,
            "hold_s": exercise.isTimed ? goal.amounts.lowerBound : nil,
            "weight_kg": goal.kilograms == 0 ? nil : goal.kilograms,
            "per_side": exercise.isPerSide,
            "sets_done": progress.setsDone,
            "is_met": progress.outcome == .met,
        ]
    }
}

extension LoggedSet {
    var json: JSON {
        [
            "kind": "set",
            "id": id,
            "date": day.iso,
            "exercise": step?.id,
            "name": words.name(exercise),
            "reps": reps,
            "hold_s": seconds,
            "weight_kg": kilograms == 0 ? nil : kilograms,
            "side": side?.rawValue,
            "warm_up": isWarmUp,
            "warnings": [String](),
        ]
    }
}

extension StrengthLog {
    var json: JSON {
        let sessions = StrengthSession.grouping(sets)
        let names = sets.map { $0.writtenName.isEmpty ? words.name($0.exercise) : $0.writtenName }
        let totalReps: Int = sets.compactMap(\.reps).reduce(0, +)
        let totalSeconds: Int = sets.compactMap(\.seconds).reduce(0, +)
        return [
            "kind": "strength_log",
            "app": app,
            "workouts": sessions.count,
            "sets": sets.count,
            "total_reps": totalReps,
            "exercises": Set(names.map(\.essence)).count,
            "ladder_sets": sets.count(where: { $0.step != nil }),
            "warm_up_sets": sets.count(where: \.isWarmUp),
            "timed_sets": sets.count(where: { $0.seconds != nil }),
            "total_s": totalSeconds,
            "first_local_start": sessions.first?.localStartText,
            "last_local_start": sessions.last?.localStartText,
            "warnings": skipped,
        ]
    }
}

extension StrengthSession {
    /// "2026-12-31T18:00:00", with no zone because the file has none. Only the day if it has no time either.
    fileprivate var localStartText: String {
        guard let clock else { return day.iso }
        let timeAndZone = LocalTime(unixTime: clock, utcOffset: 0).iso.drop { $0 != "T" }
        return day.iso + timeAndZone.dropLast()
    }
}
