import Activities
import Quantities
import Riding
import Sensors
import Testing
import Workouts

@Suite struct RideTests {
    @Test func startsOnTheFirstStrokeAndPausesWithThePedals() {
        let bench = Bench(devices: ["bike": .ftms(watts: 0, rpm: 0)]).pass(5)
        #expect(bench.snapshot.state == .ready)
        bench.pedal(watts: 150, rpm: 90)
        #expect(bench.pass(10.5).snapshot.elapsedSeconds == 10)
        bench.pedal(watts: 0, rpm: 0)
        #expect(bench.pass(60).snapshot.pauseReason == .notPedalling)
        #expect(bench.writes.last?.hex == flatRoad)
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

    @Test func opensControlInOrderAndFollowsEachStep() {
        let bench = Bench([steady(5, 0.5), steady(5, 1.2), Step(.freeRide, seconds: 5), steady(5, 0.8)]).pass(13)
        #expect(bench.writes.prefix(2).map(\.hex) == ["00", "07"])
        #expect(bench.writes.last?.hex == flatRoad)
        #expect(bench.pass(5).targets == [100, 240, 160])
        #expect(bench.pass(5).snapshot.isWorkoutComplete && bench.snapshot.state == .riding)
    }

    @Test func identicalStepsAreToldApartAndASkipCanBeUndone() {
        let bench = Bench(Array(repeating: steady(60, 1), count: 3)).pass(20.5)
        bench.send(.skip)
        #expect(bench.snapshot.step?.index == 1)
        bench.send(.undo)
        #expect(bench.snapshot.step?.index == 0 && bench.snapshot.step?.seconds == 40)
        bench.pass(50).send(.back)
        #expect(bench.snapshot.step?.index == 1 && bench.snapshot.step?.seconds == 60)
        bench.send(.back)
        #expect(bench.snapshot.step?.index == 0)
    }

    @Test func aLengthenedRampNeverJumps() {
        let bench = Bench([Step(.ramp, seconds: 60, target: Target(.ftp, 0.5, to: 1.1)), steady(30, 1)]).pass(30.5)
        bench.send(.extend(step: nil))
        bench.send(.extend(step: 1))
        #expect(bench.snapshot.target == Watts(160) && bench.snapshot.secondsLeft == 180)
        #expect(bench.pass(45).snapshot.target == Watts(190))
    }

    @Test func scalingChangesEveryTargetWithinItsLimits() {
        let bench = Bench([steady(60, 1), steady(60, 0.5)]).pass(2)
        bench.send(.scale(byPercent: 1))
        #expect(bench.snapshot.target == Watts(202) && bench.snapshot.nextStep?.fromPower == Watts(101))
        bench.send(.scale(byPercent: .max))
        #expect(bench.snapshot.scalePercent == 150)
    }

    @Test func aCueShowsAtItsTime() {
        let bench = Bench(cues: [Cue(at: 5, "Go", seconds: 3)])
        #expect([4.5, 1, 2, 1].map { bench.pass($0).snapshot.cues } == [[], ["Go"], ["Go"], []])
    }

    @Test func aSilentSensorIsADashWithinThreeSecondsAndNeverAZero() {
        let bench = Bench().pass(5.1)
        bench.devices["bike"]?.packets = [:]
        #expect(bench.pass(3).snapshot.values[.power] == nil)
        #expect(bench.pass(10).snapshot.state == .riding)
        #expect(Set(bench.powers) == [150, nil])
    }

    @Test func controlAndTargetComeBackAfterADroppedLink() {
        let bench = Bench().pass(5)
        bench.drop("bike")
        let before = bench.pass(5).writes.count
        bench.connect("bike", .ftms())
        #expect(bench.pass(1).writes[before...].map(\.hex) == ["00", "07", "05c800"])
        #expect(bench.engine.ride?.recording.timerSpans.count == 1)
    }

    @Test(arguments: [(5.0, 90.0, 0), (300, 10, 0), (300, 90, 1)])
    func onlyALongStopWellIntoItEndsTheTwentyMinuteTest(after: Double, stop: Double, step: Int) {
        let bench = Bench()
        bench.engine.open(RidePlan(workout: WorkoutText("Test: 20min\n- 20m max\n- 5m 50%").workout, ftp: Watts(200)))
        bench.pass(after).pedal(watts: 0, rpm: 0)
        bench.pass(stop).pedal(watts: 200, rpm: 90)
        #expect(bench.pass(3).snapshot.step?.index == step)
    }

    @Test func aShortDropoutLosesNoDistance() throws {
        let bench = Bench().pass(20)
        bench.drop("bike")
        bench.pass(4).connect("bike", .ftms())
        let snapshot = bench.pass(10).snapshot
        #expect(try abs(#require(snapshot.metres) - Double(snapshot.elapsedSeconds) * 30 / 3.6) < 1)
    }

    @Test func aDropoutLeavesEnergyEqualToWorkAndGivesNoCadenceAdvice() throws {
        let bench = Bench().pass(20)
        bench.drop("bike")
        #expect(bench.pass(12).snapshot.suggestedCadence == nil)
        bench.connect("bike", .ftms())
        let recording = try #require(bench.pass(10).engine.ride).recording
        let summary = Summariser(recording, ftp: nil).summary(of: 0..<recording.count)
        #expect(try abs(#require(summary.kilocalories) - #require(summary.kilojoules)) < 0.001)
    }

    @Test func aComputerThatSleptHasPaused() {
        let bench = Bench().pass(5.5)
        bench.handle(.stalled(until: bench.engine.now.adding(seconds: 3600)))
        #expect(bench.pass(5).snapshot.pauseReason == .interrupted && bench.recorded.count == 5)
    }

    @Test func aLoneImpossibleReadingReachesNoSample() {
        let bench = Bench().pass(3)
        for hex in ["4400b80bb400b80b", "4400b80bb400d007"] { bench.pass(2).packet("bike", "2AD2", hex) }
        #expect(Set(bench.pass(2).powers) == [150])
        bench.pedal(watts: 1400, rpm: 120)
        #expect(bench.pass(3).powers.last == 1400)
    }

    @Test func theNextSourceTakesOverAndTheRiderCanChoose() {
        let bench = Bench(devices: ["bike": .ftms(), "meter": .sensor("2A63", "0000a000")]).pass(2)
        #expect(bench.snapshot.values[.power] == 160)
        bench.send(.prefer(.power, source: SourceID(device: "bike", sensor: "FTMS")))
        #expect(bench.snapshot.values[.power] == 150)
        bench.devices["bike"]?.packets = [:]
        #expect(bench.pass(3).snapshot.values[.power] == 160)
    }

    @Test func aSpeedSensorAndACurveGiveMarkedPower() throws {
        let curve = try TrainerCurve(wattsAt20: 100, wattsAt40: 400)
        let bench = Bench(
            kit: Kit(equipment: Equipment(wheelMillimetres: 2000), curve: curve),
            devices: ["wheel": .init(characteristics: ["2A5B"])])
        // Five turns of 2 m in 0.9 s is 40 km/h.
        for step in 0..<6 {
            bench.pass(0.9).packet(
                "wheel", "2A5B",
                ([1] + UInt32(step * 5).littleEndianBytes + UInt16(rounding: Double(step) * 921.6).littleEndianBytes)
                    .hex)
        }
        #expect(bench.snapshot.isPowerEstimated && abs((bench.snapshot.values[.power] ?? 0) - 400) <= 1)
    }

    @Test(arguments: 0..<25 as Range<UInt64>)
    func anyOrderOfEventsKeepsEverySampleReplaysExactlyAndLetsGo(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let bench = Bench([
            steady(9, 0.5), Step(.ramp, seconds: 20.5, target: Target(.ftp, 0.5, to: 1.5)),
            Step(.maxEffort, seconds: 6), steady(90, 1),
        ])
        let commands: [RideCommand] = [
            .pause, .resume, .resume, .skip, .back, .undo, .extend(step: nil), .scale(byPercent: 7), .mode(.resistance),
            .mode(.erg), .adjust(by: 3),
        ]
        for _ in 0..<50 {
            switch Int.random(in: 0..<10, using: &random) {
            case 0: bench.drop("bike")
            case 1, 2: bench.connect("bike", .ftms())
            case 3: bench.pedal(watts: 0, rpm: 0)
            case 4, 5:
                bench.pedal(watts: .random(in: 1...900, using: &random), rpm: .random(in: 20...120, using: &random))
            default: bench.send(commands.randomElement(using: &random) ?? .pause)
            }
            bench.pass(.random(in: 0...3, using: &random))
        }
        if bench.devices.isEmpty { bench.connect("bike", .ftms()) }
        bench.send(.finish)
        let capture = try Capture(text: bench.takeCapture())
        #expect(bench.ended?.recording.samples == bench.recorded)
        #expect(bench.pass(3).writes.last?.hex == flatRoad)

        var replay = RideEngine()
        try replay.open(#require(capture.plan))
        let effects = capture.script(from: .zero).flatMap { replay.handle($0.event, at: $0.at) }
        #expect(effects.compactMap { if case .recorded(let sample) = $0 { sample } else { nil } } == bench.recorded)
    }
}
