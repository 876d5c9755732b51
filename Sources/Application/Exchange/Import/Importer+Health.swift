import Activities
@_spi(Storage) import Logbook
import Quantities
import Seams
import Strength
import TrainingStore

/// One of the person's own strength workouts, and when it was done.
private struct TimedWorkout {
    let day: Day
    let span: ClosedRange<Int>
}

extension Importer {
    private static let workoutsPerTransaction = 50

    /// A Watch workout that overlaps one of ours joins it, and ours is then known to be in Health.
    func add(_ health: HealthFile, label: String) throws {
        run.report.warn(health.warnings, about: label)
        if health.hasNothingToKeep {
            run.report.warn(["It holds no cycling or strength workout, and no weight."], about: label)
        }
        try write { try $0.addWeights(health.weights) }

        let ownWorkouts = try StrengthSession.grouping(logbook.strength.allSets()).compactMap { session in
            session.timeSpan(by: preparer.clock).map { TimedWorkout(day: session.day, span: $0) }
        }
        for first in stride(from: 0, to: health.workouts.count, by: Self.workoutsPerTransaction) {
            let batch = health.workouts[first...].prefix(Self.workoutsPerTransaction)
            let activities = batch.compactMap { $0.activity(heartRates: health.heartRates) }
            writeEach(activities, label: { _ in label }) { writer, activity in
                try writer.add(watchWorkout: activity, among: ownWorkouts, preparer: preparer)
            }
        }

        let filled = try HealthSync(logbook).fillHeartRate(from: health.heartRates, during: run.past)
        run.report.add(.heartRatesFilled, filled)
    }
}

extension ImportWriter {
    fileprivate mutating func addWeights(_ kilogramsByDay: [Day: Double]) throws {
        for (day, kilograms) in kilogramsByDay where try tables.measurements.add(.weight, kilograms, on: day) {
            try note(.weight(kilograms: kilograms, on: day), as: .weights)
        }
    }

    fileprivate mutating func add(
        watchWorkout activity: Activity,
        among ownWorkouts: [TimedWorkout],
        preparer: Preparer
    ) throws {
        let start = activity.header.start
        let span = start...(start + activity.recording.elapsedSeconds)
        guard activity.header.sport == .strength, let own = ownWorkouts.first(where: { $0.span.overlaps(span) }) else {
            guard let source = try add(preparer.pack(activity, kind: .health), askedForByName: false).sourceID else {
                return
            }
            for id in try tables.activities.ids(madeFrom: source) {
                try tables.markInHealth(Delivery.ItemID(activity: id))
            }
            return
        }

        try tables.markInHealth(Delivery.ItemID(strengthOn: own.day))
        let hasHeartRate = try tables.strengthDays.all()[own.day]?.meanHeartRate != nil
        guard !hasHeartRate, let mean = activity.summary.meanHeartRate else { return run.report.add(.duplicates) }

        try tables.strengthDays.setMeanHeartRate(mean, on: own.day)
        try note(.strengthHeartRate(bpm: mean, on: own.day), as: .merged)
    }
}
