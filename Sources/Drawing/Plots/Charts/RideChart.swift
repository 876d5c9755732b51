import Activities
import Quantities

/// What has been ridden, over its targets, and then what is still to come.
public enum RideChart {
    /// A zoomed chart shows so many seconds, and so many of them before now.
    private static let zoomedSeconds = 600.0
    private static let zoomedPastSeconds = 240.0

    /// `ahead` is nil for a finished ride. `toBeat` is marked by a line.
    public static func make(
        _ recording: Recording,
        ahead: [PowerBlock]?,
        ftp: Watts,
        toBeat: Watts? = nil,
        isZoomed: Bool = false
    ) -> Chart {
        let now = Double(recording.count)
        let start = isZoomed ? max(0, now - zoomedPastSeconds) : 0
        let end = isZoomed ? start + zoomedSeconds : end(ofRideAt: now, ahead: ahead)
        let blocks = (PowerBlock.recorded(recording) + (ahead ?? [])).compactMap { $0.cut(to: start...end) }

        let pointsSoFar = Int(rounding: Double(Buckets.mostPoints) * (now - start) / max(end - start, 1)) + 1
        let buckets = Buckets.split(Int(rounding: start)..<recording.count, atMost: pointsSoFar)
        let power = Buckets.means(of: recording[.power], in: buckets)
        let heartRate = Buckets.means(of: recording[.heartRate], in: buckets)

        let peak = max(blocks.peak, power.compactMap(\.y).max() ?? 0, Double(toBeat?.value ?? 0))
        var chart = Chart(
            "Power and heart rate over the targets",
            x: .time(start...end),
            y: .power(reaching: peak, ftp: ftp)
        )
        chart.draw(blocks, ftp: ftp)
        if let highest = heartRate.compactMap(\.y).max() {
            let axis = Axis.numbers(40...max(200, highest), unit: "bpm")
            chart.secondY = axis
            chart.line(heartRate, style: "heart", on: axis)
        }
        chart.line(power, style: "power")
        if ahead != nil {
            chart.rule(atX: now, style: "now")
        }
        if let toBeat {
            chart.rule(atY: Double(toBeat.value), label: "To beat: \(toBeat)")
        }
        let targets = blocks.sampledTargets(from: start, until: chart.x.range.upperBound)
        chart.readout = targets.map { readout(of: recording, at: $0) }
        return chart
    }

    private static func end(ofRideAt now: Double, ahead: [PowerBlock]?) -> Double {
        guard let ahead else { return now }
        if let last = ahead.last { return last.end }
        // With no end in sight the axis grows ten minutes at a time, so that the picture holds still.
        let tenMinutes = 600.0
        return (now / tenMinutes + 0.01).rounded(.up) * tenMinutes
    }

    private static func readout(of recording: Recording, at target: LinePoint) -> Chart.Readout {
        let row = Int(rounding: target.x)
        var parts = [Figure.clock(target.x)]
        if case let watts?? = recording[.power][safe: row] {
            parts.append("\(watts) W")
        }
        if let watts = target.y {
            parts.append("target \(Figure.whole(watts)) W")
        }
        if case let heartRate?? = recording[.heartRate][safe: row] {
            parts.append("\(heartRate) bpm")
        }
        return Chart.Readout(x: target.x, parts)
    }
}
