import Activities
@_spi(Storage) import Logbook
import Quantities
import Testing
import TrainingStore

/// One device's record of the seconds in `spans`.
private func record(
    _ spans: Range<Int>...,
    watts: Int? = nil,
    beats: Int? = nil,
    metresPerSecond: Int? = nil,
    origin: Origin = .imported
) -> Activity {
    let times = Array(spans.joined())
    let samples = times.enumerated().map { row, time in
        let centimetres = metresPerSecond.map { $0 * 100 * (row + 1) }
        return Sample([.time: time - times[0], .power: watts, .heartRate: beats, .centimetres: centimetres])
    }
    return Activity(header: .ride(origin: origin, start: 1_780_000_000 + times[0]), recording: Recording(samples))
}

@Suite struct MergingTests {
    struct Totals: Equatable {
        let seconds: Int
        let kilojoules: Int
        var metres = 0
        var beats = 0
    }

    struct Case: CustomTestStringConvertible {
        let testDescription: String
        let records: [Activity]
        /// Oldest first.
        let rides: [Totals]
    }

    static let cases = [
        Case(
            testDescription: "a ride during a pause",
            records: [record(0..<600, 9000..<9600, watts: 100), record(3000..<4000, watts: 250)],
            rides: [Totals(seconds: 1200, kilojoules: 120), Totals(seconds: 1000, kilojoules: 250)]
        ),
        Case(
            testDescription: "a battery that died",
            records: [
                record(0..<3000, beats: 140, metresPerSecond: 8), record(0..<600, watts: 200, metresPerSecond: 8),
            ],
            rides: [Totals(seconds: 3000, kilojoules: 121, metres: 24_000, beats: 140)]
        ),
        Case(
            testDescription: "distance from the other",
            records: [record(0..<900, beats: 140, metresPerSecond: 8), record(0..<900, watts: 200)],
            rides: [Totals(seconds: 900, kilojoules: 180, metres: 7200, beats: 140)]
        ),
        Case(
            testDescription: "a watch left running",
            records: [record(0..<600, watts: 200), record(0..<3000, beats: 140)],
            rides: [Totals(seconds: 600, kilojoules: 120, beats: 140)]
        ),
        Case(
            testDescription: "a hub that stopped early",
            records: [record(0..<600, watts: 200, origin: .live), record(0..<2000, watts: 200, metresPerSecond: 5)],
            rides: [
                Totals(seconds: 600, kilojoules: 120, metres: 3000),
                Totals(seconds: 1400, kilojoules: 280, metres: 7000),
            ]
        ),
        Case(
            testDescription: "two rides under one watch",
            records: [
                record(0..<600, watts: 200, origin: .live),
                record(700..<1300, watts: 100, origin: .live),
                record(0..<1300, beats: 140),
            ],
            rides: [
                Totals(seconds: 600, kilojoules: 120, beats: 140), Totals(seconds: 600, kilojoules: 60, beats: 140),
            ]
        ),
    ]

    @Test(arguments: cases, [false, true])
    func noRidingIsLostOrCountedTwice(_ example: Case, isReversed: Bool) throws {
        let home = try Home()
        let logbook = try home.logbook()
        var records = example.records
        // A live ride is there before any file of it can be.
        if isReversed, records[0].header.origin != .live {
            records.reverse()
        }
        for record in records {
            _ = try file(record, in: logbook)
        }
        for record in records {
            #expect(try file(record, in: logbook) == .duplicate)
        }
        let rides = try logbook.history.activities().reversed()
        #expect(rides.map { totals(of: $0.summary) } == example.rides)
    }

    private func file(_ record: Activity, in logbook: Logbook) throws -> ActivityFiling.Outcome {
        var activity = record
        activity.header.id = .random()
        return try logbook.write { try ActivityFiling(into: $0).add(PackedActivity(activity)).outcome }
    }

    private func totals(of summary: Summary) -> Totals {
        Totals(
            seconds: summary.recordedSeconds,
            kilojoules: Int(rounding: summary.kilojoules ?? 0),
            metres: Int(rounding: summary.metres ?? 0),
            beats: Int(rounding: summary.meanHeartRate ?? 0)
        )
    }
}
