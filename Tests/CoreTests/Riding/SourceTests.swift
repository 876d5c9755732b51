import Activities
import Quantities
import Riding
import Sensors
import Testing

/// Which readings are believed, and what happens when they stop.
@Suite struct SourceTests {
    private typealias Packet = Bench.Packet
    private typealias Sent = Bench.Sent

    @Test func aSilentSensorIsADashWithinThreeSecondsAndNeverAZero() {
        let bench = Bench().pass(5.1)
        bench.silence("bike")
        #expect(bench.pass(3).snapshot.values[.power] == nil)
        #expect(bench.pass(10).snapshot.state == .riding)
        #expect(Set(bench.powers) == [150, nil])
    }

    @Test func controlAndTargetComeBackAfterADroppedLink() {
        let bench = Bench().pass(5)
        bench.drop("bike")
        bench.pass(5)
        let written = bench.written {
            bench.connect("bike", .ftms())
            bench.pass(1)
        }
        #expect(written == [Sent.requestControl, Sent.start, Sent.hold200Watts])
        #expect(bench.engine.ride?.recording.timerSpans.count == 1)
    }

    @Test func aShortDropoutLosesNoDistance() throws {
        let bench = Bench().pass(20)
        bench.drop("bike")
        bench.pass(4).connect("bike", .ftms())
        let snapshot = bench.pass(10).snapshot

        let metres = try #require(snapshot.metres)
        let metresPerSecond = 30 / 3.6
        #expect(abs(metres - Double(snapshot.elapsedSeconds) * metresPerSecond) < 1)
    }

    @Test func aDropoutLeavesEnergyEqualToWorkAndGivesNoCadenceAdvice() throws {
        let bench = Bench().pass(20)
        bench.drop("bike")
        #expect(bench.pass(12).snapshot.suggestedCadence == nil)

        bench.connect("bike", .ftms())
        let recording = try #require(bench.pass(10).engine.ride).recording
        let summary = Summariser(recording, ftp: nil).summary(of: 0..<recording.count)
        let kilocalories = try #require(summary.kilocalories)
        let kilojoules = try #require(summary.kilojoules)
        #expect(abs(kilocalories - kilojoules) < 0.001)
    }

    @Test func aLoneImpossibleReadingReachesNoSample() {
        let bench = Bench().pass(3)
        for watts in [3000, 2000] {
            bench.pass(2).packet("bike", .bikeData, Packet.bikeData(watts: watts, rpm: 90))
        }
        #expect(Set(bench.pass(2).powers) == [150])

        bench.pedal(watts: 1400, rpm: 120)
        #expect(bench.pass(3).powers.last == 1400)
    }

    @Test func theNextSourceTakesOverAndTheRiderCanChoose() {
        let bench = Bench(devices: ["bike": .ftms(), "meter": .meter(watts: 160)]).pass(2)
        #expect(bench.snapshot.values[.power] == 160)

        bench.send(.prefer(.power, source: SourceID(device: "bike", protocolID: "ftms")))
        #expect(bench.snapshot.values[.power] == 150)

        bench.silence("bike")
        #expect(bench.pass(3).snapshot.values[.power] == 160)
    }

    @Test func aSpeedSensorAndACurveGiveMarkedPower() throws {
        let curve = try TrainerCurve(wattsAt20: 100, wattsAt40: 400)
        let kit = Kit(equipment: Equipment(wheelMillimetres: 2000), curve: curve)
        let bench = Bench(kit: kit, devices: ["wheel": .quiet(.wheelAndCrankData)])
        // Five turns of 2 m in 0.9 s is 40 km/h.
        for packet in 0..<6 {
            let ticks = Int(rounding: Double(packet) * 0.9 * 1024)
            bench.pass(0.9).packet("wheel", .wheelAndCrankData, Packet.wheel(turns: packet * 5, ticks: ticks))
        }
        let watts = try #require(bench.snapshot.values[.power])
        #expect(abs(watts - 400) <= 1)
        #expect(bench.snapshot.isPowerEstimated)
        #expect(bench.snapshot.sources[.power]?.protocolName == "Estimated from speed")
    }
}
