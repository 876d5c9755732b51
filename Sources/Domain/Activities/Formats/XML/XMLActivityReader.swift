import Quantities
import TextFormats

extension ActivityFile {
    /// Rows cost memory even where a file only states their number.
    private static let mostHoursInAFile = 2000

    /// Each activity in TCX, or in a GPX track with times, as Strava's archive holds for rides recorded by phone.
    public static func all(inXML bytes: [UInt8]) throws(Problem) -> [ActivityFile] {
        let reader = XMLActivityReader()
        let stream = XMLStream(reader, reading: bytes)
        try stream.check()
        var files = reader.files
        if let time = reader.unreadableTime, !reader.hasReadableTime {
            throw Problem("Its times, such as \"\(time)\", are not like 2026-12-31T18:00:00Z. Export it again.")
        }
        guard !files.isEmpty else { throw Problem("It holds no recorded activity: no track point in it has a time.") }
        let seconds = files.map { min($0.timer.secondsOfPeriods, Recording.mostSeconds) }.reduce(0, +)
        guard seconds <= mostHoursInAFile * 3600 else {
            throw Problem("It holds over 2,000 hours of activities. Split it.")
        }
        if !stream.isWhole {
            files[0].warnings.append("It is cut off. What it holds up to there was read.")
        } else if let line = stream.faultLine {
            files[0].warnings.append("It is damaged at line \(line). What could be read was read.")
        }
        return files
    }
}

/// Reads both formats at once, since their names do not clash: TCX's begin with a capital, and GPX's do not.
private final class XMLActivityReader: XMLVisitor {
    private struct TrackPoint {
        /// Zero where the time cannot be read, and nil where there is none.
        var unixTime: Int?
        var values: [Channel: Int] = [:]
    }

    /// A TCX lap that has not ended yet.
    private struct Lap {
        var start: Int?
        var hasPoints = false
        var seconds = 0.0
        var meanHeartRate: Double?
    }

    private static let channelsByElement: [String: Channel] = [
        "Watts": .power,
        "power": .power,
        "Cadence": .cadence,
        "cad": .cadence,
        "Value": .heartRate,
        "hr": .heartRate,
        "Speed": .millimetresPerSecond,
        "DistanceMeters": .centimetres,
        "AltitudeMeters": .altitude,
        "ele": .altitude,
        "LatitudeDegrees": .latitude,
        "LongitudeDegrees": .longitude,
    ]
    /// GPX leaves readings to extensions, which each program spells in its own way. In lower case.
    private static let channelsByOtherSpelling: [String: Channel] = [
        "power": .power,
        "powerinwatts": .power,
        "watts": .power,
        "cad": .cadence,
        "cadence": .cadence,
        "hr": .heartRate,
        "heartrate": .heartRate,
    ]
    /// What a column holds, which is also 180 degrees.
    private static let storedValueLimit = Double(1 << 31)
    private static let plausibleLapKilocalories = 1.0...100_000
    private static let plausibleLapMetres = 0.01...10_000_000
    private static let charactersQuoted = 40

    /// The first that could not be read.
    private(set) var unreadableTime: String?
    private(set) var hasReadableTime = false

    private var earlierFiles: [ActivityFile] = []
    private var file = ActivityFile()
    private var lap: Lap?
    private var point: TrackPoint?
    private var nextPointStartsTrack = false

    /// Those that have records or totals.
    var files: [ActivityFile] {
        isFileEmpty ? earlierFiles : earlierFiles + [file]
    }

    private var isFileEmpty: Bool { file.times.isEmpty && file.timer.statedSeconds == nil }

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        switch path.last {
        case "Activity":
            startActivity(sport: Sport(freeText: attributes["Sport"] ?? ""))
        case "Lap" where path.contains("Activity"):
            lap = Lap(start: LocalTime(written: attributes["StartTime"] ?? "")?.unixTime)
        case "Track", "trkseg":
            nextPointStartsTrack = true
        case "Trackpoint" where path.contains("Activity"):
            point = TrackPoint()
        case "trkpt":
            point = TrackPoint()
            set(.latitude, to: attributes["lat"] ?? "")
            set(.longitude, to: attributes["lon"] ?? "")
        default:
            break
        }
    }

    func end(_ path: [String], text: String) {
        guard let name = path.last else { return }
        if point != nil {
            endElementOfPoint(name, text: text)
            return
        }
        switch (path.dropLast().last, name) {
        case (_, "Lap"):
            endLap()
        case ("Lap", _) where lap != nil:
            readLapTotal(name, text: text)
        case ("AverageHeartRateBpm", "Value"):
            lap?.meanHeartRate = Self.number(text)
        case ("Creator", "Name"):
            file.note(creator: text)
        case ("trk", "name"):
            file.header.title = ActivityHeader.title(typed: text)
        case ("trk", "type"):
            file.header.sport = Sport(freeText: text)
        default:
            break
        }
    }

    private static func number(_ text: String) -> Double? {
        Double(text) ?? Double(typed: text)
    }

    private func startActivity(sport: Sport) {
        if !isFileEmpty {
            earlierFiles.append(file)
        }
        file = ActivityFile()
        file.header.sport = sport
        lap = nil
    }

    private func readLapTotal(_ name: String, text: String) {
        guard let number = Self.number(text) else { return }
        let earlierLaps = file.header.stated
        switch name {
        case "TotalTimeSeconds":
            lap?.seconds = number
        case "Calories" where Self.plausibleLapKilocalories.contains(number):
            file.header.stated.kilocalories = (earlierLaps.kilocalories ?? 0) + number
        case "DistanceMeters" where Self.plausibleLapMetres.contains(number):
            file.header.stated.metres = (earlierLaps.metres ?? 0) + number
        default:
            break
        }
    }

    /// Until the lap ends, its period says nothing: the time of a lap that is cut off covers more than its points.
    private func noteFirstPointOfLap(at time: Int) {
        let pointBefore = file.times.last ?? time
        var start = time
        // Some programs give every lap one start, or one in a year to come.
        if let statedStart = lap?.start, statedStart >= pointBefore, statedStart < time {
            start = statedStart
        }
        lap?.start = start
        lap?.hasPoints = true
        file.lapStarts.append(time)
        file.timer.periods.append(FileTimer.Period(start: start, seconds: 0))
    }

    private func endLap() {
        guard let lap = lap.take(), let start = lap.start else { return }
        let period = FileTimer.Period(start: start, seconds: lap.seconds, meanHeartRate: lap.meanHeartRate)
        if lap.hasPoints {
            _ = file.timer.periods.popLast()
        }
        if lap.hasPoints || period.seconds != nil {
            file.timer.periods.append(period)
        }
    }

    private func endElementOfPoint(_ name: String, text: String) {
        switch name {
        case "Trackpoint", "trkpt":
            endPoint()
        case _ where text.isEmpty:
            break
        case "Time", "time":
            readTime(text)
        default:
            guard let channel = Self.channel(ofElement: name) else { return }
            set(channel, to: text)
        }
    }

    private static func channel(ofElement name: String) -> Channel? {
        channelsByElement[name] ?? channelsByOtherSpelling[name.lowercased()]
    }

    private func readTime(_ text: String) {
        guard let time = LocalTime(written: text) else {
            unreadableTime = unreadableTime ?? String(text.singleLine.prefix(Self.charactersQuoted))
            point?.unixTime = 0
            return
        }
        hasReadableTime = true
        point?.unixTime = time.unixTime
        // Most files give UTC wherever they were made.
        if time.utcOffset != 0 {
            file.note(utcOffset: time.utcOffset)
        }
    }

    private func set(_ channel: Channel, to text: String) {
        guard let measurement = Self.number(text) else { return }
        guard abs(measurement * channel.storedPerUnit).rounded() <= Self.storedValueLimit else { return }
        // TCX's heart rates begin at 1.
        if channel == .heartRate, measurement < 1 { return }
        point?.values[channel] = channel.stored(fromMeasurement: measurement)
    }

    private func endPoint() {
        guard let point = point.take(), let time = point.unixTime else { return }
        if time > 0, lap?.hasPoints == false {
            noteFirstPointOfLap(at: time)
        }
        if time > 0, nextPointStartsTrack {
            file.timer.trackStarts.insert(time)
            nextPointStartsTrack = false
        }
        file.appendRecord(time: time, point.values)
    }
}
