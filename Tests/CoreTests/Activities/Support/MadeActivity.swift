import Activities
import FITCodec
import Quantities
import Testing

/// Activities of our own making, and the way to and from their files.
enum MadeActivity {
    /// 2024-01-01T00:00:00Z.
    static let start = RawFIT.unixStart

    static func of(_ samples: [Sample], origin: Origin = .imported, start: Int = start) -> Activity {
        let header = ActivityHeader(
            id: "made",
            title: "Ride",
            origin: origin,
            start: start,
            utcOffset: 3600,
            ftp: nil,
            weightKilograms: nil
        )
        return Activity(header: header, recording: Recording(samples))
    }

    /// One channel's values, a second apart.
    static func of(_ channel: Channel, _ values: [Int?]) -> Activity {
        let samples = values.enumerated().map { time, value in Sample([.time: time, channel: value]) }
        return of(samples)
    }

    /// The same readings in each of those seconds after `start`. `speed` is in metres a second, and gives distance.
    static func steady(
        _ spans: Range<Int>...,
        watts: Int? = nil,
        bpm: Int? = nil,
        speed: Int? = nil,
        origin: Origin = .imported
    ) -> Activity {
        let times = Array(spans.joined())
        let samples = times.enumerated().map { row, time in
            let centimetres = speed.map { $0 * 100 * (row + 1) }
            return Sample([.time: time - times[0], .power: watts, .heartRate: bpm, .centimetres: centimetres])
        }
        return of(samples, origin: origin, start: start + times[0])
    }

    /// Two laps of two seconds, with a pause of eight seconds inside the second, and one dropout of everything.
    static var short: Activity {
        var first = Sample([.time: 0, .lap: 0, .power: 100, .cadence: 80, .heartRate: 120, .centimetres: 850])
        first.values[.millimetresPerSecond] = 8500
        first.values[.latitude] = 1 << 29
        first.values[.longitude] = -(1 << 28)
        first.values[.altitude] = -11
        first.beatIntervals = [501, 502, 503, 504, 505, 506]
        return of([
            first,
            Sample([.time: 1, .lap: 0, .power: 200, .cadence: 90, .heartRate: 130, .centimetres: 1700]),
            Sample([.time: 2, .lap: 1]),
            Sample([.time: 11, .lap: 1, .power: 300, .cadence: 0, .heartRate: 140, .centimetres: 3400]),
        ])
    }

    static func write(_ activity: Activity, as ending: String) throws -> [UInt8] {
        let format = try #require(ActivityFormat.written.first { $0.ending == ending })
        return format.write(activity)
    }

    /// By the reader that the name's ending calls for.
    static func read(_ bytes: [UInt8], named name: String) throws -> ActivityFile {
        let file: ActivityFile?
        if name.hasSuffix("fit") {
            file = FITFile(bytes).map(ActivityFile.init)
        } else if name.hasSuffix("csv") {
            file = try ActivityFile(csv: String(decoding: bytes, as: UTF8.self))
        } else {
            file = try ActivityFile.all(inXML: bytes).first
        }
        guard let file else { throw Problem("Not of that format") }
        return file
    }
}

extension Activity {
    func values(of channel: Channel) -> [Int?] { Array(recording[channel]) }
}
