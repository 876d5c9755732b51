import Physiology
import Quantities

/// Gives each row of a layout its values from a file's records.
struct Resampler {
    private let file: ActivityFile
    private let layout: RowLayout
    /// How long a reading of effort stands in for the seconds after it.
    private let secondsHeld: Int

    init(_ file: ActivityFile, layout: RowLayout) {
        self.file = file
        self.layout = layout
        secondsHeld = max(Summariser.secondsHeld, layout.usualSpacing)
    }

    func recording() -> Recording {
        var recording = Recording(times: Column(layout.rows.map(\.time)))
        for (channel, column) in file.columns {
            recording[channel] = resampled(column, of: channel)
        }
        if file.columns[.lap] == nil {
            recording[.lap] = lapNumbers()
        }
        if !file.beatIntervals.isEmpty {
            let intervalsByRow = layout.rows.map(beatIntervals(in:))
            recording[.beats] = Column(intervalsByRow.map { Int32(clamping: $0.count) })
            recording.beatIntervals = Array(intervalsByRow.joined())
        }
        return recording
    }

    private func resampled(_ column: Column, of channel: Channel) -> Column {
        let order = layout.order
        var cells = layout.rows.map { row -> Int32 in
            if row.positions.isEmpty {
                return Column.absent
            }
            if row.positions.count == 1 {
                return column.values[order[row.positions.lowerBound]]
            }
            let readings = order[row.positions].compactMap { column[$0] }
            guard let value = Self.combined(readings, of: channel) else { return Column.absent }
            return Int32(clamping: value)
        }
        for gap in layout.gaps {
            guard let lastValue = cells[safe: gap.rows.lowerBound - 1] else { continue }
            let endsInReading = cells[safe: gap.rows.upperBound] != Column.absent
            for row in rowsHeld(in: gap, of: channel, endsInReading: endsInReading) {
                cells[row] = lastValue
            }
        }
        return Column(cells)
    }

    /// The rows of a gap that take the value before it.
    private func rowsHeld(in gap: RowLayout.Gap, of channel: Channel, endsInReading: Bool) -> Range<Int> {
        switch channel {
        case .lap, .step:
            return gap.rows
        case _ where gap.followsPause:
            return gap.rows.prefix(0)
        case .power, .cadence, .millimetresPerSecond:
            if gap.rows.count <= secondsHeld, endsInReading { return gap.rows }
            // The summariser holds the last value for its own few seconds more.
            return gap.rows.prefix(secondsHeld - Summariser.secondsHeld)
        default:
            return gap.rows
        }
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
        let firstTime = layout.firstTime
        var startsAhead = file.lapStarts.sorted().drop { $0 <= firstTime }
        var lap: Int32 = 0
        let numbers = layout.rows.map { row in
            while let start = startsAhead.first, start - firstTime <= row.time {
                startsAhead.removeFirst()
                lap += 1
            }
            return lap
        }
        return Column(numbers)
    }

    private func beatIntervals(in row: RowLayout.Row) -> [Int] {
        layout.order[row.positions].flatMap { file.beatIntervals[$0] ?? [] }
    }
}
