import Quantities
import Testing
import Workouts

@Suite struct HeartRateStepTests {
    private static let lines: [(String, Target)] = [
        ("140bpm", Target(.bpm, 140)),
        ("130 - 140 BPM 90rpm", Target(.bpm, 135)),
        ("ramp 110-140bpm", Target(.bpm, 110, to: 140)),
        ("85% LTHR", Target(.thresholdHeartRate, 0.85)),
        ("80-90%lthr keep it smooth", Target(.thresholdHeartRate, 0.85)),
        ("85% of threshold heart rate", Target(.thresholdHeartRate, 0.85)),
        ("75% HR", Target(.maximumHeartRate, 0.75)),
        ("75% of max HR warmup", Target(.maximumHeartRate, 0.75)),
        ("Z2 HR", Target(.maximumHeartRate, 0.65)),
        ("75% FTP, keep your HR low", Target(.ftp, 0.75)),
    ]

    @Test(arguments: lines)
    func aTypedHeartRateIsReadAndWrittenBack(typed: String, target: Target) {
        let workout = WorkoutText("- 10m \(typed)").workout
        #expect(workout.blocks.steps.map(\.target) == [target])
        #expect(workout.blocks.steps.map(\.seconds) == [600])
        #expect(WorkoutText(workout.text).workout.blocks == workout.blocks)
    }

    @Test(arguments: [
        ("fit", [Target(.bpm, 140), Target(.maximumHeartRate, 0.89)]),
        ("zwo", [Target(.ftp, 0.76), Target(.ftp, 1)]),
        ("mrc", [Target(.ftp, 0.76), Target(.ftp, 1)]),
    ])
    func aFileHoldsWhatItCanAndSaysSo(ending: String, targets: [Target]) throws {
        let workout = WorkoutText("- 10m 140bpm\n- 5m 100% LTHR").workout
        let format = try #require(WorkoutFormat.all.first { $0.ending == ending })
        let file = format.file(of: workout, ftp: Watts(200))
        let read = try WorkoutFile.read(file.bytes, fileName: "a.\(ending)").workout
        #expect(read.blocks.steps.map(\.target) == targets)
        #expect(file.losses.count == 1)
    }
}
