import Activities
@_spi(Storage) import Logbook
import Quantities
import Seams
import Strength
import TrainingStore

extension ImportWriter {
    /// One of the person's own strength workouts, and when it was done.
    private struct TimedWorkout {
        let day: Day
        let span: ClosedRange<Int>
    }

    private static let workoutsPerTransaction = 50

    /// A Watch workout that overlaps one of ours joins it, and ours is then known to be in Health.
    mutating func add(_ health: HealthFile, label: String, preparer: Preparer, into logbook: Logbook) throws {
        report.warn(health.warnings, about: label)
        if health.hasNothingToKeep {
            report.warn(["It holds no cycling or strength workout, and no weight."], about: label)
        }
        try report.add(.weights, addWeights(of: health, to: logbook))

        let ownWorkouts = try logbook.strength.journal().sessions.compactMap { session in
            session.timeSpan(by: preparer.clock).map { TimedWorkout(day: session.day, span: $0) }
        }
        for first in stride(from: 0, to: health.workouts.count, by: Self.workoutsPerTransaction) {
            let batch = health.workouts[first...].prefix(Self.workoutsPerTransaction)
            let activities = batch.compactMap { $0.activity(heartRates: health.heartRates) }
            try logbook.write { tables in
                for activity in activities {
                    do {
                        try add(watchWorkout: activity, among: ownWorkouts, preparer: preparer, in: tables)
                    } catch let damage as DamagedRecord {
                        report.warn(["A workout was left out. \(damage)"], about: label)
                    }
                }
            }
        }
        try report.add(.heartRatesFilled, HealthSync(logbook).fillHeartRate(from: health.heartRates))
    }

    /// Returns how many were new.
    private func addWeights(of health: HealthFile, to logbook: Logbook) throws -> Int {
        try logbook.write { tables in
            var added = 0
            for (day, kilograms) in health.weights {
                let isNew = try tables.measurements.add(.weight, kilograms, on: day)
                added += isNew ? 1 : 0
            }
            return added
        }
    }

    private mutating func add(
        watchWorkout activity: Activity,
        among ownWorkouts: [TimedWorkout],
        preparer: Preparer,
        in tables: PersonalTables
    ) throws {
        let start = activity.header.start
        let span = start...(start + activity.recording.elapsedSeconds)
        guard activity.header.sport == .strength, let own = ownWorkouts.first(where: { $0.span.overlaps(span) }) else {
            let id = try add(preparer.pack(activity), in: tables)
            try tables.markInHealth(Delivery.ItemID(activity: id))
            return
        }
        if let mean = activity.summary.meanHeartRate {
            try tables.strengthDays.setMeanHeartRate(mean, on: own.day)
        }
        try tables.markInHealth(Delivery.ItemID(strengthOn: own.day))
        report.add(.merged)
    }
}
