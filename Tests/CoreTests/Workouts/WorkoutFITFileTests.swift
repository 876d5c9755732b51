import TestSupport
import Testing
import Workouts

struct WorkoutFITFileTests {
    typealias StepFields = PlainFITWorkout.StepFields
    private typealias Value = PlainFITWorkout.Value

    private static func minute(target: UInt32, low: UInt32, high: UInt32, intensity: UInt32 = 0) -> StepFields {
        [
            .durationType: Value.endsByTime,
            .durationValue: 60_000,
            .targetType: target,
            .targetValue: 0,
            .targetLow: low,
            .targetHigh: high,
            .intensity: intensity,
        ]
    }

    private static func repeating(from first: UInt32, times: UInt32) -> StepFields {
        [.durationType: Value.repeatsSteps, .durationValue: first, .targetType: Value.openTarget, .targetValue: times]
    }

    private static let warmUp = minute(target: Value.powerTarget, low: 50, high: 50, intensity: Value.warmUp)
    /// Watts are written with 1000 added.
    private static let at300Watts = minute(target: Value.powerTarget, low: 1300, high: 1300)
    private static let recovery = minute(target: Value.powerTarget, low: 52, high: 53, intensity: Value.recovery)
    private static let untilButton: StepFields = [
        .durationType: Value.endsOnButton, .targetType: Value.openTarget, .intensity: Value.active,
    ]
    private static let steps = [warmUp, at300Watts, recovery, repeating(from: 1, times: 3), untilButton]
    private static let stepsAsText = "- 1m 50% warmup\n\n3x\n- 1m 300w\n- 1m 52.5%\n\n- lap freeride"

    private func read(_ steps: [StepFields], sport: UInt8 = Value.cycling) throws -> WorkoutFile {
        try WorkoutFile.read(PlainFITWorkout.file(steps: steps, sport: sport), fileName: "a.fit")
    }

    @Test func stepsAndRepeatsAreRead() throws {
        let file = try read(Self.steps)
        #expect(try file.workout.blocks == Workout(typed: Self.stepsAsText).blocks)
        #expect(file.warnings == [])
    }

    @Test func stepsAndRepeatsAreWritten() throws {
        let file = try Workout(typed: Self.stepsAsText).written(as: "fit")
        #expect(PlainFITWorkout.steps(in: file.bytes) == Self.steps)
        #expect(PlainFITWorkout.checksum(of: file.bytes) == 0)
        #expect(file.losses == [])
    }

    @Test func aCadenceTargetIsRead() throws {
        let file = try read([Self.minute(target: Value.cadenceTarget, low: 85, high: 95)])
        #expect(file.workout.blocks.steps == [Step(.freeRide, seconds: 60, cadence: 85...95)])
    }

    @Test(arguments: [(UInt32(230), UInt32(250), Target(.bpm, 140)), (70, 80, Target(.maximumHeartRate, 0.75))])
    func aHeartRateIsHeldAtItsMiddle(low: UInt32, high: UInt32, target: Target) throws {
        let file = try read([Self.minute(target: Value.heartRateTarget, low: low, high: high)])
        #expect(file.workout.blocks.steps == [Step(.steady, seconds: 60, target: target)])
        #expect(file.warnings == [])
    }

    @Test func aStepByDistanceEndsOnItsMetres() throws {
        let file = try read([[.durationType: Value.endsByDistance, .durationValue: 100_000]])
        #expect(file.workout.blocks.steps.map(\.goal) == [Goal(1000, .metres)])
        #expect(file.warnings == [])
    }

    private static let faultySteps = [
        repeating(from: 5, times: 2),
        repeating(from: 0, times: 10_001),
        minute(target: Value.powerTarget, low: 5001, high: 5001),
    ]

    @Test(arguments: faultySteps)
    func aFaultyStepIsRefusedByItsNumber(step: StepFields) throws {
        let reason = try #require(refusal { try read([Self.warmUp, step]) })
        #expect(reason.hasPrefix("Step 2:"))
    }

    @Test func aRunIsRefused() {
        let reason = refusal { try read(Self.steps, sport: Value.running) }
        #expect(reason == "It is a workout for another sport. paincave guides cycling, rowing and skiing.")
    }

    @Test func aRampIsWrittenAsStairsAtTheirMiddles() throws {
        let file = try Workout(typed: "- 1m ramp 40-80%").written(as: "fit")
        let stairs = PlainFITWorkout.steps(in: file.bytes)
        #expect(stairs.map { $0[.targetLow] } == [50, 70])
        #expect(stairs.map { $0[.durationValue] } == [30_000, 30_000])
        #expect(file.losses == ["Ramps are written as stairs of up to ten steps."])
    }
}
