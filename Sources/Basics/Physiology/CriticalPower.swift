import Quantities

/// The power that can be held for long, and the reserve of work above it (W′).
public struct CriticalPower: Equatable, Sendable {
    public let watts: Double
    /// W′: the work that can be done above critical power before exhaustion.
    public let wPrimeJoules: Double

    private static let fewestEfforts = 3
    private static let fittedSeconds = 180...900
    /// A curve that stops short of this has only short efforts to go by.
    private static let neededEffortSeconds = 720
    private static let plausibleWPrimeJoules = 5000.0...45_000
    /// W′ is full again long before this.
    private static let longestRestSeconds = 3600

    public init(watts: Double, wPrimeJoules: Double = 20_000) {
        self.watts = watts
        self.wPrimeJoules = wPrimeJoules
    }

    /// A least-squares line through work against time. Nil for fewer than three efforts, or where they give a term
    /// that is not positive.
    public init?(fitting efforts: [PowerCurve.Effort]) {
        guard efforts.count >= Self.fewestEfforts else { return nil }
        let times = efforts.map { Double($0.seconds) }
        let works = efforts.map { $0.watts * Double($0.seconds) }
        guard let meanTime = times.mean, let meanWork = works.mean else { return nil }

        var covariance = 0.0
        var variance = 0.0
        for (time, work) in zip(times, works) {
            covariance += (time - meanTime) * (work - meanWork)
            variance += (time - meanTime) * (time - meanTime)
        }
        let slope = covariance / variance
        let intercept = meanWork - slope * meanTime
        guard slope > 0, intercept > 0 else { return nil }
        self.init(watts: slope, wPrimeJoules: intercept)
    }

    /// From efforts of 3 to 15 minutes. Nil also where they were plainly not all-out, which shows in an odd W′.
    public init?(_ curve: PowerCurve) {
        guard curve[Self.neededEffortSeconds] != nil else { return nil }
        let efforts = curve.points.filter { Self.fittedSeconds.contains($0.seconds) }
        guard let fit = CriticalPower(fitting: efforts) else { return nil }
        guard Self.plausibleWPrimeJoules.contains(fit.wPrimeJoules) else { return nil }
        self = fit
    }

    /// W′ balance: the joules left after each second, by Skiba's differential form.
    /// An unknown second counts as an easy one, and a pause as rest.
    public func balance(over series: PowerSeries) -> [Double] {
        let easyPower = watts / 2
        var joules = wPrimeJoules
        var balances: [Double] = []
        for (index, power) in series.seconds.enumerated() {
            let restSeconds = min(series.pauseSeconds(before: index), Self.longestRestSeconds)
            for _ in stride(from: 0, to: restSeconds, by: 1) {
                joules += change(from: joules, inOneSecondAt: 0)
            }
            joules += change(from: joules, inOneSecondAt: power.map(Double.init) ?? easyPower)
            balances.append(joules)
        }
        return balances
    }

    /// W′ drains joule for joule, and fills more slowly the fuller it is.
    public func change(from joules: Double, inOneSecondAt power: Double) -> Double {
        let spareWatts = watts - power
        if power >= watts { return spareWatts }
        let spentShare = min(1, (wPrimeJoules - joules) / wPrimeJoules)
        return spareWatts * spentShare
    }
}
