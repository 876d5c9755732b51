import Quantities

/// How far a recording had come at each moment of clock time. Between two readings it goes in a straight line.
struct DistanceOverTime {
    /// A recording begins a stroke after the monitor does, and so may be this much short of the piece that it is.
    private static let mostShareShort = 0.005

    private var times: [Double] = []
    private var distances: [Double] = []

    /// Nil for a recording with no distance.
    init?(_ recording: Recording) {
        let readings = recording[.centimetres]
        let hasSignal = Self.rowsWithSignal(in: recording)
        for span in recording.timerSpans {
            add(time: recording.time(at: span.lowerBound), metres: distances.last ?? 0)
            for row in span {
                // After a dropout a monitor makes up all that it counted at once, which nobody rowed in one second.
                let isSound = (hasSignal[row] && hasSignal[max(0, row - 1)]) || row == span.upperBound - 1
                guard isSound, let reading = readings[row] else { continue }
                add(time: recording.time(at: row) + 1, metres: Channel.centimetres.measurement(fromStored: reading))
            }
        }
        guard metres > 0 else { return nil }
    }

    var metres: Double { distances.last ?? 0 }

    /// To a tenth of a second, or a whole metre. Nil if the recording is too short.
    func best(for piece: ErgPiece) -> Double? {
        switch piece {
        case .metres(let metres):
            Self.gains(in: times, over: Double(metres), of: distances).min()?.rounded(places: 1)
        case .seconds(let seconds):
            Self.gains(in: distances, over: Double(seconds), of: times).max()?.rounded(.down)
        }
    }

    private mutating func add(time: Int, metres: Double) {
        times.append(Double(time))
        distances.append(max(metres, distances.last ?? 0))
    }

    private static func rowsWithSignal(in recording: Recording) -> [Bool] {
        let columns = [Channel.power, .millimetresPerSecond].map { recording[$0] }.filter { $0.knownCount > 0 }
        return recording.rows.map { row in columns.isEmpty || columns.contains { $0[row] != nil } }
    }

    /// What `values` gain over each stretch in which `measure` gains `length`, and which begins or ends on a reading.
    private static func gains(in values: [Double], over length: Double, of measure: [Double]) -> [Double] {
        let whole = (measure.last ?? 0) - (measure.first ?? 0)
        guard whole >= length else {
            let gained = (values.last ?? 0) - (values.first ?? 0)
            return whole >= length * (1 - mostShareShort) ? [gained * length / whole] : []
        }
        let mirrored = gainsFromEachReading(in: values.reversed().map(-), over: length, of: measure.reversed().map(-))
        return gainsFromEachReading(in: values, over: length, of: measure) + mirrored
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
