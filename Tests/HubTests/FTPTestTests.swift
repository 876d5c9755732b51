import Activities
import Logbook
import Quantities
import Testing
import Workouts

/// Each case is the seconds of the effort that were ridden at 300 W, a dropout and a pause in its middle, and the FTP.
@Test(
    arguments: [
        (1200, 0, 0, 285), (1200, 30, 0, 285), (1200, 0, 12, 282), (1200, 0, 300, 214), (1200, 200, 0, nil),
        (1000, 0, 300, nil),
    ] as [(Int, Int, Int, Int?)])
func twentyMinutesOutlastAShortDropoutAndCountAPauseAsRest(seconds: Int, dropout: Int, pause: Int, ftp: Int?) throws {
    let samples = (0..<seconds).map { second in
        Sample([
            .time: second + (second >= 500 ? pause : 0), .power: 500..<500 + dropout ~= second ? nil : 300, .step: 0,
        ])
    }
    let header = ActivityHeader(
        id: "", title: "", origin: .live, start: 0, utcOffset: 0, ftp: nil, weightKilograms: nil)
    let result = try #require(
        Logbook.testResult(
            of: Activity(header: header, recording: Recording(samples)),
            workout: WorkoutText("Test: 20min\n- 20m max").workout))
    #expect((try? result.get())?.value == ftp)
}
