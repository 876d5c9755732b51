import Quantities

/// Heart-rate readings by time, eight bytes each, because ten years of a watch make millions.
public struct HeartRates: Sendable {
    /// One reading, to a hundredth of a beat a minute.
    public struct Reading: Equatable, Sendable {
        /// Unix seconds.
        public let time: Int
        public let bpm: Double
    }

    static let plausibleBPM = 20.0...255

    static let mostReadings = 30_000_000
    private static let longestInterpolatedSeconds = 30
    /// A reading with no neighbour stands for this long on either side.
    private static let secondsHeld = 5

    private var packed: [PackedReading] = []

    public init() {}

    public var count: Int { packed.count }

    /// In order of time, once sorted.
    public var readings: some BidirectionalCollection<Reading> { packed.lazy.map(\.reading) }

    /// Leaves out a reading that cannot be right.
    public mutating func add(time: Int, bpm: Double) {
        guard time > 0, Self.plausibleBPM.contains(bpm), count < Self.mostReadings else { return }
        packed.append(PackedReading(time: time, bpm: bpm))
    }

    /// Call it before asking for any.
    public mutating func sort() {
        packed.sort { $0.bits < $1.bits }
    }

    /// A heart rate for each of some rising Unix times, drawn straight between readings up to 30 s apart.
    ///
    /// Nil unless that covers half the time: a watch at rest reads only every few minutes, which says little about a
    /// workout.
    public func filling(_ times: [Int]) -> [Int?]? {
        guard let firstTime = times.first else { return nil }
        var next = indexOfFirstReading(from: firstTime)
        let filled = times.map { time -> Int? in
            while next < packed.count, packed[next].reading.time < time {
                next += 1
            }
            let bpm = Self.bpm(at: time, before: packed[safe: next - 1]?.reading, after: packed[safe: next]?.reading)
            return bpm.map { Int(rounding: $0) }
        }
        let coveredSeconds = filled.count { $0 != nil }
        return coveredSeconds * 2 >= times.count ? filled : nil
    }

    private static func bpm(at time: Int, before: Reading?, after: Reading?) -> Double? {
        if let before, let after, after.time - before.time <= longestInterpolatedSeconds {
            let rise = after.bpm - before.bpm
            return before.bpm + rise * Double(time - before.time) / Double(after.time - before.time)
        }
        if let after, abs(after.time - time) <= secondsHeld { return after.bpm }
        if let before, abs(before.time - time) <= secondsHeld { return before.bpm }
        return nil
    }

    /// By binary search. Gives `count` if every reading is earlier.
    private func indexOfFirstReading(from time: Int) -> Int {
        var low = 0
        var high = packed.count
        while low < high {
            let middle = (low + high) / 2
            if packed[middle].reading.time < time {
                low = middle + 1
            } else {
                high = middle
            }
        }
        return low
    }
}

/// The time stands above sixteen bits of hundredths of a beat a minute, so that the bits sort by time.
private struct PackedReading {
    let bits: UInt64

    init(time: Int, bpm: Double) {
        bits = UInt64(time) << 16 | UInt64(rounding: bpm * 100)
    }

    var reading: HeartRates.Reading {
        HeartRates.Reading(time: Int(bits >> 16), bpm: Double(bits & 0xFFFF) / 100)
    }
}
