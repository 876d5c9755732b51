import Activities
import Planning
import Quantities
import Testing
import Workouts

@Suite struct FTPTestResultTests {
    /// The effort is ridden at 300 W. A dropout or a pause begins at second 500.
    struct Effort {
        var seconds = 1200
        var dropoutSeconds = 0
        var pauseSeconds = 0
        let result: FTPTestResult

        var recording: Recording {
            let dropout = 500..<(500 + dropoutSeconds)
            let samples = (0..<seconds).map { second in
                let time = second < 500 ? second : second + pauseSeconds
                let watts = dropout.contains(second) ? nil : 300
                return Sample([.time: time, .power: watts, .step: 0])
            }
            return Recording(samples)
        }
    }

    @Test(arguments: [
        Effort(result: .ftp(Watts(285))),
        Effort(dropoutSeconds: 5, result: .ftp(Watts(285))),
        Effort(dropoutSeconds: 30, result: .ftp(Watts(279))),
        Effort(pauseSeconds: 12, result: .ftp(Watts(282))),
        Effort(pauseSeconds: 300, result: .ftp(Watts(214))),
        Effort(dropoutSeconds: 200, result: .tooShort(.twentyMinutes)),
        Effort(seconds: 1000, pauseSeconds: 300, result: .tooShort(.twentyMinutes)),
    ])
    func twentyMinutesCountADropoutAndAPauseAsNoPower(_ effort: Effort) {
        let workout = WorkoutText("Test: 20min\n- 20m max").workout
        #expect(FTPTestResult(recording: effort.recording, workout: workout) == effort.result)
    }
}
