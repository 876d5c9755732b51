import Foundation
import Physiology
import Quantities

/// One line of a chart of best power by duration.
public struct DrawnCurve: Sendable {
    let name: String
    let style: String
    let efforts: [PowerCurve.Effort]

    /// The readout calls it by that name.
    public init(_ name: String, style: String, efforts: [PowerCurve.Effort]) {
        self.name = name
        self.style = style
        self.efforts = efforts
    }

    public init(_ name: String, style: String, curve: PowerCurve) {
        self.init(name, style: style, efforts: curve.points)
    }

    /// Those of an exact curve's efforts that are worth drawing: evenly spread along a logarithmic axis, with every
    /// duration that a stored curve has, and the longest.
    public static func thinned(_ exactCurve: [Double]) -> [PowerCurve.Effort] {
        let spread = (0..<400).map { Int(rounding: pow(1.035, Double($0))) }
        let durations = Set(spread + PowerCurve.durations + [exactCurve.count])
        return durations.sorted().compactMap { seconds in
            guard let watts = exactCurve[safe: seconds - 1] else { return nil }
            return PowerCurve.Effort(seconds: seconds, watts: watts)
        }
    }
}

/// Best power by duration.
public enum PowerCurveChart {
    private static let durationTicks = [
        Axis.Tick(1, "1 s"),
        Axis.Tick(5, "5 s"),
        Axis.Tick(20, "20 s"),
        Axis.Tick(60, "1 min"),
        Axis.Tick(300, "5"),
        Axis.Tick(1200, "20"),
        Axis.Tick(3600, "1 h"),
        Axis.Tick(14_400, "4 h"),
    ]

    /// The first curve lies on top, and leads the readout. Nil if none has any power.
    public static func make(_ curves: [DrawnCurve]) -> Chart? {
        let efforts = curves.flatMap(\.efforts)
        let longest = efforts.map(\.seconds).max() ?? 0
        let peak = efforts.map(\.watts).max() ?? 0
        guard peak > 0 else { return nil }
        var chart = Chart(
            "Best power by duration",
            x: Axis(1...Double(max(longest, 60)), ticks: durationTicks, isLogarithmic: true),
            y: .numbers(0...(peak * Axis.headroom), unit: "W")
        )
        for curve in curves.reversed() {
            chart.line(curve.efforts.map { LinePoint(x: Double($0.seconds), y: $0.watts) }, style: curve.style)
        }
        let durations = PowerCurve.durations.filter { $0 <= longest }
        chart.readout = durations.map { readout(of: curves, over: $0) }
        return chart
    }

    private static func readout(of curves: [DrawnCurve], over seconds: Int) -> Chart.Readout {
        var parts = [Figure.clock(Double(seconds))]
        for curve in curves {
            guard let effort = curve.efforts.first(where: { $0.seconds == seconds }) else { continue }
            parts.append("\(curve.name) \(Figure.whole(effort.watts)) W")
        }
        return Chart.Readout(x: Double(seconds), parts)
    }
}
