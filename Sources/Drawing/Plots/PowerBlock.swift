import Activities
import Physiology
import Quantities
import Workouts

/// A stretch of time with a straight power target, or with none.
public struct PowerBlock: Sendable {
    /// How wide a step is drawn that has no set length.
    private static let openEndedSeconds = 120.0

    public let start: Double
    public let end: Double
    public let watts: (from: Double, to: Double)?

    /// Lays steps end to end.
    public static func row(_ steps: [(seconds: Double?, from: Watts?, to: Watts?)], startingAt start: Double = 0)
        -> [PowerBlock]
    {
        var time = start
        return steps.map { seconds, from, to in
            let length = seconds ?? openEndedSeconds
            defer { time += length }
            let watts = from.map { (Double($0.value), Double((to ?? $0).value)) }
            return PowerBlock(start: time, end: time + length, watts: watts)
        }
    }

    public static func planned(_ timeline: Timeline, ftp: Watts) -> [PowerBlock] {
        row(
            timeline.entries.map(\.step).map {
                ($0.seconds, timeline.power(of: $0, at: 0, ftp: ftp), timeline.power(of: $0, at: 1, ftp: ftp))
            })
    }

    /// The targets as they were really ridden, with every skip, added minute and change of scale.
    public static func recorded(_ recording: Recording) -> [PowerBlock] {
        let (targets, steps) = (recording[.targetPower], recording[.step])
        return recording.laps.filter { steps[$0.lowerBound] != nil }.flatMap { lap -> [PowerBlock] in
            func change(at row: Int) -> Int { (targets[row] ?? 0) - (targets[row - 1] ?? 0) }
            // A ramp changes by about the same each second. Anything else is the rider's doing, and starts a block.
            var starts = [lap.lowerBound]
            for row in lap.dropFirst() {
                let usual =
                    row - (starts.last ?? 0) >= 2
                    ? change(at: row - 1) : row + 1 < lap.upperBound ? change(at: row + 1) : 0
                if abs(change(at: row) - usual) > 1 { starts.append(row) }
            }
            return zip(starts, starts.dropFirst() + [lap.upperBound]).map { first, end in
                let watts = targets[first].map { (Double($0), Double(targets[end - 1] ?? $0)) }
                return PowerBlock(start: Double(first), end: Double(end), watts: watts)
            }
        }
    }

    var peak: Double { watts.map { max($0.from, $0.to) } ?? 0 }

    func watts(at time: Double) -> Double? {
        watts.map { $0.from + ($0.to - $0.from) * (time - start) / (end - start) }
    }
}

extension Chart {
    /// A ramp is cut where it crosses into another zone.
    mutating func draw(_ blocks: [PowerBlock], ftp: Watts) {
        var polygons: [Zone: [[(Double, Double)]]] = [:]
        let threshold = Double(ftp.value)
        let gap = (x.range.upperBound - x.range.lowerBound) / 900
        for block in blocks {
            guard let watts = block.watts else { continue }
            let length = block.end - block.start - (block.end - block.start > 5 * gap ? gap : 0)
            for (zone, part) in Zone.crossed(from: watts.from / threshold, to: watts.to / threshold) {
                let (left, right) = (block.start + part.lowerBound * length, block.start + part.upperBound * length)
                polygons[zone, default: []].append([
                    (left, 0), (left, block.watts(at: left) ?? 0), (right, block.watts(at: right) ?? 0), (right, 0),
                ])
            }
        }
        for zone in Zone.allCases { fill(polygons[zone] ?? [], style: "zone-\(zone.rawValue)") }
        bars(blocks.filter { $0.watts == nil }.map { ($0.start...$0.end, threshold * 0.6) }, style: "free")
    }
}
