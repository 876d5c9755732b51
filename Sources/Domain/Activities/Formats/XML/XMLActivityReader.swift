import Quantities
import TextFormats

extension ActivityFile {
    /// Each activity in TCX, or in a GPX track with times, as Strava's archive holds for rides recorded by phone.
    public static func all(inXML bytes: [UInt8]) throws(Problem) -> [ActivityFile] {
        let reader = XMLActivityReader()
        let stream = XMLStream(reader, reading: bytes)
        var files = reader.files
        guard !files.isEmpty else { throw Problem("It holds no recorded activity: no track point in it has a time.") }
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
        var time: LocalTime?
        var values: [Channel: Int] = [:]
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
    /// Just inside what a column holds.
    private static let storedValueLimit = 2.147e9
    private static let plausibleLapKilocalories = 1.0...100_000
    private static let longestTitle = 200

    private var earlierFiles: [ActivityFile] = []
    private var file = ActivityFile()
    private var point: TrackPoint?
    private var nextPointStartsLap = false

    /// Those that have records.
    var files: [ActivityFile] {
        file.times.isEmpty ? earlierFiles : earlierFiles + [file]
    }

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        switch path.last {
        case "Activity":
            startActivity(sport: Sport(tcxName: attributes["Sport"] ?? ""))
        case "Lap":
            nextPointStartsLap = true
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
        case ("Lap", "Calories"):
            addLapEnergy(text)
        case ("Creator", "Name"):
            file.note(creator: text)
        case ("trk", "name"):
            file.header.title = String(text.singleLine.prefix(Self.longestTitle))
        case ("trk", "type"):
            file.header.sport = Sport(gpxType: text)
        default:
            break
        }
    }

    private func startActivity(sport: Sport) {
        if !file.times.isEmpty {
            earlierFiles.append(file)
        }
        file = ActivityFile()
        file.header.sport = sport
    }

    private func addLapEnergy(_ text: String) {
        guard let kilocalories = Double(text), Self.plausibleLapKilocalories.contains(kilocalories) else { return }
        let earlierLaps = file.header.stated.kilocalories ?? 0
        file.header.stated.kilocalories = earlierLaps + kilocalories
    }

    private func endElementOfPoint(_ name: String, text: String) {
        switch name {
        case "Trackpoint", "trkpt":
            endPoint()
        case "Time", "time":
            point?.time = LocalTime(written: text)
        default:
            guard let channel = Self.channelsByElement[name] else { return }
            set(channel, to: text)
        }
    }

    private func set(_ channel: Channel, to text: String) {
        guard let measurement = Double(text) ?? Double(typed: text) else { return }
        guard abs(measurement * channel.storedPerUnit) < Self.storedValueLimit else { return }
        // TCX's heart rates begin at 1.
        if channel == .heartRate, measurement < 1 { return }
        point?.values[channel] = channel.stored(fromMeasurement: measurement)
    }

    private func endPoint() {
        guard let point = point.take(), let time = point.time else { return }
        if nextPointStartsLap {
            file.lapStarts.append(time.unixTime)
            nextPointStartsLap = false
        }
        // Most files give UTC wherever they were made.
        if time.utcOffset != 0 {
            file.note(utcOffset: time.utcOffset)
        }
        file.appendRecord(time: time.unixTime, point.values)
    }
}

extension Sport {
    /// Parts of the words that GPX files use. The first that matches decides.
    private static let gpxStems: [(stem: String, sport: Sport)] = [
        ("cycl", .cycling),
        ("rid", .cycling),
        ("bik", .cycling),
        ("run", .running),
        ("walk", .walking),
        ("hik", .walking),
    ]
    private static let stravaRideType = "1"

    fileprivate init(tcxName: String) {
        switch tcxName.lowercased() {
        case "biking": self = .cycling
        case "running": self = .running
        default: self = .other
        }
    }

    /// GPX leaves a track's type as free text.
    fileprivate init(gpxType: String) {
        if gpxType == Self.stravaRideType {
            self = .cycling
            return
        }
        let words = gpxType.lowercased()
        let match = Self.gpxStems.first { words.contains($0.stem) }
        self = match?.sport ?? .other
    }
}
