import Activities
import Archives
import Exchange
import Foundation
import Logbook
import Quantities
import TestSupport

/// One device's record of some seconds, counted from 1 June 2026 at 10:00 UTC.
struct MadeRecord {
    static let epoch = 1_780_308_000
    static let day = Day(unixTime: epoch, utcOffset: 0)

    var activity: Activity

    init(
        _ spans: Range<Int>...,
        watts: Int? = nil,
        beats: Int? = nil,
        metresPerSecond: Int? = nil,
        origin: Origin = .imported
    ) {
        let times = Array(spans.joined())
        let samples = times.enumerated().map { row, time in
            let centimetres = metresPerSecond.map { $0 * 100 * (row + 1) }
            return Sample([.time: time - times[0], .power: watts, .heartRate: beats, .centimetres: centimetres])
        }
        let header = ActivityHeader.ride(origin: origin, start: Self.epoch + times[0])
        activity = Activity(header: header, recording: Recording(samples))
    }

    /// With another reading for each second.
    func with(_ channel: Channel, _ reading: (Int) -> Int) -> MadeRecord {
        var changed = self
        changed.activity.recording[channel] = Column(activity.recording.rows.map { Optional(reading($0)) })
        return changed
    }

    var fit: [UInt8] { activity.fitFile }
}

extension Logbook {
    /// As one import of those files.
    @discardableResult
    func importFiles(named files: [(name: String, bytes: [UInt8])], amongOthers: Bool = false) throws -> ImportRun {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }

        let inputs = try files.map { name, bytes in
            let path = "\(folder.path)/\(UUID())"
            try Data(bytes).write(to: URL(filePath: path))
            return InputFile(path: path, label: name, archiver: LibArchive())
        }
        var command = ImportFiles(inputs)
        command.areAmongOthers = amongOthers
        return importFiles(command)
    }

    /// By itself, as a FIT file.
    @discardableResult
    func importFile(_ record: MadeRecord) throws -> ImportRun {
        try importFiles(named: [("ride.fit", record.fit)])
    }

    @discardableResult
    func importArchive(of record: MadeRecord) throws -> ImportRun {
        try importFiles(named: [("archive.zip", MadeFiles.zip(["ride.fit": record.fit]))])
    }

    /// Of each activity, oldest first.
    func totals() throws -> [Totals] {
        try history.activities().reversed().map { Totals($0.summary) }
    }
}

struct Totals: Hashable {
    let seconds: Int
    var watts = 0
    var beats = 0
    var metres = 0
}

extension Totals {
    init(_ summary: Summary) {
        self.init(
            seconds: summary.recordedSeconds,
            watts: Int(rounding: summary.meanPower ?? 0),
            beats: Int(rounding: summary.meanHeartRate ?? 0),
            metres: Int(rounding: summary.metres ?? 0)
        )
    }
}
