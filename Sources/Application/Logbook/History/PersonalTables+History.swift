import Activities
import People
import Planning
import Quantities
import Seams
import Strength
import TrainingStore

extension ClosedRange<Day> {
    /// From 1970 until long after any plan.
    public static let always = Day(number: 0)...Day(number: 200_000)

    /// Unix times. A day's margin on each side covers every time zone.
    fileprivate var timesInAnyZone: ClosedRange<Int> {
        ((lowerBound.number - 1) * Day.seconds)...((upperBound.number + 2) * Day.seconds)
    }
}

extension Person {
    var heartRateLimits: HeartRateLimits {
        HeartRateLimits(resting: settings.restingHeartRate, maximum: settings.maximumHeartRate)
    }
}

/// Steps that several use cases share. Each is part of its caller's transaction.
extension PersonalTables {
    /// The activity with that id, or else the one that it has been merged into.
    package func entry(_ id: ActivityID) throws -> ActivityEntry? {
        try activities.entry(id) ?? activities.ids(madeFrom: id).first.flatMap(activities.entry)
    }

    func requiredEntry(_ id: ActivityID) throws -> ActivityEntry {
        guard let entry = try entry(id) else { throw NotFound.activity(id) }
        return entry
    }

    package func sourceGroup(of entry: ActivityEntry) throws -> SourceGroup? {
        let members = try activities.links(of: entry.id).compactMap { link in
            try sources.source(link.source).map { try sources.recorded($0, window: link.window) }
        }
        return members.first.map { SourceGroup(main: $0, extras: Array(members.dropFirst())) }
    }

    /// With its samples.
    func activity(of entry: ActivityEntry) throws -> Activity {
        guard let activity = try activityIfReadable(of: entry) else {
            throw DamagedRecord("The ride's samples are damaged. Restore a backup.")
        }
        return activity
    }

    /// For work that can go on without it. Nil if its samples are damaged.
    package func activityIfReadable(of entry: ActivityEntry) throws -> Activity? {
        try sourceGroup(of: entry)?.activity(of: entry)
    }

    /// Those that began on those days, by their own clocks. Newest first.
    func activities(in days: ClosedRange<Day>) throws -> [ActivityEntry] {
        try activities.entries(starting: days.timesInAnyZone).filter { days.contains($0.header.localStart.day) }
    }

    /// Newest first.
    package func sessions(in days: ClosedRange<Day>, of person: Person) throws -> [Session] {
        let limits = person.heartRateLimits
        let notes = try strengthDays.all()
        let loggedSets = try days == .always ? sets.all() : sets.sets(in: days)

        let near = try activities.entries(starting: days.timesInAnyZone) { Session(.activity($0), heartRates: limits) }
        let rides = near.filter { days.contains($0.day) }
        let workouts = StrengthSession.grouping(loggedSets).map { workout in
            Session(.strength(workout, notes[workout.day] ?? StrengthDayNotes()), heartRates: limits)
        }
        return (rides + workouts).newestFirst
    }
}

extension PersonalTables {
    /// The Shortcut then does not log it.
    package func markInHealth(_ id: Delivery.ItemID) throws {
        var delivery = Delivery(item: id, target: .health)
        delivery.succeed()
        try deliveries.save(delivery)
    }
}
