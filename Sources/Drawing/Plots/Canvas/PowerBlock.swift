import Activities
import Quantities
import Workouts

/// A stretch of time with a straight power target, or with none.
public struct PowerBlock: Sendable {
    /// The target at each end of a block, in watts.
    public struct Ends: Equatable, Sendable {
        public let from: Double
        public let to: Double
    }

    /// A step that has no place in time yet.
    public struct Outline: Sendable {
        let seconds: Double?
        let from: Watts?
        let to: Watts?

        /// A step without `seconds` is open-ended, one without `from` has no target, and one without `to` is level.
        public init(seconds: Double?, from: Watts?, to: Watts?) {
            self.seconds = seconds
            self.from = from
            self.to = to
        }
    }

    /// How high a step is drawn that has no power target.
    static let freeRideShareOfFTP = 0.6
    /// How wide a step is drawn that has no set length.
    private static let openEndedSeconds = 120.0

    /// Seconds from the start of the ride.
    public let start: Double
    public let end: Double
    /// Nil for a stretch with no target.
    public let target: Ends?

    /// Lays steps end to end.
    public static func row(_ steps: [Outline], startingAt start: Double = 0) -> [PowerBlock] {
        var blocks: [PowerBlock] = []
        for step in steps {
            let blockStart = blocks.last?.end ?? start
            let length = step.seconds ?? openEndedSeconds
            let target = ends(from: step.from?.value, to: step.to?.value)
            blocks.append(PowerBlock(start: blockStart, end: blockStart + length, target: target))
        }
        return blocks
    }

    /// One block for each step of a workout.
    public static func planned(_ timeline: Timeline, ftp: Watts) -> [PowerBlock] {
        let steps = timeline.entries.map { entry in
            let from = timeline.likelyPower(of: entry.step, at: 0, ftp: ftp)
            let to = timeline.likelyPower(of: entry.step, at: 1, ftp: ftp)
            return Outline(seconds: entry.step.seconds, from: from, to: to)
        }
        return row(steps)
    }

    /// The targets as they were really ridden, with every skip, added minute and change of scale.
    public static func recorded(_ recording: Recording) -> [PowerBlock] {
        let targets = recording[.targetPower]
        let steps = recording[.step]
        var blocks: [PowerBlock] = []
        for lap in recording.laps where steps[lap.lowerBound] != nil {
            for rows in straightStretches(of: targets, in: lap) {
                let target = ends(from: targets[rows.lowerBound], to: targets[rows.upperBound - 1])
                blocks.append(PowerBlock(start: Double(rows.lowerBound), end: Double(rows.upperBound), target: target))
            }
        }
        return blocks
    }

    var seconds: Double { end - start }

    var peak: Double {
        guard let target else { return 0 }
        return max(target.from, target.to)
    }

    /// The target at that many seconds from the start of the ride.
    func watts(at time: Double) -> Double? {
        guard let target else { return nil }
        return target.from + (target.to - target.from) * (time - start) / seconds
    }

    /// Nil if none of it lies in those seconds.
    func cut(to times: ClosedRange<Double>) -> PowerBlock? {
        let first = max(start, times.lowerBound)
        let last = min(end, times.upperBound)
        guard first < last else { return nil }
        guard let from = watts(at: first), let to = watts(at: last) else {
            return PowerBlock(start: first, end: last, target: nil)
        }
        return PowerBlock(start: first, end: last, target: Ends(from: from, to: to))
    }

    private static func ends(from: Int?, to: Int?) -> Ends? {
        guard let from else { return nil }
        return Ends(from: Double(from), to: Double(to ?? from))
    }

    /// A ramp changes by about the same each second. Anything else is the rider's doing, and starts a stretch.
    private static func straightStretches(of targets: Column, in lap: Range<Int>) -> [Range<Int>] {
        var stretches: [Range<Int>] = []
        var start = lap.lowerBound

        func change(at row: Int) -> Int { (targets[row] ?? 0) - (targets[row - 1] ?? 0) }

        /// The change before, if this stretch has had one, or else the change after.
        func usualChange(around row: Int) -> Int {
            if row - start >= 2 { return change(at: row - 1) }
            return lap.contains(row + 1) ? change(at: row + 1) : 0
        }

        for row in lap.dropFirst() where abs(change(at: row) - usualChange(around: row)) > 1 {
            stretches.append(start..<row)
            start = row
        }
        stretches.append(start..<lap.upperBound)
        return stretches
    }
}

extension [PowerBlock] {
    /// The highest target, or zero.
    var peak: Double { map(\.peak).max() ?? 0 }

    /// The target at evenly spaced whole seconds, for a readout.
    func sampledTargets(from start: Double = 0, until end: Double) -> [LinePoint] {
        let mostSamples = 200.0
        var remaining = self[...]
        return stride(from: start, to: end, by: ((end - start) / mostSamples).rounded(.up)).map { time in
            remaining = remaining.drop { $0.end <= time }
            guard let block = remaining.first, block.start <= time else { return LinePoint(x: time, y: nil) }
            return LinePoint(x: time, y: block.watts(at: time))
        }
    }
}
