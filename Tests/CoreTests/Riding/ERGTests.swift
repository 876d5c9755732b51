import Quantities
import Riding
import Sensors
import Simulator
import Testing
import Workouts

@Suite struct ERGTests {
    private typealias Packet = Bench.Packet
    private typealias Sent = Bench.Sent

    @Test(arguments: [2.0, 1.0], [0.0, 0.03])
    func powerMatchSettlesWithinTwoPercentInFifteenSecondsAndStays(lagSeconds: Double, noise: Double) throws {
        let trainerError = 1.08
        var bike = SimulatedBike(rider: SimulatedRider(ftp: Watts(200)))
        bike.trainerReadsHighBy = trainerError
        bike.rider.lagSeconds = lagSeconds
        bike.rider.noise = noise
        let bench = Bench([steady(120, 1.25), steady(60, 0.7)], devices: [:])
        bench.simulate(bike, connecting: [SimulatedBike.trainer, SimulatedBike.meter])

        /// Of what the meter reads, without its noise.
        func error(from target: Double) throws -> Double {
            let asked = try #require(bench.simulator?.target)
            return abs(Double(asked) / trainerError / target - 1)
        }

        bench.pass(15)
        if noise == 0 {
            let recorded = try #require(bench.recorded.last?.values[.power])
            #expect(abs(recorded - 250) < 5)
        }
        for second in 16...115 {
            bench.pass(1)
            #expect(try error(from: 250) < 0.02, "after \(second) s")
        }
        bench.pass(7)
        #expect(try error(from: 140) < 0.02)
    }

    @Test func letsGoWhenCadenceCollapsesAndEasesBackIn() {
        let bench = Bench([steady(600, 1.5)]).pass(5)
        bench.pedal(watts: 300, rpm: 38)
        bench.pass(4)
        #expect(bench.snapshot.trainer?.hasLetGo == true)
        #expect(bench.writes.last?.hex == Sent.flatRoad)

        bench.pedal(watts: 120, rpm: 80)
        #expect(bench.pass(9.5).targets == [300, 100, 133, 167, 200, 233, 267, 300])
    }

    @Test(arguments: [(38, false), (33, true)])
    func aStepThatAsksForAGrindLetsGoOnlyWellBelowIt(rpm: Int, hasLetGo: Bool) {
        let grind = Step(.steady, seconds: 600, target: Target(.ftp, 1), cadence: 50...55)
        let bench = Bench([grind], devices: ["bike": .ftms(watts: 200, rpm: rpm)]).pass(10)
        #expect(bench.snapshot.trainer?.hasLetGo == hasLetGo)
    }

    @Test func easesInAfterAPause() {
        let bench = Bench().pass(5)
        bench.send(.pause)
        bench.pass(5).send(.resume)
        #expect(bench.pass(8).targets == [200, 100, 117, 133, 150, 167, 183, 200])
    }

    @Test func theRiderCanSwitchBetweenModes() {
        let bench = Bench().pass(2)
        func lastWrite(after command: RideCommand) -> String? {
            bench.send(command)
            return bench.pass(1).writes.last?.hex
        }

        let twoPercentGrade = "110000c8002833"
        #expect(lastWrite(after: .mode(.resistance)) == Sent.usualResistance)
        #expect(lastWrite(after: .mode(.slope)) == Sent.flatRoad)
        #expect(lastWrite(after: .adjust(by: 4)) == twoPercentGrade)
        #expect(lastWrite(after: .mode(.erg)) == Sent.hold200Watts)
    }

    @Test func targetsStayInsideTheTrainersRange() {
        var trainer = Bench.Device.ftms()
        trainer.constants[.powerLimits] = "320020030100"
        let bench = Bench([steady(3, 0.1), steady(3, 6)], devices: ["bike": trainer]).pass(6)
        #expect(bench.targets == [50, 800])
    }

    @Test func aSpinDownIsWalkedThrough() {
        let withSpinDown = "865000000ce00000"
        let speedUpTo36KilometresAnHour = Packet.hex("801301100eac0d")
        var trainer = Bench.Device.ftms(watts: 0, rpm: 0)
        trainer.constants[.ftmsFeatures] = withSpinDown
        trainer.answer = { command in
            command[0] == Bench.Opcode.spinDown ? speedUpTo36KilometresAnHour : Packet.success(answering: command)
        }
        let bench = Bench(devices: ["bike": trainer]).pass(2)
        var state: SpinDown? { bench.engine.links.first?.link.control?.controller.spinDown }

        bench.engine.startSpinDown(of: "bike")
        bench.pass(1)
        #expect(state == .speedUp(metresPerSecond: 10))
        bench.packet("bike", .ftmsStatus, Packet.hex("1404"))
        #expect(state == .coast)
        bench.packet("bike", .ftmsStatus, Packet.hex("1402"))
        #expect(state == .succeeded)
    }

    @Test func aFanBikeIsToldItsCadenceAndFollowsTheDamper() {
        let fanBike = Bench.Device.sensor(.bikeData, Packet.bikeData(watts: 158, rpm: 80))
        let bench = Bench([steady(600, 1.05)], devices: ["bike": fanBike])
        #expect(bench.pass(10).snapshot.suggestedCadence == 88)

        bench.pedal(watts: 210, rpm: 80)
        #expect(bench.pass(10).snapshot.suggestedCadence == 80)
    }

    @Test(arguments: [(189, .under), (190, .on), (210, .on), (211, .over)] as [(Int, RideSnapshot.Effort)])
    func theEffortIsJudgedAgainstTheTarget(watts: Int, effort: RideSnapshot.Effort) {
        let bench = Bench(devices: ["bike": .ftms(watts: watts)]).pass(4)
        #expect(bench.snapshot.effort == effort)
    }
}
