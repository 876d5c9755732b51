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
        let verdicts = items.map { ($0.progress.assignment.exercise.id.rawValue, Self.verdict(on: $0)) }
        return [
            "person": person,
            "day": standing.day.iso,
            "started": startedAt.map { String($0) } ?? "",
            "title": title,
            "is_open": standing.workout != nil,
            // The phone counts from this, since its clock may not agree with the hub's.
            "age_s": now - (startedAt ?? now),
            "units": words.units.rawValue,
            "effort": standing.effort,
            "rest_s": standing.usualRestSeconds,
            "sets": standing.sets.map(json),
            "items": items.map { words.json(of: $0.progress.assignment) },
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

    private static func verdict(on item: WorkoutProgress.Item) -> JSON {
        [
            "text": exerciseWords.text(of: item.progress),
            "is_met": item.progress.outcome == .met,
            "advice": item.advice.map { json(of: $0, for: item) },
        ]
    }

    private static func json(of advice: Advice, for item: WorkoutProgress.Item) -> JSON {
        let move: JSON = ["exercise": advice.rung?.step.id, "level": advice.rung?.level.rawValue]
        switch advice {
        case .moveUp(let next):
            return move.merging([
                "reason": "Target met.", "text": "Next: \(text(of: next, for: item))", "button": "Move up",
            ])
        case .meetItAgain:
            return move.merging([
                "reason": "Target met.", "text": "Meet it again next time, and the next step is yours.",
            ])
        case .stepDown(let easier):
            return move.merging([
                "reason": "No gain in \(Advice.workoutsInStall) workouts.",
                "text": "An easier step often ends a stall: \(text(of: easier, for: item))",
                "button": "Step down",
            ])
        }
    }

    private static func text(of rung: Rung, for item: WorkoutProgress.Item) -> String {
        let isSameStep = rung.step == item.progress.assignment.exercise.step
        let place = isSameStep ? exerciseWords.name(rung.level) : exerciseWords.name(rung.step)
        return "\(place), \(exerciseWords.target(rung))\(item.lacksBar ? " (needs a bar)" : "")"
    }
}
