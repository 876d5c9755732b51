import Activities
import Quantities
import Riding
import Sensors
import Testing
import Workouts

/// The ride's clock, and its place in the workout.
@Suite struct RideTests {
    private typealias Sent = Bench.Sent

    // MARK: The clock

    @Test func startsOnTheFirstStrokeAndPausesWithThePedals() {
        let bench = Bench(devices: ["bike": .ftms(watts: 0, rpm: 0)]).pass(5)
        #expect(bench.snapshot.state == .ready)

        bench.pedal(watts: 150, rpm: 90)
        #expect(bench.pass(10.5).snapshot.elapsedSeconds == 10)

        bench.pedal(watts: 0, rpm: 0)
        #expect(bench.pass(60).snapshot.pauseReason == .notPedalling)
        #expect(bench.writes.last?.hex == Sent.flatRoad)

        bench.pedal(watts: 150, rpm: 90)
        #expect(bench.pass(5).snapshot.state == .riding)
        #expect(bench.engine.ride?.recording.timerSpans.count == 2)
    }

    @Test func aPauseByHandHoldsWhileThePedalsTurn() {
        let bench = Bench().pass(5)
        bench.send(.pause)
        #expect(bench.pass(30).snapshot.elapsedSeconds == 4)

        bench.send(.resume)
        #expect(bench.pass(3).snapshot.elapsedSeconds == 7)
    }

    @Test func aComputerThatSleptHasPaused() {
        let bench = Bench().pass(5.5)
        bench.handle(.stalled(until: bench.engine.now.adding(seconds: 3600)))
        bench.pass(5)
        #expect(bench.snapshot.pauseReason == .interrupted)
        #expect(bench.recorded.count == 5)
    }

    @Test func fiveMinutesWithNoSignalPauseTheRide() {
        let bench = Bench().pass(5)
        bench.drop("bike")
        #expect(bench.pass(299).snapshot.state == .riding)
        #expect(bench.pass(2).snapshot.pauseReason == .noSignal)
    }

    // MARK: The workout

    @Test func opensControlInOrderAndFollowsEachStep() {
        let bench = Bench([steady(5, 0.5), steady(5, 1.2), Step(.freeRide, seconds: 5), steady(5, 0.8)]).pass(13)
        #expect(bench.writes.prefix(2).map(\.hex) == [Sent.requestControl, Sent.start])
        #expect(bench.writes.last?.hex == Sent.flatRoad)
        #expect(bench.pass(5).targets == [100, 240, 160])

        bench.pass(5)
        #expect(bench.snapshot.isWorkoutComplete)
        #expect(bench.snapshot.state == .riding)
    }

    @Test func identicalStepsAreToldApartAndASkipCanBeUndone() {
        let bench = Bench(Array(repeating: steady(60, 1), count: 3)).pass(20.5)
        bench.send(.skip)
        #expect(bench.snapshot.step?.index == 1)

        bench.send(.undo)
        #expect(bench.snapshot.step?.index == 0)
        #expect(bench.snapshot.step?.seconds == 40)

        bench.pass(50).send(.back)
        #expect(bench.snapshot.step?.index == 1)
        #expect(bench.snapshot.step?.seconds == 60)

        bench.send(.back)
        #expect(bench.snapshot.step?.index == 0)
    }

    @Test func aLengthenedRampNeverJumps() {
        let ramp = Step(.ramp, seconds: 60, target: Target(.ftp, 0.5, to: 1.1))
        let bench = Bench([ramp, steady(30, 1)]).pass(30.5)
        bench.send(.extend(step: nil))
        bench.send(.extend(step: 1))
        #expect(bench.snapshot.target == Watts(160))
        #expect(bench.snapshot.secondsLeft == 180)
        #expect(bench.pass(45).snapshot.target == Watts(190))
    }

    @Test func scalingChangesEveryTargetWithinItsLimits() {
        let bench = Bench([steady(60, 1), steady(60, 0.5)]).pass(2)
        bench.send(.scale(byPercent: 1))
        #expect(bench.snapshot.target == Watts(202))
        #expect(bench.snapshot.nextStep?.fromPower == Watts(101))

        bench.send(.scale(byPercent: .max))
        #expect(bench.snapshot.scalePercent == 150)
    }

    @Test(arguments: [(4.5, []), (5.5, ["Go"]), (7.5, ["Go"]), (8.5, [])] as [(Double, [String])])
    func aCueShowsAtItsTime(seconds: Double, cues: [String]) {
        let bench = Bench(cues: [Cue(at: 5, "Go", seconds: 3)])
        #expect(bench.pass(seconds).snapshot.cues == cues)
    }

    // MARK: FTP tests

    @Test(arguments: [(5, 90, 0), (300, 10, 0), (300, 90, 1)] as [(Double, Double, Int)])
    func onlyALongStopWellIntoItEndsTheTwentyMinuteTest(secondsRidden: Double, secondsStopped: Double, step: Int) {
        let test = WorkoutText("Test: 20min\n- 20m max\n- 5m 50%").workout
        let bench = Bench(plan: RidePlan(workout: test, ftp: Watts(200)))
        bench.pass(secondsRidden).pedal(watts: 0, rpm: 0)
        bench.pass(secondsStopped).pedal(watts: 200, rpm: 90)
        #expect(bench.pass(3).snapshot.step?.index == step)
    }

    @Test(arguments: [(2, 150, false), (3, 150, true), (3, 175, false)])
    func tenSecondsWellUnderTheTargetEndARampPastItsFirstSteps(stepsRidden: Int, watts: Int, isOver: Bool) {
        let climb = Array(repeating: Step(.work, seconds: 60, target: Target(.ftp, 1)), count: 5)
        let coolDown = Step(.coolDown, seconds: 60, target: Target(.ftp, 0.5))
        var test = Workout(name: "Ramp", blocks: (climb + [coolDown]).map(Block.step))
        test.test = .ramp
        let bench = Bench(plan: RidePlan(workout: test, ftp: Watts(200)), devices: ["bike": .ftms(watts: 200)])

        bench.pass(Double(stepsRidden) * 60 + 1).pedal(watts: watts, rpm: 90)
        #expect(!bench.pass(9).snapshot.isTestOver)
        #expect(bench.pass(3).snapshot.isTestOver == isOver)
    }
}
