import Quantities

/// What is recorded each second, as whole numbers. The raw values are part of the stored format.
public enum Channel: Int, CaseIterable, Sendable {
    /// Seconds since the activity's start. A jump of more than one is a pause.
    case time = 0
    case power = 1
    case cadence = 2
    case heartRate = 3
    case millimetresPerSecond = 4
    /// Since the start.
    case centimetres = 5
    /// Thousandths of a kilocalorie since the start.
    case calories = 6
    case targetPower = 7
    /// Changes whenever a step begins, also when the same step begins again.
    case lap = 8
    /// The index in the workout's timeline.
    case step = 9
    /// How many of the recording's beat intervals arrived in this second.
    case beats = 10
    /// Semicircles: 2³¹ of them make 180 degrees.
    case latitude = 11
    case longitude = 12
    /// Fifths of a metre, which is as fine as FIT holds it.
    case altitude = 13

    public static let semicirclesPerDegree = Double(1 << 31) / 180

    /// Its change from second to second is steadier than its value.
    var isCumulative: Bool { [.time, .centimetres, .calories, .latitude, .longitude].contains(self) }
}

/// One second of a ride.
public struct Sample: Equatable, Sendable {
    public var values: [Channel: Int]
    /// Milliseconds between heartbeats.
    public var beatIntervals: [Int]

    public init(_ values: [Channel: Int?], beatIntervals: [Int] = []) {
        self.values = values.compactMapValues { $0 }
        self.beatIntervals = beatIntervals
    }
}

/// One channel's values, four bytes each.
public struct Column: RandomAccessCollection, Equatable, Sendable {
    /// `Int32.min` is "absent".
    public private(set) var values: [Int32]

    public init(_ values: [Int32] = []) { self.values = values }

    public init(_ values: some Sequence<Int?>) {
        self.values = values.map(Self.stored)
    }

    public var knownCount: Int { values.count { $0 != .min } }

    public var startIndex: Int { 0 }
    public var endIndex: Int { values.count }

    public subscript(index: Int) -> Int? { values[index] == .min ? nil : Int(values[index]) }

    mutating func append(_ value: Int?) { values.append(Self.stored(value)) }

    mutating func set(_ value: Int?, at index: Int) { values[index] = Self.stored(value) }

    private static func stored(_ value: Int?) -> Int32 { value.map { Swift.max(Int32(clamping: $0), -.max) } ?? .min }
}

/// Unfiltered samples as columns, one row for each second that the timer ran.
public struct Recording: Equatable, Sendable {
    var columns = Channel.allCases.map { _ in Column() }
    public internal(set) var beatIntervals: [Int] = []

    public init(_ samples: [Sample] = []) { for sample in samples { append(sample) } }

    /// The other channels are absent throughout.
    public init(times: Column) {
        columns = Channel.allCases.map {
            $0 == .time ? times : Column([Int32](repeating: $0 == .beats ? 0 : .min, count: times.count))
        }
    }

    /// A week, well above any race that is recorded in one piece.
    public static let mostSeconds = 7 * 86_400

    public var count: Int { self[.time].count }

    /// A column of another length is not taken.
    public subscript(channel: Channel) -> Column {
        get { columns[channel.rawValue] }
        set { if newValue.count == count { columns[channel.rawValue] = newValue } }
    }

    /// From the first second to the end of the last, with pauses.
    public var elapsedSeconds: Int { count == 0 ? 0 : time(at: count - 1) + 1 }

    public mutating func append(_ sample: Sample) {
        for channel in Channel.allCases {
            columns[channel.rawValue].append(channel == .beats ? sample.beatIntervals.count : sample.values[channel])
        }
        beatIntervals += sample.beatIntervals
    }

    public mutating func set(_ channel: Channel, at row: Int, to value: Int?) {
        if 0..<count ~= row { columns[channel.rawValue].set(value, at: row) }
    }

    public var samples: [Sample] { samples(from: 0, beats: beatIntervals[...]) }

    /// Those from that row on, at a cost that does not grow with what came before.
    public func samples(from first: Int) -> [Sample] {
        samples(from: first, beats: beatIntervals.suffix(self[.beats][first...].reduce(0) { $0 + max(0, $1 ?? 0) }))
    }

    private func samples(from first: Int, beats: ArraySlice<Int>) -> [Sample] {
        var beats = beats
        return (first..<count).map { row in
            let own = beats.prefix(max(0, self[.beats][row] ?? 0))
            beats = beats.dropFirst(own.count)
            let values = Channel.allCases.filter { $0 != .beats }.map { ($0, self[$0][row]) }
            return Sample(Dictionary(uniqueKeysWithValues: values), beatIntervals: Array(own))
        }
    }

    public func time(at row: Int) -> Int { self[.time][row] ?? row }

    /// The stretches between a timer start and the next stop.
    public var timerSpans: [Range<Int>] {
        let times = self[.time].values
        return runs { times[$0] != times[$0 - 1] &+ 1 }
    }

    public var laps: [Range<Int>] {
        let lap = self[.lap]
        return runs { lap[$0] != lap[$0 - 1] }
    }

    /// How much a cumulative channel grew over `rows`.
    public func growth(of channel: Channel, over rows: Range<Int>) -> Int? {
        func latest(before end: Int) -> Int? { self[channel][..<end].last { $0 != nil } ?? nil }
        return latest(before: rows.upperBound).map { $0 - (latest(before: rows.lowerBound) ?? 0) }
    }

    private func runs(startsAnew: (Int) -> Bool) -> [Range<Int>] {
        let starts = (0..<count).filter { $0 == 0 || startsAnew($0) }
        return zip(starts, starts.dropFirst() + [count]).map { $0..<$1 }
    }
}
