import Activities
import Quantities
import Workouts

extension Chart {
    public static func workout(_ timeline: Timeline, ftp: Watts, withReadout: Bool = true) -> Chart {
        let blocks = PowerBlock.planned(timeline, ftp: ftp)
        let top = max(blocks.map(\.peak).max() ?? 0, Double(ftp.value) * 1.15) * 1.08
        var chart = Chart(
            "The workout's targets", x: .time(0...(blocks.last?.end ?? 1)), y: .numbers(0...top, unit: "W"))
        chart.draw(blocks, ftp: ftp)
        guard withReadout else { return chart }
        chart.rule(atY: Double(ftp.value), label: "FTP")
        chart.readout = chart.targets(blocks).map { time, watts in
            (time, "\(Figure.clock(time)) · \(watts.map { "\(Figure.whole($0)) W" } ?? "no target")")
        }
        return chart
    }

    /// What has been ridden, over its targets, and then what is still to come. `ahead` is nil for a finished ride.
    public static func ride(_ recording: Recording, ahead: [PowerBlock]?, ftp: Watts) -> Chart {
        let now = Double(recording.count)
        let blocks = PowerBlock.recorded(recording) + (ahead ?? [])
        // With no end in sight the axis grows ten minutes at a time, so that the picture holds still.
        let end = ahead?.last?.end ?? (ahead == nil ? now : (now / 600 + 0.01).rounded(.up) * 600)
        let buckets = buckets(0..<recording.count, atMost: Int(rounding: Double(mostPoints) * now / max(end, 1)) + 1)
        let (power, heartRate) = (means(recording[.power], buckets), means(recording[.heartRate], buckets))
        let top = (blocks.map(\.peak) + power.compactMap(\.y) + [Double(ftp.value) * 1.15]).max() ?? 0
        var chart = Chart(
            "Power and heart rate over the targets", x: .time(0...end), y: .numbers(0...top * 1.08, unit: "W"))
        chart.draw(blocks, ftp: ftp)
        if let highest = heartRate.compactMap(\.y).max() {
            chart.secondY = .numbers(40...max(200, highest), unit: "bpm")
            chart.line(heartRate, style: "heart", on: chart.secondY)
        }
        chart.line(power, style: "power")
        if ahead != nil { chart.rule(atX: now, style: "now") }
        chart.readout = chart.targets(blocks).map { time, target in
            let row = Int(rounding: time)
            let parts = [
                Figure.clock(time), (recording[.power][safe: row] ?? nil).map { "\($0) W" },
                target.map { "target \(Figure.whole($0)) W" },
                (recording[.heartRate][safe: row] ?? nil).map { "\($0) bpm" },
            ]
            return (time, parts.compactMap(\.self).joined(separator: " · "))
        }
        return chart
    }

    static func means(_ column: some RandomAccessCollection<Int?>, _ buckets: [Range<Int>]) -> [Point] {
        buckets.map { rows in
            (
                Double(rows.lowerBound + rows.upperBound) / 2,
                column.dropFirst(rows.lowerBound).prefix(rows.count).compactMap(\.self).mean
            )
        }
    }

    private func targets(_ blocks: [PowerBlock]) -> [(time: Double, watts: Double?)] {
        var rest = blocks[...]
        return stride(from: 0, to: x.range.upperBound, by: (x.range.upperBound / 200).rounded(.up)).map { time in
            rest = rest.drop { $0.end <= time }
            return (time, rest.first.flatMap { $0.start <= time ? $0.watts(at: time) : nil })
        }
    }
}
