import Activities
import FITCodec
import Quantities
import Strength
import TextFormats

/// The files from which a history is made.
enum HistoryTargets {
    static func fit(_ bytes: [UInt8]) throws {
        guard let file = FITFile(bytes.withSoundFITChecksum) else { return }
        try use(ActivityFile(file))
    }

    static func xml(_ bytes: [UInt8]) throws {
        for file in try ActivityFile.all(inXML: bytes) {
            try use(file)
        }
    }

    static func csv(_ bytes: [UInt8]) throws {
        guard let file = try ActivityFile(csv: bytes.text) else { return }
        try use(file)
    }

    static func activityList(_ bytes: [UInt8]) {
        _ = ActivityList(csv: bytes.text).withoutFiles.first?.summary
    }

    static func healthExport(_ bytes: [UInt8]) {
        let export = HealthExport()
        _ = XMLStream(export, reading: bytes)
        export.finish()
        for workout in export.workouts.prefix(2) {
            let activity = workout.activity(heartRates: export.heartRates)
            _ = activity?.summary
        }
    }

    static func strengthLog(_ bytes: [UInt8]) throws {
        let log = try StrengthLog(text: bytes.text)
        _ = StrengthLog.csv(of: log.sets, catalogue: .english)
    }

    static func storedSamples(_ bytes: [UInt8]) throws {
        _ = try Recording(encoded: bytes).samples
    }

    private static func use(_ file: ActivityFile) throws {
        var activity = try file.activity()
        activity.header.ftp = Watts(250)

        var overlapping = activity
        overlapping.header.start += activity.recording.count / 3
        _ = activity.disagrees(with: overlapping)
        _ = activity.merging(overlapping)

        _ = activity.header.localStart.day.text
        _ = activity.figures
        for format in ActivityFormat.written {
            _ = format.write(activity)
        }
    }
}
