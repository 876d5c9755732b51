import Quantities
import TextFormats

/// Takes from Apple Health's export, as it streams by, the workouts, heart rates and weights, and nothing else.
public final class HealthExport: XMLVisitor {
    /// One reading of the scales.
    public struct Weighing: Equatable, Sendable {
        /// Unix seconds.
        public let time: Int
        public let kilograms: Double
    }

    /// The largest export that is read.
    public static let mostBytes = 20_000_000_000

    private static let mostWorkouts = 200_000
    private static let mostPauses = 1000
    private static let plausibleKilograms = 20.0...300
    private static let quantityPrefix = "HKQuantityTypeIdentifier"

    /// The name of the outermost element, by which to tell whether this is an export at all.
    public private(set) var root: String?
    /// How many records of any type went by.
    public private(set) var records = 0
    /// How many of them were heart rates, usable or not.
    public private(set) var heartRateRecords = 0
    public private(set) var heartRates = HeartRates()
    /// Of every sport.
    public private(set) var workouts: [Workout] = []
    /// The last of each day.
    public private(set) var weights: [Day: Weighing] = [:]

    private var openWorkout: Workout?
    private var pausedAt: Int?

    public init() {}

    /// It has more than any real export, and the rest was not kept.
    public var isPastLimits: Bool { workouts.count > Self.mostWorkouts || heartRates.count >= HeartRates.mostReadings }

    /// Call it when the stream has ended, before using `heartRates`.
    public func finish() {
        heartRates.sort()
    }

    public func start(_ path: [String], attributes: XMLStream.Attributes) {
        // The depth matters: a record that stands inside another element is a copy.
        switch (path.count, path.last) {
        case (1, let name): root = name
        case (2, "Record"): readRecord(attributes)
        case (2, "Workout"): startWorkout(attributes)
        case (3, "WorkoutStatistics"): readStatistics(attributes)
        case (3, "WorkoutEvent"): readEvent(attributes)
        default: break
        }
    }

    public func end(_ path: [String], text: String) {
        guard path.count == 2, let workout = openWorkout.take() else { return }
        workouts.append(workout)
    }

    private func readRecord(_ attributes: XMLStream.Attributes) {
        records += 1
        switch attributes["type"] {
        case "HKQuantityTypeIdentifierHeartRate": readHeartRate(attributes)
        case "HKQuantityTypeIdentifierBodyMass": readWeight(attributes)
        default: break
        }
    }

    private func readHeartRate(_ attributes: XMLStream.Attributes) {
        heartRateRecords += 1
        guard let time = attributes.time("startDate"), let bpm = attributes.number("value") else { return }
        heartRates.add(time: time.unixTime, bpm: bpm)
    }

    private func readWeight(_ attributes: XMLStream.Attributes) {
        guard let time = attributes.time("startDate") else { return }
        guard let kilograms = attributes.amount("value", unit: "unit") else { return }
        guard Self.plausibleKilograms.contains(kilograms) else { return }
        let latestThatDay = weights[time.day]?.time ?? 0
        if time.unixTime >= latestThatDay {
            weights[time.day] = Weighing(time: time.unixTime, kilograms: kilograms)
        }
    }

    private func startWorkout(_ attributes: XMLStream.Attributes) {
        guard let start = attributes.time("startDate"), !isPastLimits else { return }
        var workout = Workout(
            type: attributes["workoutActivityType"] ?? "",
            start: start,
            seconds: attributes.amount("duration", unit: "durationUnit"),
            end: attributes.time("endDate")?.unixTime ?? 0
        )
        // Older exports give the totals here, and newer ones as statistics.
        workout.stated.metres = attributes.amount("totalDistance", unit: "totalDistanceUnit")
        workout.stated.kilocalories = attributes.amount("totalEnergyBurned", unit: "totalEnergyBurnedUnit")
        openWorkout = workout
        pausedAt = nil
    }

    private func readStatistics(_ attributes: XMLStream.Attributes) {
        switch attributes["type"]?.dropFirst(Self.quantityPrefix.count) {
        case "DistanceCycling": openWorkout?.stated.metres = attributes.amount("sum", unit: "unit")
        case "ActiveEnergyBurned": openWorkout?.stated.kilocalories = attributes.amount("sum", unit: "unit")
        case "HeartRate": openWorkout?.stated.meanHeartRate = attributes.heartRate("average")
        default: break
        }
    }

    private func readEvent(_ attributes: XMLStream.Attributes) {
        guard let time = attributes.time("date")?.unixTime else { return }
        guard let pauseCount = openWorkout?.pauses.count, pauseCount < Self.mostPauses else { return }
        switch attributes["type"] {
        case "HKWorkoutEventTypePause":
            pausedAt = time
        case "HKWorkoutEventTypeResume":
            guard let pauseStart = pausedAt.take(), pauseStart < time else { return }
            openWorkout?.pauses.append(pauseStart..<time)
        default:
            break
        }
    }
}

extension XMLStream.Attributes {
    /// What one of each unit makes in metres, kilocalories, kilograms or seconds.
    private static let unitSizes: [String: Double] = [
        "km": 1000, "mi": 1609.344, "m": 1, "yd": 0.9144,
        "kcal": 1, "Cal": 1, "kJ": 1 / 4.184,
        "kg": 1, "lb": 0.453_592_37, "st": 6.350_293_18,
        "min": 60, "s": 1, "sec": 1, "hr": 3600,
    ]
    private static let plausibleAmounts = 0.001...1e8

    fileprivate func time(_ name: StaticString) -> LocalTime? {
        guard let text = self[name] else { return nil }
        return LocalTime(written: text)
    }

    fileprivate func number(_ name: StaticString) -> Double? {
        guard let text = self[name] else { return nil }
        return Double(text)
    }

    fileprivate func heartRate(_ name: StaticString) -> Double? {
        guard let bpm = number(name), HeartRates.plausibleBPM.contains(bpm) else { return nil }
        return bpm
    }

    /// In metres, kilocalories, kilograms or seconds. Nil for an unknown unit, and for zero or an absurd amount.
    fileprivate func amount(_ name: StaticString, unit unitName: StaticString) -> Double? {
        guard let value = number(name), let unit = self[unitName], let size = Self.unitSizes[unit] else { return nil }
        let amount = size * value
        return Self.plausibleAmounts.contains(amount) ? amount : nil
    }
}
