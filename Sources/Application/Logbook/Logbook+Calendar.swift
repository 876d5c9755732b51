import Activities
import Physiology
import Planning
import Quantities
import Strength
import TrainingStore

public struct CalendarEntry: Sendable {
    public let ride: PlannedRide
    public let workout: LibraryEntry
    public let isDone: Bool
}

extension Logbook {
    private static let always = Day(number: 0)...Day(number: 200_000)

    /// Rides and strength workouts together, newest first.
    public func sessions(in days: ClosedRange<Day>? = nil) throws -> [Session] {
        let felt = try store.strengthDays(for: person.id)
        let sources =
            try activities(in: days ?? Self.always).map { Session.Source.activity($0.header, $0.summary) }
            + StrengthSession.grouping(store.sets(for: person.id, in: days)).map {
                .strength($0, effort: felt[$0.day]?.effort, heartRate: felt[$0.day]?.heartRate)
            }
        let sessions = sources.map {
            Session(
                $0, restingHeartRate: person.settings.restingHeartRate,
                maximumHeartRate: person.settings.maximumHeartRate)
        }
        // Sorting the indices spares moving these large values about.
        let times = sessions.map { $0.day.number * 86_400 + $0.clock }
        return sessions.indices.sorted { times[$0] > times[$1] }.map { sessions[$0] }
    }

    /// A planned ride is done once that workout was really ridden on its day, or a ride from another device lies on it.
    public func calendar(in days: ClosedRange<Day>) throws -> [CalendarEntry] {
        var rides = try activities(in: days).filter { $0.header.sport == .cycling && $0.header.origin.isReal }
        return try store.plannedRides(for: person.id, in: days).compactMap { planned in
            guard let workout = try libraryEntry(planned.workoutID) else { return nil }
            let match = rides.firstIndex {
                $0.header.localStart.day == planned.day
                    && ($0.workoutID == planned.workoutID || $0.header.origin == .imported)
            }
            if let match { rides.remove(at: match) }
            return CalendarEntry(ride: planned, workout: workout, isDone: planned.isTicked || match != nil)
        }
    }

    /// Returns their ids.
    @discardableResult
    public func plan(_ rides: [(day: Day, workoutID: String)]) throws -> [String] {
        let series = rides.count > 1 ? randomID() : nil
        let planned = rides.map { PlannedRide(id: randomID(), day: $0.day, workoutID: $0.workoutID, series: series) }
        try store.transaction { for ride in planned { try store.save(ride, for: person.id) } }
        return planned.map(\.id)
    }

    /// It takes the place of what is left of any training plan that it overlaps. Returns the first new ride, and what brings the
    /// replaced ones back.
    public func lay(_ plan: TrainingPlan, on weekdays: [Weekday], from start: Day) throws -> (
        first: String?, replaced: String?
    ) {
        let rides = try plan.rides(on: weekdays, from: start).map {
            (day: $0.day, workoutID: LibraryEntry.id(ofBuiltIn: $0.workout))
        }
        return try store.transaction {
            let plans = try trainingPlans(overlapping: start...max(start, rides.last?.day ?? start))
            var there = try calendar(in: start...max(start, Self.always.upperBound))
            let kept = there.partition { $0.isDone || !plans.contains($0.ride.series ?? "") }
            let replaced = try store.removePlannedRides(there[..<kept].map(\.ride.id), for: person.id)
            let new = rides.filter { ride in
                !there[kept...].contains { $0.ride.day == ride.day && $0.ride.workoutID == ride.workoutID }
            }
            return try (self.plan(new).first, kept > 0 ? replaced : nil)
        }
    }

    public func allPlannedRides() throws -> [PlannedRide] { try store.plannedRides(for: person.id, in: Self.always) }

    public func plannedRide(_ id: String) throws -> PlannedRide {
        guard let ride = try allPlannedRides().first(where: { $0.id == id }) else {
            throw Problem("That ride is no longer on the calendar.")
        }
        return ride
    }

    /// Returns what brings them back.
    public func unplan(_ ride: PlannedRide, andLaterOnes: Bool) throws -> String {
        let later = try store.plannedRides(for: person.id, in: ride.day...max(ride.day, Self.always.upperBound))
        return try store.removePlannedRides(
            later.filter { $0.id == ride.id || andLaterOnes && $0.series == ride.series ?? "" }.map(\.id),
            for: person.id)
    }

    /// An FTP that rides of the last six weeks prove, if it is at least 2% above the rider's. A rider who has lowered
    /// theirs knows better than the rides before that.
    public func suggestedFTP(from curves: [(start: LocalTime, curve: PowerCurve)], today: Day) throws -> Watts? {
        let history = try store.history(of: .ftp, for: person.id)
        let lowerings = zip(history, history.dropFirst()).filter { $1.value < $0.value }.map(\.1.day)
        let since = max(today.advanced(by: -42), lowerings.last ?? Self.always.lowerBound)
        return PowerCurve(bestOf: curves) { $0.day >= since }.provenFTP.flatMap {
            $0 >= (person.ftp ?? Watts(30)) * 1.02 && $0.value <= 1000 ? $0 : nil
        }
    }

    /// Their series. A weekly series repeats one workout, and a coach's holds none of ours.
    private func trainingPlans(overlapping days: ClosedRange<Day>) throws -> [String] {
        try Dictionary(grouping: allPlannedRides(), by: \.series).filter { _, rides in
            let workouts = Set(rides.map(\.workoutID))
            return workouts.count > 1 && workouts.isSubset(of: LibraryEntry.builtIn.map(\.id))
                && rides.contains { days ~= $0.day }
        }.compactMap(\.key)
    }

    private func activities(in days: ClosedRange<Day>) throws -> [ActivityEntry] {
        try store.activities(
            for: person.id, starting: (days.lowerBound.number - 1) * 86_400...(days.upperBound.number + 2) * 86_400
        )
        .filter { days ~= $0.header.localStart.day }
    }
}

extension PowerCurve {
    public init(bestOf curves: [(start: LocalTime, curve: PowerCurve)], where isIncluded: (LocalTime) -> Bool) {
        self.init()
        for (start, curve) in curves where isIncluded(start) { raise(to: curve) }
    }
}
