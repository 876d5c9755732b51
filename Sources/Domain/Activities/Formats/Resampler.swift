import Physiology
import Quantities

/// Lays a file's records out as one row for each second that the timer ran.
struct Resampler {
    private struct Row {
        /// Seconds since the first record.
        let time: Int32
        /// Where in `order` the records stand that give its values.
        let positions: Range<Int>
    }

    /// A longer gap between records is a pause.
    private static let longestHeldSeconds = 30

    /// The time of the first record.
    let firstTime: Int

    private let file: ActivityFile
    /// The indices of the file's records, in order of time.
    private let order: [Int]
    private var rows: [Row] = []

    init(_ file: ActivityFile) throws(Problem) {
        let order = file.usableRecords()
        guard let firstRecord = order.first else { throw Problem("It holds no recorded data.") }
        self.file = file
        self.order = order
        firstTime = file.times[firstRecord]
        try layOutRows()
        guard !rows.isEmpty else { throw Problem("Its timer never ran.") }
    }

    func recording() -> Recording {
        var recording = Recording(times: Column(rows.map(\.time)))
        for (channel, column) in file.columns {
            recording[channel] = resampled(column, of: channel)
        }
        if file.columns[.lap] == nil {
            recording[.lap] = lapNumbers()
        }
        if !file.beatIntervals.isEmpty {
            let intervalsByRow = rows.indices.map(beatIntervals(at:))
            recording[.beats] = Column(intervalsByRow.map { Int32(clamping: $0.count) })
            recording.beatIntervals = Array(intervalsByRow.joined())
        }
        return recording
    }

    private mutating func layOutRows() throws(Problem) {
        let times = order.map { file.times[$0] }
        var pausesAhead = file.pauses.sorted { $0.lowerBound < $1.lowerBound }[...]
        var start = 0
        while start < times.count {
            let time = times[start]
            let end = times[start...].firstIndex { $0 != time } ?? times.count
            let positions = start..<end
            start = end

            pausesAhead = pausesAhead.drop { $0.upperBound <= time }
            let timerStop = pausesAhead.first?.lowerBound ?? .max
            let isPaused = time > timerStop
            if isPaused { continue }

            let lastSecond = lastSecondHeld(from: time, nextRecord: times[safe: end], timerStop: timerStop)
            for second in time...lastSecond {
                rows.append(Row(time: Int32(clamping: second - firstTime), positions: positions))
            }
            guard rows.count <= Recording.mostSeconds else { throw Problem("It holds more than a week of recording.") }
        }
    }

    /// A record's values stand until the next record or the timer's stop, unless the gap is itself a pause.
    private func lastSecondHeld(from time: Int, nextRecord: Int?, timerStop: Int) -> Int {
        guard let nextRecord, !file.isOurs, nextRecord - time <= Self.longestHeldSeconds else { return time }
        let end = min(nextRecord, timerStop)
        return max(time, end - 1)
    }

    private func resampled(_ column: Column, of channel: Channel) -> Column {
        let cells = rows.map { row -> Int32 in
            if row.positions.count == 1 {
                return column.values[order[row.positions.lowerBound]]
            }
            let readings = order[row.positions].compactMap { column[$0] }
            guard let value = Self.combined(readings, of: channel) else { return Column.absent }
            return Int32(clamping: value)
        }
        return Column(cells)
    }

    /// One value for the readings of one second: the mean of a rate, and the last of anything else.
    private static func combined(_ readings: [Int], of channel: Channel) -> Int? {
        let plausible: [Int]
        switch channel {
        case .power: plausible = readings.filter { $0 <= PowerSeries.humanLimit }
        case .heartRate: plausible = readings.filter { $0 > 0 }
        case .cadence, .millimetresPerSecond: plausible = readings
        default: return readings.last
        }
        guard let mean = plausible.mean ?? readings.mean else { return nil }
        return Int(rounding: mean)
    }

    private func lapNumbers() -> Column {
        var startsAhead = file.lapStarts.sorted().drop { $0 <= firstTime }
        var lap: Int32 = 0
        let numbers = rows.map { row in
            while let start = startsAhead.first, start - firstTime <= row.time {
                startsAhead.removeFirst()
                lap += 1
            }
            return lap
        }
        return Column(numbers)
    }

    /// A record that is held over several rows gives its beats to the first.
    private func beatIntervals(at row: Int) -> [Int] {
        let positions = rows[row].positions
        let isHeld = row > 0 && rows[row - 1].positions == positions
        if isHeld { return [] }
        return order[positions].flatMap { file.beatIntervals[$0] ?? [] }
    }
}
