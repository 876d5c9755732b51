import Activities
import People
import Planning
import Quantities
import Strength
import TrainingStore

extension ClosedRange<Day> {
    /// From 1970 until long after any plan.
    public static let always = Day(number: 0)...Day(number: 200_000)
}

extension Person {
    var heartRateLimits: HeartRateLimits {
        HeartRateLimits(resting: settings.restingHeartRate, maximum: settings.maximumHeartRate)
    }
}

/// Steps that several use cases share. Each is part of its caller's transaction.
extension PersonalTables {
    func requiredEntry(_ id: ActivityID) throws -> ActivityEntry {
        guard let entry = try activities.entry(id) else { throw NotFound.activity(id) }
        return entry
    }

    /// Those that began on those days, by their own clocks. Newest first.
    func activities(in days: ClosedRange<Day>) throws -> [ActivityEntry] {
        // A day's margin on each side covers every time zone.
        let earliest = (days.lowerBound.number - 1) * 86_400
        let latest = (days.upperBound.number + 2) * 86_400
        let near = try activities.entries(starting: earliest...latest)
        return near.filter { days.contains($0.header.localStart.day) }
    }

    /// Newest first.
    package func sessions(in days: ClosedRange<Day>, of person: Person) throws -> [Session] {
        let limits = person.heartRateLimits
        let notes = try strengthDays.all()
        let loggedSets = try days == .always ? sets.all() : sets.sets(in: days)

        let rides = try activities(in: days).map { Session(.activity($0), heartRates: limits) }
        let workouts = StrengthSession.grouping(loggedSets).map { workout in
            Session(.strength(workout, notes[workout.day] ?? StrengthDayNotes()), heartRates: limits)
        }
        return (rides + workouts).newestFirst
    }

    /// Gives each activity the FTP that the person's history has for it now, and the load that follows.
    package func rescoreActivities() throws {
        let history = try measurements.history(of: .ftp)
        for entry in try activities.entriesWithDeletedOnes() {
            let ftp = history.ftp(of: entry.header)
            guard ftp != entry.header.ftp else { continue }
            let summary = entry.summary.scored(ftp: ftp, sport: entry.header.sport)
            try activities.saveScore(of: entry.id, ftp: ftp, summary: summary)
        }
    }
}
