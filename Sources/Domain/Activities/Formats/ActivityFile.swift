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
    /// Each from the timer's stop to its next start.
    var pauses: [Range<Int>] = []
    var lapStarts: [Int] = []
    /// By the index of their record.
    var beatIntervals: [Int: [Int]] = [:]
    /// paincave wrote it, so every gap is a pause.
    private(set) var isOurs = false

    init() {
        header.isOffsetKnown = false
    }

    /// One row for each second of timer time. Records that share a second are averaged, a gap of up to 30 s holds
    /// the last values, and a longer one is a pause.
    public func activity() throws(Problem) -> Activity {
        let resampler = try Resampler(self)
        var recording = resampler.recording()
        recording.joinRestartsOfDistance()
        if !hasDistances, header.stated.metres == nil, !isOurs {
            recording.measureDistanceAlongTrack()
        }
        var header = header
        let isDated = resampler.firstTime > FITTime.lastUndated
        header.start = isDated ? resampler.firstTime : 0
        return Activity(header: header, recording: recording)
    }

    /// How many records are left out because their time is missing, or lies over a month from the rest.
    public var strayRecords: Int { times.count - usableRecords().count }

    var hasDistances: Bool {
        guard let distances = columns[.centimetres] else { return false }
        return distances.knownCount > 0
    }

    /// The indices of the records that are not strays, in order of time.
    func usableRecords() -> [Int] {
        var records = times.indices.filter { times[$0] > 0 }
        let isInOrder = zip(records, records.dropFirst()).allSatisfy { times[$0] <= times[$1] }
        if !isInOrder {
            records.sort { times[$0] < times[$1] }
        }
        guard let middle = records[safe: records.count / 2] else { return [] }
        let middleTime = times[middle]
        return records.filter { abs(times[$0] - middleTime) < Self.straySeconds }
    }

    mutating func note(creator: String) {
        guard creator.hasPrefix(CreatorMark.programName) else { return }
        noteWrittenByUs(mark: CreatorMark(creator: creator))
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
        guard times.count < Self.mostRecords else { return }
        for channel in values.keys where columns[channel] == nil {
            columns[channel] = Column(repeating: nil, count: times.count)
        }
        for channel in Channel.allCases {
            columns[channel]?.append(values[channel])
        }
        times.append(time)
    }
}
