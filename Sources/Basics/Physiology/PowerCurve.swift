import Quantities

/// Best mean power at a fixed ladder of durations. One is stored with each ride, so that trends read no samples.
public struct PowerCurve: Equatable, Sendable {
    /// Part of the stored format: add only at the end.
    public static let durations = [
        1, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480, 600, 720, 900, 1200, 1500, 1800,
        2400, 3000, 3600, 4500, 5400, 7200, 9000, 10_800, 14_400, 18_000, 21_600,
    ]

    /// Tenths of a watt, for as many durations as the ride reaches.
    public private(set) var tenths: [UInt16]

    public init(tenths: [UInt16] = []) { self.tenths = Array(tenths.prefix(Self.durations.count)) }

    public init(_ series: PowerSeries) {
        tenths = Self.durations.compactMap(series.best).map { UInt16(rounding: $0 * 10) }
    }

    public subscript(seconds: Int) -> Double? {
        Self.durations.firstIndex(of: seconds).flatMap { tenths[safe: $0] }.map { Double($0) / 10 }
    }

    public var points: [(seconds: Int, watts: Double)] { zip(Self.durations, tenths).map { ($0, Double($1) / 10) } }

    public mutating func raise(to other: PowerCurve) {
        for (index, value) in other.tenths.enumerated() {
            if index < tenths.count { tenths[index] = max(tenths[index], value) } else { tenths.append(value) }
        }
    }

    /// The least FTP that these efforts prove: an hour's power, or 95% of twenty minutes'.
    public var provenFTP: Watts? { self[1200].map { Watts(rounding: max($0 * 0.95, self[3600] ?? 0)) } }
}

extension PowerSeries {
    /// The best mean for every whole-second duration; the first element is for 1 s.
    public var exactCurve: [Double] {
        var curve: [Double] = []
        for run in seconds.split(whereSeparator: { $0 == nil }) {
            for (index, sum) in Self.bestSums(of: run.map { Int32(($0 ?? 0).clamped(to: 0...Self.humanLimit)) })
                .enumerated()
            {
                let mean = Double(sum) / Double(index + 1)
                if index < curve.count { curve[index] = max(curve[index], mean) } else { curve.append(mean) }
            }
        }
        return curve
    }

    /// Works in tiles of 16 starts by 16 durations, and skips each tile whose bounds show that it cannot win.
    /// Taking the mean off first keeps the running sums small and level, which makes those bounds tight.
    private static func bestSums(of watts: [Int32]) -> [Int] {
        typealias Lanes = SIMD16<Int32>
        let (count, tiles) = (watts.count, (watts.count + 15) / 16)
        let mean = Int32(watts.reduce(0) { $0 + Int($1) } / count)
        // A week at the human limit, less its mean, stays well inside these.
        let (never, beyond): (Int32, Int32) = (-1 << 30, 1 << 29)
        var sums = [Int32](repeating: never, count: tiles * 16 + 33)
        sums[0] = 0
        for index in 0..<count { sums[index + 1] = (sums[index] + watts[index] - mean).clamped(to: -beyond...beyond) }
        let lowestStart = (0..<tiles).map { sums[$0 * 16..<min($0 * 16 + 16, count)].min() ?? 0 }
        let highestEnd = (0..<tiles).map { sums[$0 * 16 + 1..<$0 * 16 + 32].max() ?? never }

        var result = [Int](repeating: 0, count: count)
        var winner = 0
        sums.withUnsafeBytes { raw in
            for band in 0..<tiles {
                var best = Lanes(repeating: .min)
                // Durations past the ride's end must not hold the bound down.
                for lane in 0..<16 where band * 16 + lane >= count { best[lane] = .max }
                var floor = Int32.min
                func search(_ tile: Int) {
                    let before = best
                    for start in tile * 16..<min(tile * 16 + 16, count) {
                        let ends = raw.loadUnaligned(fromByteOffset: (start &+ band &* 16 &+ 1) &* 4, as: Lanes.self)
                        let candidates = ends &- sums[start]
                        best.replace(with: candidates, where: candidates .> best)
                    }
                    if best != before { (floor, winner) = (best.min(), tile) }
                }
                // The last band's winner is a good first guess, and raises the bound at once.
                search(min(winner, tiles - band - 1))
                for tile in 0..<tiles - band where highestEnd[tile &+ band] &- lowestStart[tile] > floor {
                    search(tile)
                }
                for lane in 0..<min(16, count - band * 16) {
                    result[band * 16 + lane] = Int(best[lane]) + Int(mean) * (band * 16 + lane + 1)
                }
            }
        }
        return result
    }
}
