import Quantities
import Strength
import TextFormats

/// What the hub knows of a workout. The sheet starts with it, and gets it anew in answer to every change.
struct RecordingState {
    let person: PersonUID
    let day: Day
    let sets: [LoggedSet]
    /// Nil once the workout is finished.
    let progress: WorkoutProgress?

    var json: JSON {
        let items = progress?.items ?? []
        let itemsByExercise = items.map { ($0.progress.rung.step.id, Self.json(of: $0)) }
        return [
            "person": person,
            "day": day.iso,
            "sets": sets.map { Self.json(of: $0) },
            "progress": JSON.object(itemsByExercise),
        ]
    }

    /// In the fields that the sheet sends for a set, so that it shows sent and unsent ones alike.
    private static func json(of set: LoggedSet) -> JSON {
        [
            "id": set.id,
            "exercise": set.step?.id,
            "amount": set.amount,
            "side": set.side?.rawValue ?? "",
            "warm_up": set.isWarmUp ? "yes" : "",
        ]
    }

    private static func json(of item: WorkoutProgress.Item) -> JSON {
        [
            "text": exerciseWords.text(of: item.progress),
            "is_met": item.progress.outcome == .met,
            "is_record": item.isRecord,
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
        let isSameStep = rung.step == item.progress.rung.step
        let place = isSameStep ? exerciseWords.name(rung.level) : exerciseWords.name(rung.step)
        return "\(place), \(exerciseWords.target(rung))\(item.lacksBar ? " (needs a bar)" : "")"
    }
}
