import Quantities
import Workouts

/// A workout's targets in zone colours.
public enum WorkoutChart {
    /// A thumbnail has no use for the readout.
    public static func make(_ timeline: Timeline, ftp: Watts, withReadout: Bool = true) -> Chart {
        let blocks = PowerBlock.planned(timeline, ftp: ftp)
        let end = blocks.last?.end ?? 1
        var chart = Chart("The workout's targets", x: .time(0...end), y: .power(reaching: blocks.peak, ftp: ftp))
        chart.draw(blocks, ftp: ftp)
        guard withReadout else { return chart }
        chart.rule(atY: Double(ftp.value), label: "FTP")
        chart.readout = blocks.sampledTargets(until: chart.x.range.upperBound).map { target in
            let watts = target.y.map { "\(Figure.whole($0)) W" }
            return Chart.Readout(x: target.x, [Figure.clock(target.x), watts ?? "no target"])
        }
        return chart
    }
}
