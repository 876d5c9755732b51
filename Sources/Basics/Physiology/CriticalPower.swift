import Quantities

/// The power that can be held for long, and the reserve of work above it (W′).
public struct CriticalPower: Equatable, Sendable {
    public let watts: Double
    public let reserveJoules: Double

    public init(watts: Double, reserveJoules: Double = 20_000) {
        self.watts = watts
        self.reserveJoules = reserveJoules
    }

    /// A straight line through work against time. Nil where the efforts give a term that is not positive.
    public init?(fitting efforts: [(seconds: Int, watts: Double)]) {
        let points = efforts.map { (time: Double($0.seconds), work: $0.watts * Double($0.seconds)) }
        guard points.count >= 3, let time = points.map(\.time).mean, let work = points.map(\.work).mean else {
            return nil
        }
        let slope =
            points.reduce(0) { $0 + ($1.time - time) * ($1.work - work) }
            / points.reduce(0) { $0 + ($1.time - time) * ($1.time - time) }
        guard slope > 0, work - slope * time > 0 else { return nil }
        self.init(watts: slope, reserveJoules: work - slope * time)
    }

    /// From efforts of 3 to 15 minutes. Nil also where they were plainly not all-out, which shows in an odd reserve.
    public init?(_ curve: PowerCurve) {
        guard curve[720] != nil, let fit = CriticalPower(fitting: curve.points.filter { 180...900 ~= $0.seconds }),
            5000...45_000 ~= fit.reserveJoules
        else { return nil }
        self = fit
    }

    /// Joules left after each second, by Skiba's differential form. An unknown second counts as an easy one.
    public func balance(over series: PowerSeries, restingBefore pauses: [Int: Int] = [:]) -> [Double] {
        var left = reserveJoules
        func ride(_ power: Double) {
            left += (watts - power) * (power >= watts ? 1 : min(1, (reserveJoules - left) / reserveJoules))
        }
        return series.seconds.enumerated().map { index, power in
            for _ in 0..<min(pauses[index] ?? 0, 3600) { ride(0) }
            ride(power.map(Double.init) ?? watts / 2)
            return left
        }
    }
}
