import Quantities
import TextFormats

extension ActivityFile {
    /// TCX, or a GPX track with times, as Strava's archive holds for rides recorded by phone.
    public static func all(inXML bytes: [UInt8]) throws(Problem) -> [ActivityFile] {
        let reader = XMLActivityReader()
        let stream = XMLStream(reader, reading: bytes)
        var files = (reader.earlier + [reader.file]).filter { !$0.times.isEmpty }
        guard !files.isEmpty else { throw Problem("It holds no recorded activity: no track point in it has a time.") }
        if !stream.isWhole {
            files[0].warnings.append("It is cut off. What it holds up to there was read.")
        } else if let line = stream.faultLine {
            files[0].warnings.append("It is damaged at line \(line). What could be read was read.")
        }
        return files
    }
}

private final class XMLActivityReader: XMLVisitor {
    private static let channels: [String: (channel: Channel, scale: Double)] = [
        "Watts": (.power, 1), "power": (.power, 1), "Cadence": (.cadence, 1), "cad": (.cadence, 1),
        "Value": (.heartRate, 1),
        "hr": (.heartRate, 1), "Speed": (.millimetresPerSecond, 1000), "DistanceMeters": (.centimetres, 100),
        "AltitudeMeters": (.altitude, 5), "ele": (.altitude, 5),
        "LatitudeDegrees": (.latitude, Channel.semicirclesPerDegree),
        "LongitudeDegrees": (.longitude, Channel.semicirclesPerDegree),
    ]

    var file = ActivityFile()
    private(set) var earlier: [ActivityFile] = []
    private var point: (time: LocalTime?, values: [Channel: Int])?
    private var startsLap = false

    func start(_ path: [String], attributes: XMLStream.Attributes) {
        switch path.last {
        case "Activity":
            if !file.times.isEmpty { earlier.append(file) }
            file = ActivityFile()
            file.header.sport =
                ["biking": .cycling, "running": .running][attributes["Sport"]?.lowercased() ?? ""] ?? .other
        case "Lap": startsLap = true

        case "Trackpoint" where path.contains("Activity"): point = (nil, [:])
        case "trkpt":
            point = (nil, [:])
            set("LatitudeDegrees", to: attributes["lat"] ?? "")
            set("LongitudeDegrees", to: attributes["lon"] ?? "")
        default: break
        }
    }

    func end(_ path: [String], text: String) {
        let (name, parent) = (path.last ?? "", path.dropLast().last)
        switch name {
        case "Trackpoint", "trkpt": endPoint()
        case "Time", "time": point?.time = LocalTime(written: text)
        case _ where point != nil: set(name, to: text)
        case "Calories" where parent == "Lap":
            if let energy = Double(text), 1...100_000 ~= energy {
                file.header.stated.kilocalories = (file.header.stated.kilocalories ?? 0) + energy
            }
        case "Name" where parent == "Creator": file.note(creator: text)
        case "name" where parent == "trk": file.header.title = String(text.singleLine.prefix(200))
        case "type" where parent == "trk":
            let words: [(String, Sport)] = [
                ("cycl", .cycling), ("rid", .cycling), ("bik", .cycling), ("run", .running), ("walk", .walking),
                ("hik", .walking),
            ]
            file.header.sport = text == "1" ? .cycling : words.first { text.lowercased().contains($0.0) }?.1 ?? .other
        default: break
        }
    }

    private func set(_ name: String, to text: String) {
        guard let (channel, scale) = Self.channels[name], let value = Double(text) ?? Double(typed: text),
            abs(value * scale) < 2.147e9
        else { return }
        // TCX's heart rates begin at 1.
        if channel != .heartRate || value >= 1 { point?.values[channel] = Int(rounding: value * scale) }
    }

    private func endPoint() {
        guard let (written, values) = point.take(), let time = written else { return }
        if startsLap { file.lapStarts.append(time.unixTime) }
        startsLap = false
        if time.utcOffset != 0 { (file.header.utcOffset, file.header.isOffsetKnown) = (time.utcOffset, true) }
        file.append(time: time.unixTime, values)
    }
}
