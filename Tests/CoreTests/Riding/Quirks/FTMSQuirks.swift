import Quantities
import Riding
import Sensors
import Testing
import Workouts

/// What real FTMS trainers have been reported to do.
@Suite struct FTMSQuirks {
    private typealias Opcode = Bench.Opcode
    private typealias Packet = Bench.Packet
    private typealias Sent = Bench.Sent

    // MARK: Data

    @Test func splitPacketsAreMergedByField() {
        let bench = bench { $0.packets = [:] }
        let powerAndCadence = "c500b6005d020000"
        let distance = "1100040100"
        let speedWithNoFlags = "00008306"
        for hex in [powerAndCadence, distance, speedWithNoFlags] {
            bench.packet("bike", .bikeData, Packet.hex(hex))
        }
        let rounded = bench.snapshot.values.mapValues { $0.rounded() }
        #expect(rounded == [.power: 605, .cadence: 91, .speed: 5])
    }

    @Test func unflaggedCadenceIsFoundByLength() {
        let bench = bench { $0.packets[.bikeData] = Packet.hex("0a00320c8909c6007c00") }
        #expect(bench.pass(1).snapshot.values[.cadence] == 99)
    }

    @Test func aHeartRateOfZeroIsNoReading() {
        let bench = bench { trainer in
            trainer.packets[.bikeData] = Packet.hex("4402da020201220100")
            trainer.packets[.heartData] = Packet.hex("0400")
        }
        #expect(bench.pass(1).snapshot.values[.heartRate] == nil)
    }

    @Test func aDirectStrapWinsOverARelayedOne() {
        let bench = bench { $0.packets[.heartData] = Packet.heartRate(bpm: 120) }
        #expect(bench.pass(1).snapshot.values[.heartRate] == 120)

        bench.connect("strap", .sensor(.heartData, Packet.heartRate(bpm: 125)))
        #expect(bench.pass(1).snapshot.values[.heartRate] == 125)
    }

    // MARK: Resistance

    @Test func aReportedResistanceThatNeverMovesHoldsNoCommandUp() {
        let bench = bench { $0.packets[.bikeData] = bikeData(reportingResistance: 0) }.pass(1)
        let written = bench.written {
            bench.send(.mode(.resistance))
            bench.pass(1).send(.adjust(by: 2))
            bench.pass(5)
        }
        let thirtyPercent = "044b00"
        #expect(written == [Sent.usualResistance, thirtyPercent])
        #expect(bench.engine.isLoadApplied)
        #expect(bench.snapshot.trainer?.state == .acknowledged)
    }

    /// The level asked for is 5, which some devices report in tenths.
    @Test(arguments: [5, 50] as [UInt8])
    func aReportedResistanceThatMatchesConfirmsNoCommand(reported: UInt8) {
        let bench = bench { trainer in
            trainer.packets[.bikeData] = bikeData(reportingResistance: reported)
            trainer.answer = { command in
                command[0] == Opcode.setResistance ? nil : Packet.success(answering: command)
            }
        }
        bench.pass(1).send(.mode(.resistance))
        #expect(bench.pass(1).writes.last?.hex == Sent.usualResistance)
        #expect(!bench.engine.isLoadApplied)
        #expect(bench.pass(10).snapshot.trainer?.state == .unanswered)
    }

    @Test func resistanceIsTriedWideAndThenNarrow() {
        let bench = bench { trainer in
            trainer.answer = { command in
                let isWideResistance = command[0] == Opcode.setResistance && command.count == 3
                return isWideResistance
                    ? Packet.invalidParameter(answering: command) : Packet.success(answering: command)
            }
        }
        bench.pass(1).send(.mode(.resistance))
        #expect(bench.pass(1).writes.suffix(2).map(\.hex) == [Sent.usualResistance, "0432"])
    }

    @Test func resistanceIsAShareOfTheDevicesRangeThatTheRiderTrims() {
        let zeroToAThousand = "0000e8030100"
        let bench = bench { $0.constants[.resistanceLimits] = zeroToAThousand }
        bench.pass(1).send(.mode(.resistance))
        bench.send(.adjust(by: 12))
        let eightHundred = "042003"
        #expect(bench.pass(2).writes.last?.hex == eightHundred)
    }

    @Test func onlyTheModesThatTheDeviceHasAreUsed() throws {
        let resistanceAlone = "0240000004000000"
        let bench = bench { $0.constants = [.ftmsFeatures: resistanceAlone, .resistanceLimits: "0a00d2000a00"] }
        bench.pass(2).send(.mode(.resistance))
        bench.pass(2)
        #expect(bench.targets.isEmpty)
        #expect(bench.writes.last?.hex == Sent.usualResistance)

        let abilities = try #require(bench.snapshot.trainer).abilities
        #expect(abilities.powerRange == nil)
        #expect(!abilities.hasGrade)
    }

    // MARK: Control

    @Test func aTrainerThatNeverAnswersIsReportedAndTheRideGoesOn() {
        let zwiftsOwn: GATTID = "FC82"
        let bench = bench { trainer in
            trainer.answer = { _ in nil }
            trainer.characteristics.insert(zwiftsOwn)
        }
        let snapshot = bench.pass(20).snapshot
        #expect(snapshot.trainer?.state == .unanswered)
        #expect(snapshot.trainer?.protocolName == "FTMS")
        #expect(snapshot.suggestedCadence != nil)
        #expect(bench.recorded.count == 19)
        #expect(bench.engine.links.first?.link.control?.path.writes == .ftmsControl)
    }

    @Test func targetsWaitForSlowControl() {
        let bench = bench { $0.secondsToAnswer = 1.1 }.pass(4)
        #expect(bench.writes.map(\.hex) == [Sent.requestControl, Sent.start, Sent.hold200Watts])
        #expect(bench.secondsBetweenWrites.allSatisfy { $0 > 1.09 })
    }

    @Test func ergThatDoesNotTakeHoldGetsAFreshStart() {
        let bench = Bench([Step(.freeRide, seconds: 3), steady(60, 1.5)]).pass(16)
        let hold300Watts = "052c01"
        #expect(bench.writes.suffix(3).map(\.hex) == [Sent.requestControl, Sent.start, hold300Watts])
    }

    @Test func statusesNeitherPauseNorGetAReply() {
        let stopped = "0201"
        let started = "04"
        let simulationChanged = "120000ffff2833"
        let bench = Bench().pass(2)
        let written = bench.written {
            for status in [stopped, started, simulationChanged] {
                bench.packet("bike", .ftmsStatus, Packet.hex(status))
            }
            bench.pass(2)
        }
        #expect(written.isEmpty)
        #expect(bench.snapshot.state == .riding)
    }

    @Test func aFailedWriteIsRetried() {
        var tries = 0
        let bench = bench { trainer in
            trainer.takesWrite = { command in
                guard command[0] == Opcode.setPower else { return true }
                tries += 1
                return tries > 2
            }
        }
        let written = bench.pass(3).writes.map(\.hex)
        #expect(written.count { $0 == Sent.hold200Watts } == 3)
        #expect(bench.engine.isLoadApplied)
    }

    private func bench(changing change: (inout Bench.Device) -> Void) -> Bench {
        var trainer = Bench.Device.ftms()
        change(&trainer)
        return Bench(devices: ["bike": trainer])
    }

    /// At 30 km/h, 90 rpm and 150 W.
    private func bikeData(reportingResistance level: UInt8) -> [UInt8] {
        Packet.hex("6400b80bb400") + [level, 0] + Packet.hex("9600")
    }
}
