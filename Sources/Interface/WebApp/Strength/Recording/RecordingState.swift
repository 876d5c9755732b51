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
        let itemsByExercise = items.map { ($0.progress.rung.exercise.id, Self.json(of: $0)) }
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
            "exercise": set.exercise?.id,
            "amount": set.amount,
            "side": set.side?.rawValue ?? "",
            "warm_up": set.isWarmUp ? "yes" : "",
        ]
    }

    private static func json(of item: WorkoutProgress.Item) -> JSON {
        let offer = item.offer.map { json(of: $0, from: item.progress.rung) }
        return [
            "text": exerciseWords.text(of: item.progress),
            "is_met": item.progress.outcome == .met,
            "is_record": item.isRecord,
            "offer": offer,
        ]
    }

    private static func json(of offer: WorkoutProgress.Offer, from rung: Rung) -> JSON {
        let next = offer.rung
        let isSameStep = next.exercise == rung.exercise
        let place = isSameStep ? exerciseWords.name(next.level) : exerciseWords.name(next.exercise)
        let warning = offer.lacksBar ? " (needs a bar)" : ""
        return [
            "exercise": next.exercise.id,
            "level": next.level.rawValue,
            "text": "Next: \(place), \(exerciseWords.target(next))\(warning)",
        ]
    }
}
