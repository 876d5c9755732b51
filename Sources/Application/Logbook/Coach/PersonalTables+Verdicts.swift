import Activities
import People
import Physiology
import Planning
import Quantities
import TrainingStore
import Workouts

/// Steps that several use cases share. Each is part of its caller's transaction.
extension PersonalTables {
    /// Nil unless it was a workout with power, and no test.
    func verdict(on entry: ActivityEntry, of person: Person) throws -> Verdict? {
        guard let workout = try sources.workout(of: entry.id), let activity = try activityIfReadable(of: entry) else {
            return nil
        }
        return Verdict(of: activity.recording, workout: workout, id: entry.workoutID, ftp: entry.ftpOfTargets(person))
    }

    /// `best` is the rider's curve from before it.
    func review(of entry: ActivityEntry, against best: PowerCurve, in logbook: Logbook) throws -> RideReview {
        let person = logbook.person
        var review = RideReview(of: entry, against: best)
        review.verdict = try verdict(on: entry, of: person)
        if let type = review.verdict?.type, entry.countsTowardLevel {
            let start = entry.header.start
            review.levels = try (
                level(in: type, of: logbook, before: start), level(in: type, of: logbook, before: start + 1)
            )
        }
        let earlier = try entry.workoutID.map(activities.entries(ofWorkout:))?.first { other in
            other.header.start < entry.header.start && other.header.origin.isReal == entry.header.origin.isReal
        }
        review.lastTime = try earlier.map { try RideReview.LastTime(entry: $0, verdict: verdict(on: $0, of: person)) }
        return review
    }

    /// On a bike, by the rides that began before that Unix time.
    func level(in type: WorkoutType, of logbook: Logbook, before time: Int) throws -> Int {
        try RiderLevel.after(attempts(of: logbook, before: time).filter { $0.type == type }.map(\.attempt))
    }

    /// Those that count toward the rider's levels, oldest first.
    func attempts(of logbook: Logbook, before time: Int) throws -> [TypedAttempt] {
        let recent = try activities.entries(starting: (time - RiderLevel.daysCounted * 86_400)...(time - 1))
        return try recent.reversed().filter(\.countsTowardLevel).compactMap { entry in
            try logbook.household.attempts.attempt(in: entry, ftp: entry.ftpOfTargets(logbook.person)) {
                try verdict(on: entry, of: logbook.person).map { TypedAttempt(of: entry, verdict: $0) }
            }
        }
    }
}

extension ActivityEntry {
    /// What its targets were worked out from.
    fileprivate func ftpOfTargets(_ person: Person) -> Watts {
        header.riddenWith?.watts ?? header.ftp ?? person.ftpsForTargets[header.sport]
    }
}
