import Physiology
import Quantities
import Testing
import Workouts

struct TimelineTests {
    private let ftp = Watts(200)

    @Test func repeatsAreUnrolledAndAnOpenStepTakesNoTime() throws {
        let timeline = try Timeline(Workout(typed: "- lap 50%\n\n2x\n- 1m 100%\n- 30s 50%"))
        #expect(timeline.entries.map(\.start) == [0, 0, 60, 90, 150])
        #expect(timeline.seconds == 180)
    }

    private static let powers: [(String, Int?)] = [
        ("- 1m ramp 50-100%", 150),
        ("- 1m 300w", 300),
        ("Fixed FTP: 300w\n- 1m 50%", 150),
        ("Written for FTP: 400w\n- 1m 300w", 150),
        ("- 1m slope 3%", nil),
        ("- 1m max", nil),
    ]

    @Test(arguments: powers)
    func aTargetBecomesWattsHalfWayThroughItsStep(text: String, watts: Int?) throws {
        let timeline = try Timeline(Workout(typed: text))
        #expect(timeline.power(of: timeline.entries[0].step, at: 0.5, ftp: ftp)?.value == watts)
    }

    @Test func aRampCrossesEachZoneOnItsWay() {
        #expect(Zone.crossed(from: 0.5, to: 1).map(\.zone) == [.recovery, .endurance, .tempo, .threshold])
    }

    private static let borders: [(Double, Zone)] = [
        (0.59, .recovery), (0.6, .endurance), (0.755, .tempo), (1.04, .threshold), (1.05, .vo2Max), (1.19, .anaerobic),
    ]

    @Test(arguments: borders)
    func aShareAtABorderFallsInOneZone(share: Double, zone: Zone) {
        #expect(Zone(shareOfFTP: share) == zone)
    }

    private static let testResults: [(FTPTest, Int, Int?)] = [
        (.ramp, 60, 300),
        (.ramp, 59, nil),
        (.twentyMinutes, 1200, 380),
        (.twentyMinutes, 1199, nil),
    ]

    @Test(arguments: testResults)
    func aTestTakesItsShareOfAnEffortAt400Watts(test: FTPTest, seconds: Int, ftp: Int?) {
        let power = PowerSeries([Int?](repeating: 400, count: seconds))
        #expect(test.ftp(from: power)?.value == ftp)
    }
}
