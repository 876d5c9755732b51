import Quantities
import TextFormats

extension Activity {
    /// Elements come in the order of Garmin's schema. A pause starts a new track.
    var tcxFile: Markup {
        let (summariser, starts) = (Summariser(recording, ftp: nil), Set(recording.timerSpans.map(\.lowerBound)))
        let laps = recording.laps.map { rows -> Markup in
            let summary = summariser.summary(of: rows)
            let points = rows.map { row -> Markup in
                "\(if: row > rows.lowerBound && starts.contains(row), "</Track><Track>\n")\(trackpoint(row))\n"
            }
            return """
                <Lap StartTime="\(time(at: rows.lowerBound))"><TotalTimeSeconds>\(rows.count)</TotalTimeSeconds>\
                <DistanceMeters>\(Figure.decimal(summary.metres ?? 0, places: 2))</DistanceMeters>\
                <Calories>\(Int(rounding: summary.kilocalories ?? 0))</Calories><Intensity>Active</Intensity>\
                <TriggerMethod>Manual</TriggerMethod><Track>
                \(points)</Track></Lap>

                """
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <TrainingCenterDatabase xmlns="http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2" \
            xmlns:x="http://www.garmin.com/xmlschemas/ActivityExtension/v2" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
            <Activities><Activity Sport="\([.cycling: "Biking", .running: "Running"][header.sport] ?? "Other")"><Id>\(time(at: 0))</Id>
            \(laps)<Notes>\(header.title.singleLine)</Notes>
            <Creator xsi:type="Device_t"><Name>\(header.creator)</Name><UnitId>0</UnitId><ProductID>0</ProductID>\
            <Version><VersionMajor>1</VersionMajor><VersionMinor>0</VersionMinor></Version></Creator>
            </Activity></Activities></TrainingCenterDatabase>

            """
    }

    func time(at row: Int) -> String {
        LocalTime(unixTime: header.start + (row < recording.count ? recording.time(at: row) : 0), utcOffset: 0).iso
    }

    private func trackpoint(_ row: Int) -> Markup {
        func element(_ name: String, _ channel: Channel, per scale: Double = 1) -> Markup? {
            recording[channel][row].map { "<\(name)>\(Figure.exact(Double($0) / scale, places: 9))</\(name)>" }
        }
        let position = element("LatitudeDegrees", .latitude, per: Channel.semicirclesPerDegree).flatMap { latitude in
            element("LongitudeDegrees", .longitude, per: Channel.semicirclesPerDegree).map { longitude -> Markup in
                "<Position>\(latitude)\(longitude)</Position>"
            }
        }
        // The schema allows no heart rate of zero.
        let heart =
            recording[.heartRate][row] == 0
            ? nil : element("Value", .heartRate).map { value -> Markup in "<HeartRateBpm>\(value)</HeartRateBpm>" }
        return """
            <Trackpoint><Time>\(time(at: row))</Time>\(position)\(element("AltitudeMeters", .altitude, per: 5))\
            \(element("DistanceMeters", .centimetres, per: 100))\(heart)\(element("Cadence", .cadence))<Extensions><x:TPX>\
            \(element("x:Speed", .millimetresPerSecond, per: 1000))\(element("x:Watts", .power))</x:TPX></Extensions></Trackpoint>
            """
    }
}
