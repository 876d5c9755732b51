import Activities
import Testing
import TrainingStore

private func record(
    _ spans: Range<Int>..., watts: Int? = nil, beats: Int? = nil, speed: Int? = nil, origin: Origin = .imported
) -> Activity {
    let times = spans.flatMap(\.self)
    let samples = times.enumerated().map { row, time in
        Sample([
            .time: time - times[0], .power: watts, .heartRate: beats, .centimetres: speed.map { $0 * 100 * (row + 1) },
        ])
    }
    let header = ActivityHeader(
        id: "", title: "Ride", origin: origin, start: 1_780_000_000 + times[0], utcOffset: 0, ftp: nil,
        weightKilograms: nil)
    return Activity(header: header, recording: Recording(samples))
}

@Suite struct MergingTests {
    /// Each outcome is seconds, kJ, metres and heart rate, oldest first.
    static let cases: [(name: String, records: [Activity], outcome: [[Int]])] = [
        (
            "a ride during a pause", [record(0..<600, 9000..<9600, watts: 100), record(3000..<4000, watts: 250)],
            [[1200, 120, 0, 0], [1000, 250, 0, 0]]
        ),
        (
            "a battery that died", [record(0..<3000, beats: 140, speed: 8), record(0..<600, watts: 200, speed: 8)],
            [[3000, 121, 24_000, 140]]
        ),
        (
            "distance from the other", [record(0..<900, beats: 140, speed: 8), record(0..<900, watts: 200)],
            [[900, 180, 7200, 140]]
        ),
        ("a watch left running", [record(0..<600, watts: 200), record(0..<3000, beats: 140)], [[600, 120, 0, 140]]),
        (
            "a hub that stopped early",
            [record(0..<600, watts: 200, origin: .live), record(0..<2000, watts: 200, speed: 5)],
            [[600, 120, 3000, 0], [1400, 280, 7000, 0]]
        ),
        (
            "two rides under one watch",
            [
                record(0..<600, watts: 200, origin: .live), record(700..<1300, watts: 100, origin: .live),
                record(0..<1300, beats: 140),
            ], [[600, 120, 0, 140], [600, 60, 0, 140]]
        ),
    ]

    @Test(arguments: cases.indices, [false, true]) func noRidingIsLostOrCountedTwice(index: Int, isReversed: Bool)
        throws
    {
        let ((name, records, outcome), home) = try (Self.cases[index], Home())
        let person = try home.logbook().person.id
        // A live ride is there before any file of it can be.
        let order = isReversed && records[0].header.origin != .live ? records.reversed() : records
        for (count, var activity) in (order + order).enumerated() {
            activity.header.id = String(count)
            let filing = try home.store.file(PackedActivity(activity), for: person).filing
            #expect(count < order.count || filing == .duplicate, "\(name)")
        }
        let found = try home.store.activities(for: person).reversed().map(\.summary).map { summary in
            [summary.recordedSeconds]
                + [summary.kilojoules, summary.metres, summary.meanHeartRate].map { Int(rounding: $0 ?? 0) }
        }
        #expect(found == outcome, "\(name)")
    }
}
