import Quantities
import TextFormats

/// Heart-rate readings by time, eight bytes each, because ten years of a watch make millions.
public struct HeartRates: Sendable {
    private var packed: [UInt64] = []

    public init() {}

    public var count: Int { packed.count }

    public var readings: some BidirectionalCollection<(time: Int, bpm: Double)> { packed.lazy.map(Self.unpack) }

    public mutating func add(time: Int, bpm: Double) {
        if time > 0, 20...255 ~= bpm, count < 30_000_000 {
            packed.append(UInt64(time) << 16 | UInt64(rounding: bpm * 100))
        }
    }

    /// Call it before asking for any.
    public mutating func sort() { packed.sort() }

    /// Drawn straight between readings up to 30 s apart. Nil unless that covers half the time: a watch at rest
    /// reads only every few minutes, which says little about a workout.
    public func filling(_ times: [Int]) -> [Int?]? {
        var (low, high) = (0, packed.count)
        while low < high {
            let middle = (low + high) / 2
            if Self.unpack(packed[middle]).time < times.first ?? 0 { low = middle + 1 } else { high = middle }
        }
        let filled = times.map { time -> Int? in
            while low < packed.count, Self.unpack(packed[low]).time < time { low += 1 }
            let (before, after) = (packed[safe: low - 1].map(Self.unpack), packed[safe: low].map(Self.unpack))
            if let before, let after, after.time - before.time <= 30 {
                return Int(
                    rounding: before.bpm + (after.bpm - before.bpm) * Double(time - before.time)
                        / Double(after.time - before.time))
            }
            return [after, before].compactMap(\.self).first { abs($0.time - time) <= 5 }.map { Int(rounding: $0.bpm) }
        }
        return !times.isEmpty && filled.count { $0 != nil } * 2 >= times.count ? filled : nil
    }

    private static func unpack(_ value: UInt64) -> (time: Int, bpm: Double) {
        (Int(value >> 16), Double(value & 0xFFFF) / 100)
    }
}

/// Takes from Apple Health's export, as it streams by, the workouts, heart rates and weights, and nothing else.
public final class HealthExport: XMLVisitor {
    public struct Workout: Sendable {
        public let type: String
        public let start: LocalTime
        /// Without pauses.
        public let seconds: Double?
        public var stated = StatedTotals()
        let end: Int
        var pauses: [Range<Int>] = []

        /// Nil for the sports that paincave leaves in Health.
        public var sport: Sport? {
            type.hasSuffix("TypeCycling") ? .cycling : type.hasSuffix("StrengthTraining") ? .strength : nil
        }

        public var elapsedSeconds: Int { end > start.unixTime ? end - start.unixTime : Int(rounding: seconds ?? 0) }

        public func activity(heartRates: HeartRates) -> Activity? {
            let elapsed = elapsedSeconds
            guard let sport, 1...Recording.mostSeconds ~= elapsed else { return nil }
            var isRunning = [Bool](repeating: true, count: elapsed)
            for pause in pauses {
                for time in pause.clamped(to: start.unixTime..<start.unixTime + elapsed) {
                    isRunning[time - start.unixTime] = false
                }
            }
            let times = Array(
                isRunning.indices.filter { isRunning[$0] }.prefix(seconds.map { max(1, Int(rounding: $0)) } ?? elapsed))
            var recording = Recording(times: Column(times.map { Int32($0) }))
            if let beats = heartRates.filling(times.map { $0 + start.unixTime }) {
                recording[.heartRate] = Column(beats)
            }
            var header = ActivityHeader(
                id: "", title: "", origin: .imported, start: start.unixTime, utcOffset: start.utcOffset, ftp: nil,
                weightKilograms: nil)
            (header.sport, header.stated) = (sport, stated)
            return times.isEmpty ? nil : Activity(header: header, recording: recording)
        }
    }

    public static let mostBytes = 20_000_000_000
    private static let units = [
        "km": 1000, "mi": 1609.344, "m": 1, "yd": 0.9144, "kcal": 1, "Cal": 1, "kJ": 1 / 4.184, "kg": 1,
        "lb": 0.453_592_37, "st": 6.350_293_18, "min": 60, "s": 1, "sec": 1, "hr": 3600,
    ]

    public private(set) var root: String?
    public private(set) var records = 0
    public private(set) var heartRateRecords = 0
    public private(set) var heartRates = HeartRates()
    public private(set) var workouts: [Workout] = []
    /// The last of each day, in kilograms.
    public private(set) var weights: [Day: (time: Int, kilograms: Double)] = [:]
    private var open: Workout?
    private var pausedAt: Int?

    public init() {}

    public func finish() { heartRates.sort() }

    public func start(_ path: [String], attributes: XMLStream.Attributes) {
        func time(_ name: StaticString) -> LocalTime? { attributes[name].flatMap { LocalTime(written: $0) } }
        func amount(_ name: StaticString, _ unit: StaticString) -> Double? {
            attributes[name].flatMap { Double($0) }.flatMap { value in
                Self.units[attributes[unit] ?? ""].map { $0 * value }
            }.flatMap { 0.001...1e8 ~= $0 ? $0 : nil }
        }
        switch (path.count, path.last) {
        case (1, let name): root = name
        case (2, "Record"):
            records += 1
            let type = attributes["type"]
            if type == "HKQuantityTypeIdentifierHeartRate" {
                heartRateRecords += 1
                if let time = time("startDate"), let bpm = attributes["value"].flatMap({ Double($0) }) {
                    heartRates.add(time: time.unixTime, bpm: bpm)
                }
            } else if type == "HKQuantityTypeIdentifierBodyMass", let time = time("startDate"),
                let kilograms = amount("value", "unit"), 20...300 ~= kilograms
            {
                if time.unixTime >= weights[time.day]?.time ?? 0 { weights[time.day] = (time.unixTime, kilograms) }
            }
        case (2, "Workout"):
            guard let start = time("startDate"), workouts.count < 200_000 else { return }
            open = Workout(
                type: attributes["workoutActivityType"] ?? "", start: start,
                seconds: amount("duration", "durationUnit"), end: time("endDate")?.unixTime ?? 0)
            open?.stated.metres = amount("totalDistance", "totalDistanceUnit")
            open?.stated.kilocalories = amount("totalEnergyBurned", "totalEnergyBurnedUnit")
            pausedAt = nil
        case (3, "WorkoutStatistics"):
            switch attributes["type"]?.dropFirst("HKQuantityTypeIdentifier".count) {
            case "DistanceCycling": open?.stated.metres = amount("sum", "unit")
            case "ActiveEnergyBurned": open?.stated.kilocalories = amount("sum", "unit")
            case "HeartRate":
                open?.stated.meanHeartRate = attributes["average"].flatMap { Double($0) }.flatMap {
                    20...255 ~= $0 ? $0 : nil
                }
            default: break
            }
        case (3, "WorkoutEvent"):
            guard let time = time("date")?.unixTime, open?.pauses.count ?? 0 < 1000 else { return }
            if attributes["type"] == "HKWorkoutEventTypePause" { pausedAt = time }
            if attributes["type"] == "HKWorkoutEventTypeResume", let from = pausedAt.take(), from < time {
                open?.pauses.append(from..<time)
            }
        default: break
        }
    }

    public func end(_ path: [String], text: String) {
        if path.count == 2, let workout = open.take() { workouts.append(workout) }
    }
}
