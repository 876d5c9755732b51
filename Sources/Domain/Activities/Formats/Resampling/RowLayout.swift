import Quantities

/// Lays a file's records out as one row for each second that the timer ran.
struct RowLayout {
    struct Row {
        /// Seconds since the first record.
        let time: Int32
        /// Where in `order` the records of this second stand. Empty in a gap.
        let positions: Range<Int>
    }

    /// Seconds in a row in which the timer ran and no record was written.
    struct Gap {
        let rows: Range<Int>
        let followsPause: Bool
    }

    static let tooLong = Problem("It holds more than a week of recording.")

    /// Fewer spacings than this show no habit.
    private static let fewestSpacings = 3
    /// A device that writes when something changes has no one spacing, so the usual one covers most of them.
    private static let percentWithinUsualSpacing = 90

    /// The indices of the file's records, in order of time.
    let order: [Int]
    /// The time of the first record.
    let firstTime: Int
    private(set) var rows: [Row] = []
    private(set) var gaps: [Gap] = []
    /// The seconds from one record to the next, by the file's habit.
    private(set) var usualSpacing = 1

    private var pausesAhead: ArraySlice<Range<Int>>

    init(_ file: ActivityFile, order: [Int]) throws(Problem) {
        let times = order.map { file.times[$0] }
        self.order = order
        firstTime = times.first ?? 0
        pausesAhead = PauseFinder(file.timer, times: times).pauses()[...]
        rows.reserveCapacity(min(times.count, Recording.mostSeconds))

        var start = 0
        while start < times.count {
            let time = times[start]
            let end = times[start...].firstIndex { $0 != time } ?? times.count
            try addRecords(start..<end, at: time, nextRecord: times[safe: end] ?? time + 1)
            start = end
        }
        guard !rows.isEmpty else { throw Problem("Its timer never ran.") }
        usualSpacing = findUsualSpacing()
        if let seconds = file.timer.statedSeconds {
            try runOn(toTimerSeconds: seconds)
        }
    }

    private mutating func addRecords(_ positions: Range<Int>, at time: Int, nextRecord: Int) throws(Problem) {
        let timerStop = nextPause(from: time)?.lowerBound ?? .max
        // A device writes a last record in the second in which its timer stops.
        if time <= timerStop {
            guard rows.count < Recording.mostSeconds else { throw Self.tooLong }
            rows.append(Row(time: Int32(clamping: time - firstTime), positions: positions))
        }
        var second = time + 1
        var followsPause = time >= timerStop
        while second < nextRecord {
            let pause = nextPause(from: second) ?? nextRecord..<nextRecord
            let runningUntil = pause.lowerBound.clamped(to: second...nextRecord)
            // A record that comes one second after the timer's start stands for that second.
            let isStartOfTimer = followsPause && runningUntil - second == 1
            if !isStartOfTimer {
                try addGap(second..<runningUntil, followsPause: followsPause)
            }
            second = pause.upperBound
            followsPause = true
        }
    }

    /// The first that is not over by then.
    private mutating func nextPause(from time: Int) -> Range<Int>? {
        while let pause = pausesAhead.first, pause.upperBound <= time {
            pausesAhead.removeFirst()
        }
        return pausesAhead.first
    }

    private mutating func addGap(_ seconds: Range<Int>, followsPause: Bool) throws(Problem) {
        guard !seconds.isEmpty else { return }
        guard rows.count + seconds.count <= Recording.mostSeconds else { throw Self.tooLong }
        gaps.append(Gap(rows: rows.count..<rows.count + seconds.count, followsPause: followsPause))
        for second in seconds {
            rows.append(Row(time: Int32(clamping: second - firstTime), positions: 0..<0))
        }
    }

    private var recordedRowCount: Int {
        rows.count - gaps.map(\.rows.count).reduce(0, +)
    }

    private func findUsualSpacing() -> Int {
        let spacingCount = recordedRowCount - 1
        guard spacingCount >= Self.fewestSpacings else { return 1 }
        // All the others are of one second, and would be sorted first.
        let wideSpacings = gaps.filter { !$0.followsPause }.map { $0.rows.count + 1 }.sorted()
        let rank = (spacingCount - 1) * Self.percentWithinUsualSpacing / 100
        return wideSpacings[safe: rank - (spacingCount - wideSpacings.count)] ?? 1
    }

    /// The timer runs on after the last record, for a gap like the file's others. A lone record has none to go by.
    private mutating func runOn(toTimerSeconds timerSeconds: Int) throws(Problem) {
        guard let lastRow = rows.last, timerSeconds > rows.count else { return }
        let longestGap = rows.count == 1 ? Int.max : gaps.map(\.rows.count).max() ?? 0
        let seconds = min(timerSeconds - rows.count, longestGap)
        let start = firstTime + Int(lastRow.time) + 1
        try addGap(start..<start + seconds, followsPause: false)
    }
}
