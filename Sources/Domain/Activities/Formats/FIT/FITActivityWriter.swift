import FITCodec
import Quantities

extension Activity {
    /// The activity as a FIT file. Messages come in the order that Zwift writes them, which the upload services are
    /// known to take.
    public var fitFile: [UInt8] {
        var writer = FITActivityWriter(self)
        return writer.write()
    }
}

private struct FITActivityWriter {
    private static let beatIntervalsPerMessage = 5

    private let activity: Activity
    private let header: ActivityHeader
    private let recording: Recording
    private let sport: FITSport
    private let subSport: FITSubSport
    private var writer = FITWriter()

    init(_ activity: Activity) {
        self.activity = activity
        header = activity.header
        recording = activity.recording
        sport = activity.header.sport.fitSport
        subSport = activity.fitSubSport
    }

    mutating func write() -> [UInt8] {
        writeIdentity()
        writeRecords()
        writeLaps()
        writeSession()
        writeClosing()
        return writer.file
    }

    private mutating func writeIdentity() {
        let creator = FITCreator(contentName: header.id.rawValue)
        let fileID = creator.fileID(type: .activity, created: header.start)
        writer.write(FITFileID.self, fileID + [.string(.productName, header.creator)])

        let device: [FITField<FITDeviceInfo>] = [
            .time(.timestamp, header.start),
            .uint8(.deviceIndex, FITDeviceInfo.creatorIndex),
            .uint16(.manufacturer, creator.manufacturer),
            .nonZeroUInt32(.serialNumber, creator.serialNumber),
            .uint16(.product, creator.product),
            .string(.productName, header.creator),
        ]
        writer.write(FITDeviceInfo.self, device)
    }

    private mutating func writeRecords() {
        let hasPlaces = recording[.latitude].knownCount > 0 || recording[.altitude].knownCount > 0
        let beatIntervals = recording.beatIntervalsByRow
        for span in recording.timerSpans {
            writeTimerEvent(.start, at: activity.unixTime(at: span.lowerBound))
            for row in span {
                writer.write(FITRecord.self, hasPlaces ? place(at: row) + readings(at: row) : readings(at: row))
                writeBeatIntervals(beatIntervals[row])
            }
            let lastSecond = activity.unixTime(at: span.upperBound - 1)
            writeTimerEvent(.stopAll, at: lastSecond + 1)
        }
    }

    private func place(at row: Int) -> [FITField<FITRecord>] {
        let altitude = recording[.altitude][row].map { $0 + FITRecord.altitudeOffset }
        return [
            .sint32(.latitude, recording[.latitude][row]),
            .sint32(.longitude, recording[.longitude][row]),
            .uint16(.altitude, altitude),
        ]
    }

    private func readings(at row: Int) -> [FITField<FITRecord>] {
        [
            .time(.timestamp, activity.unixTime(at: row)),
            .uint16(.power, recording[.power][row]),
            .uint8(.cadence, recording[.cadence][row]),
            .uint8(.heartRate, recording[.heartRate][row]),
            .uint32(.distance, recording[.centimetres][row]),
            .uint16(.speed, recording[.millimetresPerSecond][row]),
        ]
    }

    /// Each message is padded to one length, so that all share a definition.
    private mutating func writeBeatIntervals(_ intervals: [Int]) {
        for first in stride(from: 0, to: intervals.count, by: Self.beatIntervalsPerMessage) {
            let indices = first..<first + Self.beatIntervalsPerMessage
            let padded = indices.map { intervals[safe: $0] }
            writer.write(FITHeartRateVariability.self, [.uint16s(.beatIntervals, padded)])
        }
    }

    private mutating func writeTimerEvent(_ action: FITEvent.Action, at time: Int) {
        let fields: [FITField<FITEvent>] = [
            .time(.timestamp, time),
            .enumeration(.kind, FITEvent.Kind.timer),
            .enumeration(.action, action),
            .uint8(.group, 0),
        ]
        writer.write(FITEvent.self, fields)
    }

    private mutating func writeLaps() {
        let summariser = Summariser(recording, ftp: header.ftp)
        for (index, rows) in recording.laps.enumerated() {
            let summary = summariser.summary(of: rows)
            let isLast = rows.upperBound == recording.count
            let trigger: FITLap.Trigger = isLast ? .sessionEnd : .time
            let intensity: FITWorkoutStep.Intensity = recording.isRest(at: rows.lowerBound) ? .rest : .active
            let fields: [FITField<FITLap>] = [
                .uint16(.messageIndex, index),
                .enumeration(.eventKind, FITEvent.Kind.lap),
                .enumeration(.trigger, trigger),
                .enumeration(.intensity, intensity),
                .enumeration(.sport, sport),
                .enumeration(.subSport, subSport),
                .uint16(.normalizedPower, whole(summary.normalizedPower)),
                .uint32(.totalWork, thousandths(summary.kilojoules)),
            ]
            writer.write(FITLap.self, totals(summary, rows: rows) + fields)
        }
    }

    private mutating func writeSession() {
        let summary = activity.summary
        let fields: [FITField<FITSession>] = [
            .uint16(.messageIndex, 0),
            .enumeration(.eventKind, FITEvent.Kind.session),
            .enumeration(.sport, sport),
            .enumeration(.subSport, subSport),
            .uint16(.firstLapIndex, 0),
            .uint16(.lapCount, recording.laps.count),
            .enumeration(.trigger, FITSession.Trigger.activityEnd),
            .uint16(.normalizedPower, whole(summary.normalizedPower)),
            .uint16(.trainingStressScore, tenths(summary.stress)),
            .uint16(.intensityFactor, thousandths(summary.intensity)),
            .uint16(.thresholdPower, header.ftpOfItsDay?.value),
            .uint32(.totalWork, thousandths(summary.kilojoules)),
        ]
        writer.write(FITSession.self, totals(summary, rows: recording.rows) + fields)
    }

    private mutating func writeClosing() {
        let end = activity.unixTime(at: recording.count)
        let localEnd = header.isOffsetKnown ? end + header.utcOffset : nil
        let fields: [FITField<FITActivity>] = [
            .time(.timestamp, end),
            .uint32(.totalTimerTime, milliseconds(seconds: recording.count)),
            .uint16(.sessionCount, 1),
            .enumeration(.type, FITActivity.ActivityType.manual),
            .enumeration(.eventKind, FITEvent.Kind.activity),
            .enumeration(.eventAction, FITEvent.Action.stop),
            .time(.localTimestamp, localEnd),
        ]
        writer.write(FITActivity.self, fields)
    }

    /// From the stroke rate. Nil on a bike.
    private func strokeCount(in rows: Range<Int>) -> Int? {
        let rates = recording[.cadence][rows].compactMap { $0 }
        guard header.sport.isStroked, !rates.isEmpty else { return nil }
        return whole(Double(rates.reduce(0, +)) / 60)
    }

    private func totals<Fields: FITTotalsMessageType>(_ summary: Summary, rows: Range<Int>) -> [FITField<Fields>] {
        let start = activity.unixTime(at: rows.lowerBound)
        let end = activity.unixTime(at: rows.upperBound)
        let meanSpeed = summary.metres.map { $0 / Double(max(1, rows.count)) }
        return [
            .time(.timestamp, end),
            .enumeration(.eventAction, FITEvent.Action.stop),
            .time(.startTime, start),
            .uint32(.totalElapsedTime, milliseconds(seconds: end - start)),
            .uint32(.totalTimerTime, milliseconds(seconds: rows.count)),
            .uint32(.totalDistance, hundredths(summary.metres)),
            .uint32(.totalCycles, strokeCount(in: rows)),
            .uint16(.totalCalories, whole(summary.kilocalories)),
            .uint16(.averageSpeed, thousandths(meanSpeed)),
            .uint16(.maxSpeed, thousandths(summary.maxSpeed)),
            .uint8(.averageHeartRate, whole(summary.meanHeartRate)),
            .uint8(.maxHeartRate, summary.maxHeartRate),
            .uint8(.averageCadence, whole(summary.meanCadence)),
            .uint8(.maxCadence, summary.maxCadence),
            .uint16(.averagePower, whole(summary.meanPower)),
            .uint16(.maxPower, summary.maxPower),
        ]
    }
}

// FIT holds every figure as a whole number of some fraction of its unit.

private func whole(_ value: Double?) -> Int? { value.map { Int(rounding: $0) } }

private func tenths(_ value: Double?) -> Int? { value.map { Int(rounding: $0 * 10) } }

private func hundredths(_ value: Double?) -> Int? { value.map { Int(rounding: $0 * 100) } }

private func thousandths(_ value: Double?) -> Int? { value.map { Int(rounding: $0 * 1000) } }

private func milliseconds(seconds: Int) -> Int { seconds * 1000 }

extension ActivityHeader {
    /// A starting FTP that was only borrowed must not come back with the file as the device's own.
    /// Other programs take any such number for that of cycling.
    fileprivate var ftpOfItsDay: Watts? {
        let isBorrowed = ftpSource == .starting && riddenWith == nil
        return isBorrowed || sport != .cycling ? nil : ftp
    }
}
