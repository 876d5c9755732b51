import Quantities
import TextFormats

public struct ActivityFormat: Sendable {
    public static let written: [ActivityFormat] = [
        ActivityFormat(ending: "fit") { $0.fitFile }, ActivityFormat(ending: "tcx") { Array($0.tcxFile.text.utf8) },
        ActivityFormat(ending: "csv") { Array($0.csvFile.utf8) },
    ]

    public let ending: String
    public let write: @Sendable (Activity) -> [UInt8]
}

/// An activity's records as its file has them: at any spacing, and with nothing filtered.
public struct ActivityFile: Sendable {
    public static let mostBytes = 100_000_000
    static let mostRecords = 3_000_000

    /// Unix seconds, or seconds since the device was switched on.
    public var times: [Int] = []
    public var columns: [Channel: Column] = [:]
    public var warnings: [String] = []
    var header = ActivityHeader(
        id: "", title: "", origin: .imported, start: 0, utcOffset: 0, ftp: nil, weightKilograms: nil)
    /// Each from the timer's stop to its next start.
    var pauses: [Range<Int>] = []
    var lapStarts: [Int] = []
    /// By record.
    var beats: [Int: [Int]] = [:]
    /// paincave wrote it, so every gap is a pause.
    private var isOurs = false

    init() { header.isOffsetKnown = false }

    mutating func note(creator: String) {
        isOurs = isOurs || creator.hasPrefix("paincave")
        if creator == "paincave (estimated)" { header.hasEstimatedPower = true }
        // A pretend ride stays one, however it travels.
        if let origin = [Origin.simulated, .replay].first(where: { creator == "paincave (\($0.rawValue))" }) {
            header.origin = origin
        }
    }

    mutating func append(time: Int, _ values: [Channel: Int]) {
        guard times.count < Self.mostRecords else { return }
        for channel in values.keys where columns[channel] == nil {
            columns[channel] = Column([Int32](repeating: .min, count: times.count))
        }
        for channel in Channel.allCases { columns[channel]?.append(values[channel]) }
        times.append(time)
    }

    /// One row for each second of timer time. Records that share a second are averaged, a gap of up to 30 s holds
    /// the last values, and a longer one is a pause.
    public func activity() throws(Problem) -> Activity {
        let order = usableRecords()
        guard let first = order.first.map({ times[$0] }) else { throw Problem("It holds no recorded data.") }
        var rows: [(time: Int32, records: Range<Int>)] = []
        var (index, pauses) = (0, pauses.sorted { $0.lowerBound < $1.lowerBound }[...])
        while index < order.count {
            let time = times[order[index]]
            var end = index + 1
            while end < order.count, times[order[end]] == time { end += 1 }
            pauses = pauses.drop { $0.upperBound <= time }
            let next = end < order.count ? times[order[end]] : time + 1
            let stop = pauses.first?.lowerBound ?? .max
            if time <= stop {
                let last = isOurs || next - time > 30 ? time : max(time, min(next, stop) - 1)
                for second in time...last { rows.append((Int32(clamping: second - first), index..<end)) }
            }
            guard rows.count <= Recording.mostSeconds else { throw Problem("It holds more than a week of recording.") }
            index = end
        }
        guard !rows.isEmpty else { throw Problem("Its timer never ran.") }

        var recording = Recording(times: Column(rows.map(\.time)))
        for (channel, column) in columns {
            let values = column.values
            recording[channel] = Column(
                rows.map {
                    $0.records.count == 1
                        ? values[order[$0.records.lowerBound]]
                        : Self.merged(order[$0.records].map { values[$0] }, channel)
                })
        }
        recording.joinRestartsOfDistance()
        if columns[.centimetres]?.knownCount ?? 0 == 0, header.stated.metres == nil, !isOurs {
            recording.measureDistanceAlongTrack()
        }
        if columns[.lap] == nil {
            var (starts, lap) = (lapStarts.sorted().drop { $0 <= first }, Int32(0))
            recording[.lap] = Column(
                rows.map { row in
                    while let start = starts.first, start - first <= row.time {
                        (starts, lap) = (starts.dropFirst(), lap + 1)
                    }
                    return lap
                })
        }
        if !beats.isEmpty {
            let own = rows.indices.map {
                $0 > 0 && rows[$0].records == rows[$0 - 1].records
                    ? [] : order[rows[$0].records].flatMap { beats[$0] ?? [] }
            }
            (recording[.beats], recording.beatIntervals) = (
                Column(own.map { Int32(clamping: $0.count) }), Array(own.joined())
            )
        }
        var header = header
        // Anything before 1998 is a device's running time.
        header.start = first > 899_501_056 ? first : 0
        return Activity(header: header, recording: recording)
    }

    public var strayRecords: Int { times.count - usableRecords().count }

    /// In order of time, without those whose time lies over a month from the rest.
    private func usableRecords() -> [Int] {
        var order = times.indices.filter { times[$0] > 0 }
        if zip(order, order.dropFirst()).contains(where: { times[$0] > times[$1] }) {
            order.sort { times[$0] < times[$1] }
        }
        let middle = order[safe: order.count / 2].map { times[$0] } ?? 0
        return order.filter { abs(times[$0] - middle) < 31 * 86_400 }
    }

    private static func merged(_ values: [Int32], _ channel: Channel) -> Int32 {
        let known = values.filter { $0 != .min }.map(Int.init)
        guard [.power, .cadence, .heartRate, .millimetresPerSecond].contains(channel) else {
            return Int32(known.last ?? Int(Int32.min))
        }
        let sound = known.filter { channel == .power ? $0 <= 2500 : channel != .heartRate || $0 > 0 }
        return (sound.mean ?? known.mean).map(Int32.init(rounding:)) ?? .min
    }
}

extension ActivityHeader {
    /// What must travel with the file, so that it counts for no more elsewhere than here.
    var mark: String? { !origin.isReal ? origin.rawValue : hasEstimatedPower ? "estimated" : nil }
    var creator: String { "paincave" + (mark.map { " (\($0))" } ?? "") }
}
