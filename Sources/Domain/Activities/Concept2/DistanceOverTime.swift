import Quantities

/// How far a recording had come at each moment of clock time. Between two readings it goes in a straight line.
struct DistanceOverTime {
    /// A recording begins a stroke after the monitor does, and so may be this much short of the piece that it is.
    private static let mostShareShort = 0.005
    private static let mostSecondsShort = 3.0
    /// Beyond any sprint on a BikeErg.
    private static let fastestMetresPerSecond = 25.0
    /// A file with a record for each stroke repeats a reading for so long.
    private static let mostSecondsBetweenReadings = 3.0

    /// All that the odometer counted.
    private(set) var metres = 0.0
    private var times: [Double] = []
    private var distances: [Double] = []

    /// Nil for a recording with no distance.
    init?(_ recording: Recording) {
        let readings = recording[.centimetres]
        let hasSignal = Self.rowsWithSignal(in: recording)
        for span in recording.timerSpans {
            add(time: recording.time(at: span.lowerBound), odometer: metres)
            for row in span {
                // After a dropout a monitor makes up all that it counted at once, which nobody rowed in one second.
                let isSound = (hasSignal[row] && hasSignal[max(0, row - 1)]) || row == span.upperBound - 1
                guard isSound, let reading = readings[row] else { continue }
                add(time: recording.time(at: row) + 1, odometer: Channel.centimetres.measurement(fromStored: reading))
            }
        }
        guard metres > 0 else { return nil }
        times[0] -= recording.secondsOfHeadStart
    }

    /// To a tenth of a second, or a whole metre. Nil if the recording is too short.
    func best(for piece: ErgPiece) -> Double? {
        results(for: piece).min(by: piece.isBetter)
    }

    private func results(for piece: ErgPiece) -> [Double] {
        switch piece {
        case .metres(let metres): gains(in: times, over: Double(metres), of: distances).map { $0.rounded(places: 1) }
        case .seconds(let seconds): gains(in: distances, over: Double(seconds), of: times).map { $0.rounded(.down) }
        }
    }

    private mutating func add(time: Int, odometer: Double) {
        let seconds = Double(time) - (times.last ?? Double(time))
        let gained = max(0, odometer - metres)
        metres += gained
        times.append(Double(time))

        // A jump of the odometer is no effort.
        let isJump = gained > max(seconds, Self.mostSecondsBetweenReadings) * Self.fastestMetresPerSecond
        distances.append((distances.last ?? 0) + (isJump ? 0 : gained))
    }

    private static func rowsWithSignal(in recording: Recording) -> [Bool] {
        let columns = [Channel.power, .millimetresPerSecond].map { recording[$0] }.filter { $0.knownCount > 0 }
        return recording.rows.map { row in columns.isEmpty || columns.contains { $0[row] != nil } }
    }

    /// What `values` gain over each stretch in which `measure` gains `length`, and which begins or ends on a reading.
    private func gains(in values: [Double], over length: Double, of measure: [Double]) -> [Double] {
        let whole = (measure.last ?? 0) - (measure.first ?? 0)
        guard whole >= length else {
            let gained = (values.last ?? 0) - (values.first ?? 0)
            let shareShort = 1 - whole / length
            let secondsShort = shareShort * ((times.last ?? 0) - (times.first ?? 0))
            let isWhole = shareShort <= Self.mostShareShort && secondsShort <= Self.mostSecondsShort
            return isWhole ? [gained * length / whole] : []
        }
        let mirrored = Self.gainsFromEachReading(
            in: values.reversed().map(-), over: length, of: measure.reversed().map(-))
        return Self.gainsFromEachReading(in: values, over: length, of: measure) + mirrored
    }

    private static func gainsFromEachReading(in values: [Double], over length: Double, of measure: [Double]) -> [Double]
    {
        var gains: [Double] = []
        var end = 0
        for start in measure.indices {
            let goal = measure[start] + length
            while end < measure.count, measure[end] < goal {
                end += 1
            }
            guard end < measure.count else { break }

            let shareBeyond = (measure[end] - goal) / (measure[end] - measure[end - 1])
            gains.append(values[end] - shareBeyond * (values[end] - values[end - 1]) - values[start])
        }
        return gains
    }
}
