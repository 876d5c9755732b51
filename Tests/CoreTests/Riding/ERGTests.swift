import Foundation
import Quantities
import Riding
import Sensors
import Simulator
import Testing

@Suite struct ERGTests {
    @Test(arguments: [(2.0, 0.0), (2, 0.03), (1, 0), (1, 0.03)])
    func powerMatchSettlesWithinTwoPercentInFifteenSecondsAndStays(lag: Double, noise: Double) {
        var bike = SimulatedBike(rider: SimulatedRider(ftp: Watts(200)))
        (bike.trainerReadsHighBy, bike.rider.lagSeconds, bike.rider.noise) = (1.08, lag, noise)
        let bench = Bench([steady(120, 1.25), steady(60, 0.7)], devices: [:])
        bench.simulate(bike, connecting: [SimulatedBike.trainer, SimulatedBike.meter])
        // What the meter reads, without its noise.
        func error(from target: Double) -> Double { abs(Double(bench.simulator?.target ?? 0) / 1.08 / target - 1) }
        bench.pass(15)
        if noise == 0 { #expect(abs(Double(bench.powers.last.flatMap(\.self) ?? 0) / 250 - 1) < 0.02) }
        let errors = (0..<100).map { _ in
            bench.pass(1)
            return error(from: 250)
        }
        #expect(errors.allSatisfy { $0 < 0.02 }, "\(errors)")
        bench.pass(7)
        #expect(error(from: 140) < 0.02)
    }

    @Test func letsGoWhenCadenceCollapsesAndEasesBackIn() {
        let bench = Bench([steady(600, 1.5)]).pass(5)
        bench.pedal(watts: 300, rpm: 38)
        #expect(bench.pass(4).snapshot.trainer?.hasLetGo == true && bench.writes.last?.hex == flatRoad)
        bench.pedal(watts: 120, rpm: 80)
        #expect(bench.pass(9.5).targets == [300, 100, 133, 167, 200, 233, 267, 300])
    }

    @Test func easesInAfterAPause() {
        let bench = Bench().pass(5)
        bench.send(.pause)
        bench.pass(5).send(.resume)
        #expect(bench.pass(8).targets == [200, 100, 117, 133, 150, 167, 183, 200])
    }

    @Test func theRiderCanSwitchBetweenModes() {
        let bench = Bench().pass(2)
        let commands: [RideCommand] = [.mode(.resistance), .mode(.slope), .adjust(by: 4), .mode(.erg)]
        let sent = commands.map { command in
            bench.send(command)
            return bench.pass(1).writes.last?.hex
        }
        #expect(sent == ["043200", flatRoad, "110000c8002833", "05c800"])
    }

    @Test func targetsStayInsideTheTrainersRange() {
        var trainer = Bench.Device.ftms()
        trainer.constants["2AD8"] = "320020030100"
        #expect(Bench([steady(3, 0.1), steady(3, 6)], devices: ["bike": trainer]).pass(6).targets == [50, 800])
    }

    @Test func aSpinDownIsWalkedThrough() {
        var trainer = Bench.Device.ftms(watts: 0, rpm: 0)
        trainer.constants["2ACC"] = "865000000ce00000"
        trainer.answer = { ($0[0] == 0x13 ? hexBytes("801301100eac0d") : [0x80, $0[0], 1], 0.05) }
        let bench = Bench(devices: ["bike": trainer]).pass(2)
        var state: SpinDown? { bench.engine.links.first?.link.control?.controller.spinDown }
        bench.engine.startSpinDown(of: "bike")
        bench.pass(1)
        #expect(state == .speedUp(metresPerSecond: 10))
        bench.packet("bike", "2ADA", "1404")
        #expect(state == .coast)
        bench.packet("bike", "2ADA", "1402")
        #expect(state == .succeeded)
    }

    @Test func aFanBikeIsToldItsCadenceAndFollowsTheDamper() {
        let bench = Bench([steady(600, 1.05)], devices: ["bike": .sensor("2AD2", bikeData(watts: 158, rpm: 80).hex)])
        #expect(bench.pass(10).snapshot.suggestedCadence == 88)
        bench.pedal(watts: 210, rpm: 80)
        #expect(bench.pass(10).snapshot.suggestedCadence == 80)
    }
}
