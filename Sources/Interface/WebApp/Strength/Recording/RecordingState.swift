import Logbook
import Quantities
import Strength
import TextFormats

/// What the hub knows of a workout. The sheet starts with it, and gets it anew in answer to every change.
struct RecordingState {
    let person: PersonUID
    /// The Unix time that names the workout. A change from the first release's sheet may name none.
    let startedAt: Int?
    let standing: StrengthWorkout.Standing
    let title: String
    let words: SetWords
    private let now: Int

    init(of logbook: Logbook, on day: Day, startedAt: Int?) throws {
        self.startedAt = startedAt
        person = logbook.person.uid
        standing = try logbook.strength.workout.standing(on: day, startedAt: startedAt)
        words = SetWords(units: logbook.person.units)
        now = logbook.household.clock.unixTime

        let names = standing.workout?.routines.compactMap { logbook.strength.routine.plan?.routine($0)?.name }
        title = names?.first { !$0.isEmpty } ?? day.weekday.name
    }

    var json: JSON {
        let items = standing.progress?.items ?? []
        let verdicts = items.map { ($0.progress.assignment.exercise.id.rawValue, verdict(on: $0)) }
        return [
            "person": person,
            "day": standing.day.iso,
            "started": startedAt.map { String($0) } ?? "",
            "title": title,
            "is_open": standing.workout != nil,
            // The phone counts from this, since its clock may not agree with the hub's.
            "age_s": now - (startedAt ?? now),
            "hub_time": now,
            "units": words.units.rawValue,
            "effort": standing.effort,
            "rest_s": standing.usualRestSeconds,
            "sets": standing.sets.map(json),
            "items": items.map { words.json(of: $0.progress.assignment) },
            "own_exercises": items.map(\.progress.assignment.exercise).filter { $0.step == nil }.map(json(ofOwn:)),
            "routines": standing.workout?.routines ?? [],
            "verdicts": JSON.object(verdicts),
        ]
    }

    /// In the fields that the sheet sends for a set, so that it shows sent and unsent ones alike.
    private func json(of set: LoggedSet) -> JSON {
        [
            "id": set.id,
            "exercise": set.exercise.id,
            "amount": String(set.amount),
            "weight": words.number(ofKilograms: set.kilograms),
            "units": words.units.rawValue,
            "side": set.side?.rawValue ?? "",
            "warm_up": set.isWarmUp ? "yes" : "",
            "note": set.details.note ?? "",
        ]
    }

    private func verdict(on item: WorkoutProgress.Item) -> JSON {
        let exercise = item.progress.assignment.exercise
        return [
            "text": exerciseWords.text(of: item.progress),
            "is_met": item.progress.outcome == .met,
            "advice": item.advice.map { words.json(of: $0, about: exercise, lacksBar: item.lacksBar) },
        ]
    }

    /// In the fields of the change that makes one, for a page that is older than the exercise.
    private func json(ofOwn exercise: Exercise) -> JSON {
        [
            "exercise": exercise.id,
            "name": exercise.ownName,
            "timed": exercise.isTimed ? "yes" : "",
            "one_sided": exercise.isPerSide ? "yes" : "",
        ]
    }
}
