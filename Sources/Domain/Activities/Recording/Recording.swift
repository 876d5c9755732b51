/// Unfiltered samples as columns, one row for each second that the timer ran.
public struct Recording: Equatable, Sendable {
    /// A week, well above any race that is recorded in one piece.
    public static let mostSeconds = 7 * 86_400

    /// By the channel's raw value, and all of one length.
    var columns = Channel.allCases.map { _ in Column() }
    /// Milliseconds between heartbeats, for the whole recording. The `beats` channel says how many belong to each row.
    public internal(set) var beatIntervals: [Int] = []

    public init(_ samples: [Sample] = []) {
        for sample in samples {
            append(sample)
        }
    }

    /// The other channels are absent throughout.
    public init(times: Column) {
        // They share their storage until one is set.
        let absent = Column(repeating: nil, count: times.count)
        columns = Channel.allCases.map { channel in
            switch channel {
            case .time: times
            case .beats: Column(repeating: 0, count: times.count)
            default: absent
            }
        }
    }

    /// For an activity of which only the totals are known: rows that hold nothing but the time.
    init(timerSeconds: Int) {
        self.init(times: Column(Array(0..<Int32(clamping: timerSeconds))))
    }

    /// The number of rows, which is the seconds that the timer ran.
    public var count: Int { self[.time].count }

    /// The indices of all its rows.
    public var rows: Range<Int> { 0..<count }

    /// From the first second to the end of the last, with pauses.
    public var elapsedSeconds: Int {
        guard let lastRow = rows.last else { return 0 }
        return time(at: lastRow) + 1
    }

    /// A column of another length is not taken.
    public subscript(channel: Channel) -> Column {
        get { columns[channel.rawValue] }
        set {
            guard newValue.count == count else { return }
            columns[channel.rawValue] = newValue
        }
    }

    public mutating func append(_ sample: Sample) {
        for channel in Channel.allCases {
            let value = channel == .beats ? sample.beatIntervals.count : sample.values[channel]
            columns[channel.rawValue].append(value)
        }
        beatIntervals += sample.beatIntervals
    }

    /// Does nothing if there is no such row.
    public mutating func set(_ channel: Channel, at row: Int, to value: Int?) {
        guard rows.contains(row) else { return }
        columns[channel.rawValue].set(value, at: row)
    }

    /// One for each row.
    public var samples: [Sample] {
        samples(in: rows, beatIntervals: beatIntervals[...])
    }

    var beatIntervalsByRow: [[Int]] {
        split(beatIntervals[...], among: rows)
    }

    /// Those from that row on, at a cost that does not grow with what came before.
    public func samples(from first: Int) -> [Sample] {
        let rows = first..<count
        let beatCount = rows.map(beatCount(at:)).reduce(0, +)
        return samples(in: rows, beatIntervals: beatIntervals.suffix(beatCount))
    }

    /// Seconds since the activity's start, with pauses.
    public func time(at row: Int) -> Int {
        self[.time][row] ?? row
    }

    /// The rows between each timer start and the next stop.
    public var timerSpans: [Range<Int>] {
        let times = self[.time].values
        return runs { row in times[row] != times[row - 1] &+ 1 }
    }

    /// The rows of each lap.
    public var laps: [Range<Int>] {
        let laps = self[.lap]
        return runs { row in laps[row] != laps[row - 1] }
    }

    /// How much a cumulative channel grew over `rows`, in its stored unit. Nil if it has no reading up to their end.
    public func growth(of channel: Channel, over rows: Range<Int>) -> Int? {
        guard let atEnd = lastReading(of: channel, before: rows.upperBound) else { return nil }
        let atStart = lastReading(of: channel, before: rows.lowerBound) ?? 0
        return atEnd - atStart
    }

    private func lastReading(of channel: Channel, before end: Int) -> Int? {
        let column = self[channel]
        guard let row = column[..<end].lastIndex(where: { $0 != nil }) else { return nil }
        return column[row]
    }

    private func beatCount(at row: Int) -> Int {
        max(0, self[.beats][row] ?? 0)
    }

    private func samples(in rows: Range<Int>, beatIntervals: ArraySlice<Int>) -> [Sample] {
        zip(rows, split(beatIntervals, among: rows)).map { row, intervals in
            var sample = Sample([:], beatIntervals: intervals)
            for channel in Channel.allCases where channel != .beats {
                sample.values[channel] = self[channel][row]
            }
            return sample
        }
    }

    private func split(_ beatIntervals: ArraySlice<Int>, among rows: Range<Int>) -> [[Int]] {
        var laterIntervals = beatIntervals
        return rows.map { row in
            let intervals = laterIntervals.prefix(beatCount(at: row))
            laterIntervals = laterIntervals.dropFirst(intervals.count)
            return Array(intervals)
        }
    }

    /// Cuts the rows before each one that starts anew. The first row is never asked about.
    private func runs(startsAnew: (_ row: Int) -> Bool) -> [Range<Int>] {
        let starts = rows.filter { $0 == 0 || startsAnew($0) }
        let ends = starts.dropFirst() + [count]
        return zip(starts, ends).map { start, end in start..<end }
    }
}
