import FITCodec
import Quantities

extension Activity {
    /// Messages come in the order that Zwift writes them, which the upload services are known to take.
    public var fitFile: [UInt8] {
        var writer = FITActivityWriter(self)
        return writer.write()
    }
}

private struct FITActivityWriter {
    private enum Message: UInt16 {
        case fileID = 0
        case session = 18
        case lap, record, event
        case deviceInfo = 23
        case activity = 34
        case hrv = 78
    }

    private static let developmentManufacturer = 255

    private let header: ActivityHeader
    private let recording: Recording
    private let summariser: Summariser
    private let overall: Summary
    private let sport: (main: Int, sub: Int)
    private var writer = FITWriter()

    init(_ activity: Activity) {
        header = activity.header
        recording = activity.recording
        summariser = Summariser(recording, ftp: header.ftp)
        overall = activity.summary
        let (indoorCycling, virtualActivity, strengthTraining) = (6, 58, 20)
        let isIndoorRide = header.sport == .cycling && recording[.latitude].knownCount == 0
        sport = (
            header.sport.fitNumber,
            header.isVirtual
                ? virtualActivity : isIndoorRide ? indoorCycling : header.sport == .strength ? strengthTraining : 0
        )
    }

    mutating func write() -> [UInt8] {
        writeIdentity()
        writeRecords()
        let laps = recording.laps
        for (index, rows) in laps.enumerated() { writeLap(index, rows: rows, isLast: index == laps.count - 1) }
        writeSession(lapCount: laps.count)
        return writer.file
    }

    private var start: Int { FITMessage.time(unix: header.start) }
    private var end: Int { time(at: recording.count) }

    /// The row after the last one stands for the end of the ride.
    private func time(at row: Int) -> Int {
        start + (row < recording.count ? recording.time(at: row) : row > 0 ? recording.time(at: row - 1) + 1 : 0)
    }

    private mutating func write(_ message: Message, _ fields: [FITField]) {
        writer.write(FITMessage(number: message.rawValue, fields))
    }

    private mutating func writeIdentity() {
        // Services tell files apart by serial number and time, so the serial follows from the ride's id.
        let serial = header.id.utf8.reduce(UInt32(17)) { $0 &* 31 &+ UInt32($1) }
        let name = header.creator
        write(
            .fileID,
            [
                .enumeration(0, 4), .uint16(1, Self.developmentManufacturer), .uint16(2, 1), .nonZeroUInt32(3, serial),
                .uint32(4, start), .string(8, name),
            ])
        write(
            .deviceInfo,
            [
                .uint32(253, start), .uint8(0, 0), .uint16(2, Self.developmentManufacturer),
                .nonZeroUInt32(3, serial), .uint16(4, 1), .string(27, name),
            ])
    }

    private mutating func writeRecords() {
        let (samples, hasPlace) = (
            recording.samples, [Channel.latitude, .altitude].contains { recording[$0].knownCount > 0 }
        )
        for span in recording.timerSpans {
            writeTimer(running: true, at: time(at: span.lowerBound))
            for row in span {
                let (values, beats) = (samples[row].values, samples[row].beatIntervals)
                let place: [FITField] =
                    hasPlace
                    ? [
                        .sint32(0, values[.latitude]), .sint32(1, values[.longitude]),
                        .uint16(2, values[.altitude].map { $0 + 2500 }),
                    ] : []
                write(
                    .record,
                    place + [
                        .uint32(253, time(at: row)), .uint16(7, values[.power]), .uint8(4, values[.cadence]),
                        .uint8(3, values[.heartRate]), .uint32(5, values[.centimetres]),
                        .uint16(6, values[.millimetresPerSecond]),
                    ])
                for first in stride(from: 0, to: beats.count, by: 5) {
                    write(.hrv, [.uint16s(0, (first..<first + 5).map { beats[safe: $0] })])
                }
            }
            writeTimer(running: false, at: time(at: span.upperBound - 1) + 1)
        }
    }

    private mutating func writeTimer(running: Bool, at time: Int) {
        write(.event, [.uint32(253, time), .enumeration(0, 0), .enumeration(1, running ? 0 : 4), .uint8(4, 0)])
    }

    private mutating func writeLap(_ index: Int, rows: Range<Int>, isLast: Bool) {
        let summary = summariser.summary(of: rows)
        write(
            .lap,
            totals(summary, rows: rows, firstMeanField: 13) + [
                .uint16(254, index), .enumeration(0, 9), .enumeration(24, isLast ? 7 : 1),
                .enumeration(25, sport.main), .enumeration(39, sport.sub),
                .uint16(33, whole(summary.normalizedPower)), .uint32(41, whole(summary.kilojoules, times: 1000)),
            ])
    }

    private mutating func writeSession(lapCount: Int) {
        let (rows, summary) = (0..<recording.count, overall)
        write(
            .session,
            totals(summary, rows: rows, firstMeanField: 14) + [
                .uint16(254, 0), .enumeration(0, 8), .enumeration(5, sport.main), .enumeration(6, sport.sub),
                .uint16(25, 0), .uint16(26, lapCount), .enumeration(28, 0),
                .uint16(34, whole(summary.normalizedPower)), .uint16(35, whole(summary.stress, times: 10)),
                .uint16(36, whole(summary.intensity, times: 1000)), .uint16(45, header.ftp?.value),
                .uint32(48, whole(summary.kilojoules, times: 1000)),
            ])
        write(
            .activity,
            [
                .uint32(253, end), .uint32(0, rows.count * 1000), .uint16(1, 1), .enumeration(2, 0),
                .enumeration(3, 26), .enumeration(4, 1),
                .uint32(5, header.isOffsetKnown ? end + header.utcOffset : nil),
            ])
    }

    /// Laps and sessions list the same means and maxima in the same order, but from different field numbers.
    private func totals(_ summary: Summary, rows: Range<Int>, firstMeanField first: UInt8) -> [FITField] {
        let (start, end) = (time(at: rows.lowerBound), time(at: rows.upperBound))
        let meanSpeed = summary.metres.map { $0 / Double(max(1, rows.count)) }
        return [
            .uint32(253, end), .enumeration(1, 1), .uint32(2, start), .uint32(7, (end - start) * 1000),
            .uint32(8, rows.count * 1000), .uint32(9, whole(summary.metres, times: 100)),
            .uint16(11, whole(summary.kilocalories)),
            .uint16(first, whole(meanSpeed, times: 1000)), .uint16(first + 1, whole(summary.maxSpeed, times: 1000)),
            .uint8(first + 2, whole(summary.meanHeartRate)), .uint8(first + 3, summary.maxHeartRate),
            .uint8(first + 4, whole(summary.meanCadence)), .uint8(first + 5, summary.maxCadence),
            .uint16(first + 6, whole(summary.meanPower)), .uint16(first + 7, summary.maxPower),
        ]
    }

    private func whole(_ value: Double?, times scale: Double = 1) -> Int? { value.map { Int(rounding: $0 * scale) } }
}
