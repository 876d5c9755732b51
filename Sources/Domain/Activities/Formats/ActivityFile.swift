import FITCodec
import Quantities

/// An activity's records as its file has them: at any spacing, and with nothing filtered.
public struct ActivityFile: Sendable {
    /// The largest file that is read.
    public static let mostBytes = 100_000_000

    private static let mostRecords = 3_000_000
    /// A record this far from the middle one has a wrong time.
    private static let straySeconds = 31 * 86_400

    /// For each record: Unix seconds, or seconds since the device was switched on. Zero where it has no time.
    public var times: [Int] = []
    /// One value for each record, in the channels that the file has.
    public var columns: [Channel: Column] = [:]
    /// Sentences for the rider about what was wrong with the file.
    public var warnings: [String] = []

    var header = ActivityHeader.imported(start: 0, utcOffset: 0)
    var timer = FileTimer()
    var lapStarts: [Int] = []
    /// By the index of their record.
    var beatIntervals: [Int: [Int]] = [:]
    /// It is past a limit, so no part of it is taken.
    var hasTooManyRecords = false
    /// paincave wrote it.
    private(set) var isOurs = false

    init() {
        header.isOffsetKnown = false
    }

    /// One row for each second of timer time. Records that share a second are averaged, and the file's timer tells a
    /// pause from a gap between records. A file with totals and no records gives rows that hold only the time.
    public func activity() throws(Problem) -> Activity {
        guard !hasTooManyRecords else { throw Problem("It has over three million records. Split it.") }
        let written = usableRecords()
        guard !written.isEmpty else { return try activityFromTotals() }

        var file = self
        var order = written
        if !isInOrderOfTime(written) {
            file.followClockSetBack(among: written)
            order.sort { file.times[$0] < file.times[$1] }
        }
        file.keepDistanceGained(written: written, byTime: order)

        let layout = try RowLayout(file, order: order)
        var recording = Resampler(file, layout: layout).recording()
        if !file.hasDistances, header.stated.metres == nil, !isOurs {
            recording.measureDistanceAlongTrack()
        }
        return Activity(header: header(startingAt: layout.firstTime), recording: recording)
    }

    /// How many records are left out because their time is missing, or lies over a month from the rest.
    public var strayRecords: Int { times.count - usableRecords().count }

    var hasDistances: Bool {
        guard let distances = columns[.centimetres] else { return false }
        return distances.knownCount > 0
    }

    /// The indices of the records that are not strays, in the order in which they were written.
    private func usableRecords() -> [Int] {
        var records = Array(times.indices)
        records.removeAll { times[$0] <= 0 }
        let byTime = isInOrderOfTime(records) ? records : records.sorted { times[$0] < times[$1] }
        guard let middle = byTime[safe: byTime.count / 2] else { return [] }
        let middleTime = times[middle]
        records.removeAll { abs(times[$0] - middleTime) >= Self.straySeconds }
        return records
    }

    private func isInOrderOfTime(_ records: [Int]) -> Bool {
        zip(records, records.dropFirst()).allSatisfy { times[$0] <= times[$1] }
    }

    private func activityFromTotals() throws(Problem) -> Activity {
        guard let start = timer.periods.first?.start, let seconds = timer.statedSeconds else {
            throw Problem("It holds no recorded data.")
        }
        guard seconds <= Recording.mostSeconds else { throw RowLayout.tooLong }
        var header = header(startingAt: start)
        header.stated.meanHeartRate = timer.meanHeartRate
        return Activity(header: header, recording: Recording(timerSeconds: seconds))
    }

    private func header(startingAt time: Int) -> ActivityHeader {
        var header = header
        let isDated = time > FITTime.lastUndated
        header.start = isDated ? time : 0
        return header
    }

    mutating func note(creator: String) {
        guard creator.hasPrefix(CreatorMark.programName) else { return }
        noteWrittenByUs(mark: CreatorMark(creator: creator))
        timer.hasRecordForEverySecond = true
    }

    /// A pretend ride stays one, however it travels.
    mutating func noteWrittenByUs(mark: CreatorMark?) {
        isOurs = true
        if let mark {
            header.apply(mark)
        }
    }

    mutating func note(utcOffset: Int) {
        header.utcOffset = utcOffset
        header.isOffsetKnown = true
    }

    mutating func appendRecord(time: Int, _ values: [Channel: Int]) {
        guard times.count < Self.mostRecords else {
            hasTooManyRecords = true
            return
        }
        for channel in values.keys where columns[channel] == nil {
            columns[channel] = Column(repeating: nil, count: times.count)
        }
        for channel in Channel.allCases {
            columns[channel]?.append(values[channel])
        }
        times.append(time)
    }
}
