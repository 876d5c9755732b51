import Quantities
import Riding
import Sensors
import Testing
import Workouts

/// What real trainers that are steered without FTMS have been reported to do.
@Suite struct WahooAndTacxQuirks {
    private typealias Opcode = Bench.Opcode
    private typealias Packet = Bench.Packet

    private enum WahooOpcode {
        static let setPower: UInt8 = 0x42
        static let simulate: UInt8 = 0x43
        static let setGrade: UInt8 = 0x46
    }

    @Test func anOldKICKRIsSteeredThroughItsOwnCharacteristic() {
        let bench = Bench([steady(3, 1), Step(.freeRide, seconds: 9)], devices: ["bike": .kickr]).pass(6)
        let unlock = "20eefc"
        let hold200Watts = "42c800"
        #expect(bench.writes.first?.hex == unlock)
        #expect(bench.writes.map(\.hex).contains(hold200Watts))
        #expect(bench.writes.suffix(2).map { $0.bytes[0] } == [WahooOpcode.simulate, WahooOpcode.setGrade])
    }

    @Test func aKICKRWithBothIsSteeredThroughFTMSAlone() {
        var trainer = Bench.Device.ftms()
        trainer.characteristics.formUnion([.powerData, .kickrControl])
        let bench = Bench(devices: ["bike": trainer]).pass(5)
        let opcodes = Set(bench.writes.map { $0.bytes[0] })
        #expect(opcodes.isSubset(of: [Opcode.requestControl, Opcode.start, Opcode.setPower, Opcode.simulate]))
        #expect(bench.targets == [200])
    }

    @Test func aSkippedAnswerIsWaitedForBrieflyAndOnlyTheNewestTargetIsSent() {
        var trainer = Bench.Device.kickr
        trainer.answer = { command in
            command[0] == WahooOpcode.setPower ? nil : [1, command[0]]
        }
        let bench = Bench(devices: ["bike": trainer]).pass(3)
        let written = bench.written {
            for _ in 0..<5 {
                bench.send(.scale(byPercent: 1))
            }
            bench.pass(1.5)
        }
        let hold210Watts = "42d200"
        #expect(Set(written) == [hold210Watts])
    }

    @Test func aSprintIsNotCutShortWithoutAStatedRange() {
        let bench = Bench([steady(9, 5.05)], devices: ["bike": .tacx]).pass(3)
        let pageFor1010Watts = "31ffffffffffc80f"
        #expect(bench.writes.contains { $0.hex.contains(pageFor1010Watts) })
    }

    @Test func frozenCranksDoNotZeroThePower() {
        var trainer = Bench.Device.kickr
        trainer.packets[.powerData] = Packet.hex("20008c004b63967f")
        trainer.packets[.wheelAndCrankData] = Packet.cranks(turns: 7, ticks: 4096)
        let snapshot = Bench(devices: ["bike": trainer]).pass(10).snapshot
        #expect(snapshot.values == [.power: 140, .cadence: 0])
        #expect(snapshot.state == .riding)
        #expect(snapshot.trainer?.hasLetGo == false)
    }

    @Test func speedIsNoProofOfEffort() {
        let freewheeling = Bench.Device.sensor(.bikeData, Packet.hex("4400b80b00000000"))
        let bench = Bench(kit: Kit(curve: TrainerCurve.presets[0]), devices: ["bike": freewheeling]).pass(5)
        #expect(bench.snapshot.state == .ready)
        #expect(bench.snapshot.values[.power] == 0)
    }

    @Test func targetsAreRepeatedOneAtATimeWhateverTheLimitBitsSay() {
        var trainer = Bench.Device.tacx
        trainer.packets[.tacxData] = Packet.fec(page: "19015a0000960031")
        let bench = Bench(devices: ["bike": trainer]).pass(12)
        let pageFor200Watts = "31ffffffffff2003"
        #expect(bench.writes.count { $0.hex.contains(pageFor200Watts) } == 4)
        #expect(bench.snapshot.trainer?.state == .acknowledged)
        #expect(bench.secondsBetweenWrites.allSatisfy { $0 > 0.24 })
    }

    @Test func fecWinsOverTheTrainersOwnSpeedService() {
        let bench = Bench(devices: ["bike": .tacx])
        let eightMetresASecond = Packet.fec(page: "101928c8401fff34")
        for second in 0..<6 {
            bench.pass(1)
            bench.packet("bike", .wheelAndCrankData, Packet.wheel(turns: second * 13, ticks: second * 1024))
            bench.packet("bike", .tacxData, eightMetresASecond)
        }
        #expect(bench.snapshot.values[.speed] == 8)
        #expect(bench.engine.candidates(for: .speed).count == 1)
    }
}
