import Activities
import Quantities
import Workouts

extension Chart {
    /// Leaves a little room above the highest value.
    static let headroom = 1.08
    /// The power axis reaches at least this high, so that an easy workout looks easy.
    private static let leastTopShareOfFTP = 1.15

    /// A workout's targets in zone colours. A thumbnail has no use for the readout.
    public static func workout(_ timeline: Timeline, ftp: Watts, withReadout: Bool = true) -> Chart {
        let blocks = PowerBlock.planned(timeline, ftp: ftp)
        let end = blocks.last?.end ?? 1
        var chart = Chart("The workout's targets", x: .time(0...end), y: powerAxis(reaching: blocks.peak, ftp: ftp))
        chart.draw(blocks, ftp: ftp)
        guard withReadout else { return chart }
        chart.rule(atY: Double(ftp.value), label: "FTP")
        chart.readout = chart.sampleTargets(of: blocks).map { target in
            let watts = target.y.map { "\(Figure.whole($0)) W" }
            return Readout(x: target.x, [Figure.clock(target.x), watts ?? "no target"])
        }
        return chart
    }

    /// What has been ridden, over its targets, and then what is still to come. `ahead` is nil for a finished ride.
    public static func ride(_ recording: Recording, ahead: [PowerBlock]?, ftp: Watts) -> Chart {
        let now = Double(recording.count)
        let end = end(ofRideAt: now, ahead: ahead)
        let blocks = PowerBlock.recorded(recording) + (ahead ?? [])

        let pointsSoFar = Int(rounding: Double(mostPoints) * now / max(end, 1)) + 1
        let buckets = buckets(0..<recording.count, atMost: pointsSoFar)
        let power = means(recording[.power], buckets)
        let heartRate = means(recording[.heartRate], buckets)

        let peak = max(blocks.peak, power.compactMap(\.y).max() ?? 0)
        var chart = Chart(
            "Power and heart rate over the targets",
            x: .time(0...end),
            y: powerAxis(reaching: peak, ftp: ftp)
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
        chart.readout = chart.sampleTargets(of: blocks).map { readout(of: recording, at: $0) }
        return chart
    }

    private static func powerAxis(reaching peak: Double, ftp: Watts) -> Axis {
        let top = max(peak, Double(ftp.value) * leastTopShareOfFTP) * headroom
        return .numbers(0...top, unit: "W")
    }

    private static func end(ofRideAt now: Double, ahead: [PowerBlock]?) -> Double {
        guard let ahead else { return now }
        if let last = ahead.last { return last.end }
        // With no end in sight the axis grows ten minutes at a time, so that the picture holds still.
        let tenMinutes = 600.0
        return (now / tenMinutes + 0.01).rounded(.up) * tenMinutes
    }

    private static func readout(of recording: Recording, at target: LinePoint) -> Readout {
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
        return Readout(x: target.x, parts)
    }

    /// The target at up to 200 evenly spaced whole seconds.
    private func sampleTargets(of blocks: [PowerBlock]) -> [LinePoint] {
        let end = x.range.upperBound
        var remaining = blocks[...]
        return stride(from: 0, to: end, by: (end / 200).rounded(.up)).map { time in
            remaining = remaining.drop { $0.end <= time }
            guard let block = remaining.first, block.start <= time else { return LinePoint(x: time, y: nil) }
            return LinePoint(x: time, y: block.watts(at: time))
        }
    }
}
