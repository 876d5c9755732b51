import Quantities
import Riding
import Testing
import Workouts

@Suite struct RideFiguresTests {
    @Test(arguments: [(0, []), (1, [1, 1]), (4, [1, 2]), (7, [1]), (8, [2, 1]), (13, [2, 3]), (15, [])])
    func aStepKnowsItsSetAndRep(step: Int, numbers: [Int]) {
        let text = "- 5m 50%\n\n2x\n  3x\n    - 1m 90%\n    - 1m 110%\n- 3m 50%\n\n- 5m 50%"
        #expect(WorkoutText(text).workout.blocks.rounds(atStep: step).map(\.number) == numbers)
    }

    @Test func aLapStartsANewAverageAndStaysInItsStep() throws {
        let bench = Bench().pass(10)
        bench.pedal(watts: 250, rpm: 90)
        bench.pass(2).send(.lap)
        let snapshot = bench.pass(10).snapshot
        #expect(snapshot.lapMeanPower == 250)
        #expect(snapshot.step?.index == 0)
        #expect(try #require(snapshot.meanPower) < 220)
        #expect(bench.engine.ride?.recording.laps.count == 2)
    }

    @Test func theReserveDrainsAboveThresholdAndFillsInAPause() throws {
        let bench = Bench(devices: ["bike": .ftms(watts: 400)]).pass(31)
        let drained = try #require(bench.snapshot.wPrimeJoules)
        #expect(abs(drained - 14_000) < 500)
        bench.send(.pause)
        #expect(try #require(bench.pass(30).snapshot.wPrimeJoules) > drained + 1000)
    }

    @Test func whatCanBeUndoneIsNamed() {
        let bench = Bench([steady(60, 1), steady(60, 0.5)]).pass(2)
        bench.send(.skip)
        #expect(bench.snapshot.changeToUndo == .skip)
        bench.send(.extend(step: nil))
        #expect(bench.snapshot.changeToUndo == .addedMinute)
    }

    @Test(arguments: [(FTPTest.ramp, 320), (.twentyMinutes, 253)])
    func aTestHasAnEffortToBeatOnceThereIsAnFTP(test: FTPTest, watts: Int) {
        var workout = Workout(name: "Test", blocks: [.step(steady(60, 1))])
        workout.test = test
        var plan = RidePlan(workout: workout, ftp: Watts(240))
        #expect(plan.effortToBeat?.watts == Watts(watts))
        plan.isFTPAssumed = true
        #expect(plan.effortToBeat == nil)
    }
}
