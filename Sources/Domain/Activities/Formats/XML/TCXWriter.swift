import Quantities
import TextFormats

extension Activity {
    var tcxFile: String { TCXWriter(self).document.text }
}

/// Elements come in the order of Garmin's schema.
private struct TCXWriter {
    private let activity: Activity
    private let recording: Recording
    private let summariser: Summariser
    private let timerStarts: Set<Int>

    init(_ activity: Activity) {
        self.activity = activity
        recording = activity.recording
        summariser = Summariser(recording, ftp: nil)
        timerStarts = Set(recording.timerSpans.map(\.lowerBound))
    }

    var document: Markup {
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <TrainingCenterDatabase xmlns="http://www.garmin.com/xmlschemas/TrainingCenterDatabase/v2" \
        xmlns:x="http://www.garmin.com/xmlschemas/ActivityExtension/v2" \
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
        <Activities><Activity Sport="\(sportName)"><Id>\(activity.isoTime(at: 0))</Id>
        \(recording.laps.map(lap))\
        <Notes>\(activity.header.title.singleLine)</Notes>
        \(creator)
        </Activity></Activities></TrainingCenterDatabase>

        """
    }

    private var sportName: String {
        switch activity.header.sport {
        case .cycling: "Biking"
        case .running: "Running"
        default: "Other"
        }
    }

    private var creator: Markup {
        """
        <Creator xsi:type="Device_t">\
        <Name>\(activity.header.creator)</Name>\
        <UnitId>0</UnitId>\
        <ProductID>0</ProductID>\
        <Version><VersionMajor>1</VersionMajor><VersionMinor>0</VersionMinor></Version>\
        </Creator>
        """
    }

    private func lap(_ rows: Range<Int>) -> Markup {
        let summary = summariser.summary(of: rows)
        let metres = summary.metres ?? statedMetres(sharedTo: rows)
        return """
            <Lap StartTime="\(activity.isoTime(at: rows.lowerBound))">\
            <TotalTimeSeconds>\(rows.count)</TotalTimeSeconds>\
            <DistanceMeters>\(Figure.decimal(metres, places: 2))</DistanceMeters>\
            <Calories>\(Int(rounding: summary.kilocalories ?? 0))</Calories>\
            <Intensity>Active</Intensity>\
            <TriggerMethod>Manual</TriggerMethod>\
            <Track>
            \(trackpoints(rows))</Track></Lap>

            """
    }

    /// TCX has totals only in its laps, so each gets its share by time of a distance that no row holds.
    private func statedMetres(sharedTo rows: Range<Int>) -> Double {
        let metres = activity.header.stated.metres ?? 0
        return metres * Double(rows.count) / Double(recording.count)
    }

    /// A pause starts a new track.
    private func trackpoints(_ rows: Range<Int>) -> [Markup] {
        var lines: [Markup] = []
        for row in rows {
            if row > rows.lowerBound, timerStarts.contains(row) {
                lines.append("</Track><Track>\n")
            }
            lines.append(trackpoint(at: row))
        }
        return lines
    }

    private func trackpoint(at row: Int) -> Markup {
        """
        <Trackpoint>\
        <Time>\(activity.isoTime(at: row))</Time>\
        \(position(at: row))\
        \(element("AltitudeMeters", recording.altitudeMetres(at: row)))\
        \(element("DistanceMeters", recording.metres(at: row)))\
        \(heartRate(at: row))\
        \(element("Cadence", recording.measurement(of: .cadence, at: row)))\
        <Extensions><x:TPX>\
        \(element("x:Speed", recording.metresPerSecond(at: row)))\
        \(element("x:Watts", recording.measurement(of: .power, at: row)))\
        </x:TPX></Extensions>\
        </Trackpoint>

        """
    }

    private func position(at row: Int) -> Markup? {
        guard let latitude = element("LatitudeDegrees", recording.latitudeDegrees(at: row)) else { return nil }
        guard let longitude = element("LongitudeDegrees", recording.longitudeDegrees(at: row)) else { return nil }
        return "<Position>\(latitude)\(longitude)</Position>"
    }

    /// The schema allows no heart rate of zero.
    private func heartRate(at row: Int) -> Markup? {
        guard let bpm = recording[.heartRate][row], bpm != 0 else { return nil }
        return "<HeartRateBpm><Value>\(bpm)</Value></HeartRateBpm>"
    }

    private func element(_ name: String, _ value: Double?) -> Markup? {
        guard let value else { return nil }
        return "<\(name)>\(value.losslessText)</\(name)>"
    }
}
