import ByteCoding
import Quantities
import Riding
import Sensors
import Testing

/// What real devices have been reported to do. The numbers are the rows of the quirks sheet.
@Suite struct FindingQuirks {
    private func roster(choosing choice: DeviceChoice, seeing advertisements: Advertisement...) -> Roster {
        var roster = Roster()
        roster.choose([choice])
        for advertisement in advertisements { roster.handle(.seen(advertisement), at: Instant(milliseconds: 1)) }
        return roster
    }

    @Test func q1ControlIsOpenedEvenWhenOnlyRecording() {
        #expect(
            Bench(nil, devices: ["bike": .ftms(watts: 0, rpm: 0)]).pass(1).writes.prefix(2).map(\.hex) == ["00", "07"])
    }

    @Test func q2RolesComeFromWhatIsFoundAfterConnecting() {
        #expect(DeviceLink(characteristics: ["2A63", "2AD2", "2AD9"]).control?.path.name == "FTMS")
    }

    @Test func q3ADeviceThatListsNoServiceIsConnectedByName() {
        var roster = roster(
            choosing: .init(device: nil, name: "toorx"),
            seeing: .init(device: "a", name: "TOORX0086", signal: -60, services: []))
        #expect(roster.requests(at: Instant(milliseconds: 2)).contains(.connect("a")))
    }

    @Test func q4APM5NeedsNoFTMS() {
        let packets: [GATTID: String] = [
            "CE060032": "60ea006a20588e8a17d4170000000000c0", "CE060036": "60ea009c01b6067003000000000000",
        ]
        let pm5 = Bench.Device(
            characteristics: Set(packets.keys).union(["CE060031"]), packets: packets.mapValues(hexBytes))
        #expect(
            Bench(devices: ["pm5": pm5]).pass(2).snapshot.values == [
                .power: 412, .cadence: 88, .speed: 8.298, .heartRate: 142,
            ])
    }

    @Test func q5AKnownSensorThatIsHeldElsewhereIsLookedForButNotCalled() {
        var roster = roster(choosing: .init(device: "a", name: "Vector"))
        #expect(roster.requests(at: .zero) == [.scan(true)])
    }

    @Test func q6AFailedConnectionIsRetriedAndCounted() {
        var roster = roster(
            choosing: .init(device: "a", name: "A"), seeing: .init(device: "a", name: "A", signal: -60, services: []))
        for second in [1, 4, 7] {
            let now = Instant(milliseconds: second * 1000)
            #expect(roster.requests(at: now).contains(.connect("a")))
            roster.handle(.disconnected("a"), at: now)
        }
        #expect(roster.devices["a"]?.failures == 3)
    }

    @Test func q7AShortOptionalValueIsSkipped() {
        var trainer = Bench.Device.ftms()
        trainer.constants = ["2ACC": "", "2AD8": "00", "2AD6": "0000"]
        #expect(Bench(devices: ["bike": trainer]).pass(2).targets == [200])
    }

    @Test(arguments: [true, false])
    func onlyAPhonesRelayIsKnownAgainByName(isPhone: Bool) {
        let relay = Advertisement(
            device: "new", name: "Relay", signal: -50, services: ["180D"], mayChangeAddress: isPhone)
        var roster = roster(choosing: .init(device: "old", name: "Relay"), seeing: relay)
        #expect(roster.requests(at: Instant(milliseconds: 2)).contains(.connect("new")) == isPhone)
    }
}

@Suite struct FTMSQuirks {
    private func bench(changing change: (inout Bench.Device) -> Void) -> Bench {
        var trainer = Bench.Device.ftms()
        change(&trainer)
        return Bench(devices: ["bike": trainer])
    }

    @Test func q8SplitPacketsAreMergedByField() {
        let bench = bench { $0.packets = [:] }
        for hex in ["c500b6005d020000", "1100040100", "00008306"] { bench.packet("bike", "2AD2", hex) }
        #expect(bench.snapshot.values.mapValues { $0.rounded() } == [.power: 605, .cadence: 91, .speed: 5])
    }

    @Test func q9UnflaggedCadenceIsFoundByLength() {
        let bench = bench { $0.packets["2AD2"] = hexBytes("0a00320c8909c6007c00") }
        #expect(bench.pass(1).snapshot.values[.cadence] == 99)
    }

    @Test func q10AHeartRateOfZeroIsNoReading() {
        let bench = bench { $0.packets = ["2AD2": hexBytes("4402da020201220100"), "2A37": [4, 0]] }
        #expect(bench.pass(1).snapshot.values[.heartRate] == nil)
    }

    @Test func q11ADirectStrapWinsOverARelayedOne() {
        let bench = bench { $0.packets["2A37"] = [0, 120] }
        #expect(bench.pass(1).snapshot.values[.heartRate] == 120)
        bench.connect("strap", .sensor("2A37", "007d"))
        #expect(bench.pass(1).snapshot.values[.heartRate] == 125)
    }

    @Test func q12ReportedResistanceConfirmsNothing() {
        let bench = bench { $0.packets["2AD2"] = hexBytes("6400b80bb40000009600") }
        bench.pass(1).send(.mode(.resistance))
        #expect(bench.pass(1).engine.isLoadApplied)
    }

    @Test func q13q20q23ATrainerThatNeverAnswersIsReportedAndTheRideGoesOn() {
        let bench = bench {
            $0.answer = { _ in nil }
            $0.characteristics.insert("FC82")
        }.pass(20)
        #expect(bench.snapshot.trainer?.state == .unanswered && bench.snapshot.trainer?.protocolName == "FTMS")
        #expect(bench.recorded.count == 19 && bench.snapshot.suggestedCadence != nil)
        #expect(bench.engine.links.first?.link.control?.path.writes == "2AD9")
    }

    @Test func q14ResistanceIsTriedWideAndThenNarrow() {
        let bench = bench { $0.answer = { ([0x80, $0[0], $0[0] == 4 && $0.count == 3 ? 3 : 1], 0.05) } }
        bench.pass(1).send(.mode(.resistance))
        #expect(bench.pass(1).writes.suffix(2).map(\.hex) == ["043200", "0432"])
    }

    @Test func q15q17ResistanceIsAShareOfTheDevicesRangeThatTheRiderTrims() {
        let bench = bench { $0.constants["2AD6"] = "0000e8030100" }
        bench.pass(1).send(.mode(.resistance))
        bench.send(.adjust(by: 12))
        #expect(bench.pass(2).writes.last?.hex == "042003")
    }

    @Test func q16OnlyTheModesThatTheDeviceHasAreUsed() {
        let bench = bench { $0.constants = ["2ACC": "0240000004000000", "2AD6": "0a00d2000a00"] }
        bench.pass(2).send(.mode(.resistance))
        #expect(bench.pass(2).targets.isEmpty && bench.writes.last?.hex == "043200")
        #expect(
            bench.snapshot.trainer?.abilities.powerRange == nil && bench.snapshot.trainer?.abilities.hasGrade == false)
    }

    @Test func q18TargetsWaitForSlowControl() {
        let writes = bench { $0.answer = { ([0x80, $0[0], 1], 1.1) } }.pass(4).writes
        #expect(writes.map(\.hex) == ["00", "07", "05c800"])
        #expect(zip(writes, writes.dropFirst()).allSatisfy { $1.at - $0.at > 1.09 })
    }

    @Test func q19ERGThatDoesNotTakeHoldGetsAFreshStart() {
        let bench = Bench([.init(.freeRide, seconds: 3), steady(60, 1.5)]).pass(16)
        #expect(bench.writes.suffix(3).map(\.hex) == ["00", "07", "052c01"])
    }

    @Test func q21StatusesNeitherPauseNorGetAReply() {
        let bench = Bench().pass(2)
        let before = bench.writes.count
        for hex in ["0201", "04", "120000ffff2833"] { bench.packet("bike", "2ADA", hex) }
        #expect(bench.pass(2).snapshot.state == .riding && bench.writes.count == before)
    }

    @Test func q22AFailedWriteIsRetried() {
        var failures = 2
        let bench = bench {
            $0.takesWrite = { bytes in
                if bytes[0] == 5 { failures -= 1 }
                return bytes[0] != 5 || failures < 0
            }
        }.pass(3)
        #expect(bench.writes.count { $0.hex == "05c800" } == 3 && bench.engine.isLoadApplied)
    }
}

@Suite struct WahooAndTacxQuirks {
    @Test func q24AnOldKICKRIsSteeredThroughItsOwnCharacteristic() {
        let bench = Bench([steady(3, 1), .init(.freeRide, seconds: 9)], devices: ["bike": .kickr]).pass(6)
        #expect(bench.writes.first?.hex == "20eefc" && bench.writes.contains { $0.hex == "42c800" })
        #expect(bench.writes.suffix(2).map { $0.hex.prefix(2) } == ["43", "46"])
    }

    @Test func q25OneControlPathIsUsed() {
        var trainer = Bench.Device.ftms()
        trainer.characteristics.formUnion(["2A63", "A026E005"])
        #expect(
            Bench(devices: ["bike": trainer]).pass(5).writes.allSatisfy {
                ["00", "07", "05", "11"].contains($0.hex.prefix(2))
            })
    }

    @Test func q26ASkippedAnswerIsWaitedForBrieflyAndOnlyTheNewestTargetIsSent() {
        var trainer = Bench.Device.kickr
        trainer.answer = { $0[0] == 0x42 ? nil : ([1, $0[0]], 0.1) }
        let bench = Bench(devices: ["bike": trainer]).pass(3)
        let before = bench.writes.count
        for _ in 0..<5 { bench.send(.scale(byPercent: 1)) }
        #expect(Set(bench.pass(1.5).writes[before...].map(\.hex)) == ["42d200"])
    }

    @Test func q27ASprintIsNotCutShortWithoutAStatedRange() {
        #expect(
            Bench([steady(9, 5.05)], devices: ["bike": .tacx]).pass(3).writes.contains {
                $0.hex.contains("31ffffffffffc80f")
            })
    }

    @Test func q28FrozenCranksDoNotZeroThePower() {
        var trainer = Bench.Device.kickr
        trainer.packets = ["2A63": hexBytes("20008c004b63967f"), "2A5B": hexBytes("0207000010")]
        let snapshot = Bench(devices: ["bike": trainer]).pass(10).snapshot
        #expect(
            snapshot.values == [.power: 140, .cadence: 0] && snapshot.state == .riding
                && snapshot.trainer?.hasLetGo == false)
    }

    @Test func q29SpeedIsNoProofOfEffort() {
        let bench = Bench(
            kit: Kit(curve: TrainerCurve.presets[0]), devices: ["bike": .sensor("2AD2", "4400b80b00000000")]
        ).pass(5)
        #expect(bench.snapshot.state == .ready && bench.snapshot.values[.power] == 0)
    }

    @Test func q30q32TargetsAreRepeatedWhateverTheLimitBitsSay() {
        var trainer = Bench.Device.tacx
        trainer.packets["6E40FEC2"] = fecPage("19015a0000960031")
        let bench = Bench(devices: ["bike": trainer]).pass(12)
        #expect(
            bench.writes.count { $0.hex.contains("31ffffffffff2003") } == 4
                && bench.snapshot.trainer?.state == .acknowledged)
        #expect(zip(bench.writes, bench.writes.dropFirst()).allSatisfy { $1.at - $0.at > 0.24 })
    }

    @Test func q31FECWinsOverTheTrainersOwnSpeedService() {
        let bench = Bench(devices: ["bike": .tacx])
        for step in 0..<6 {
            bench.pass(1).packet(
                "bike", "2A5B", ([1] + UInt32(step * 13).littleEndianBytes + UInt16(step * 1024).littleEndianBytes).hex)
            bench.packet("bike", "6E40FEC2", fecPage("101928c8401fff34").hex)
        }
        #expect(bench.snapshot.values[.speed] == 8 && bench.engine.candidates(for: .speed).count == 1)
    }
}

@Suite struct SensorQuirks {
    private func cranks(_ characteristic: GATTID = "2A5B") -> Bench {
        Bench(devices: ["bike": .ftms(), "sensor": .init(characteristics: [characteristic])])
    }

    @Test(arguments: [("2A5B", "01", 1024), ("2A63", "10009600", 2048)])
    func q33EachServiceHasItsOwnWheelClockAndTheFirstPacketIsABaseline(characteristic: String, head: String, ticks: Int)
    {
        var link = DeviceLink(characteristics: [])
        let readings = (0..<2).map { step in
            let bytes =
                hexBytes(head) + UInt32(90_000 + step * 4).littleEndianBytes + UInt16(step * ticks).littleEndianBytes
            return link.receive(
                bytes, from: GATTID(characteristic), for: Equipment(wheelMillimetres: 2000),
                at: Instant(milliseconds: step * 1000))?.reading
        }
        #expect(readings.map { $0?.metresAdded } == [0, 8] && readings[1]?[.speed] == 8)
    }

    @Test func q34MixedCountersGiveNoAbsurdCadenceAndOneLegCanBeDoubled() {
        let bench = cranks()
        for step in 0..<20 {
            bench.pass(0.5).packet("sensor", "2A5B", crankData(turns: step % 2 * 9000 + step / 2, ticks: step * 340))
        }
        #expect(Set(bench.recorded.map { $0.values[.cadence] }) == [90])
        var kit = Kit()
        kit.doublesMeter = true
        #expect(Bench(kit: kit, devices: ["pedal": .sensor("2A63", "00006400")]).pass(2).powers == [200])
    }

    @Test func q35q36AWheelThatNeverTurnsIsNoSource() {
        let bench = Bench(devices: ["bike": .ftms(), "sensor": .sensor("2A5B", "030000000010012100c6eb")]).pass(10)
        #expect(Set(bench.recorded.map { $0.values[.millimetresPerSecond] }) == [8333])
    }

    @Test func q37q39ADedicatedSensorIsPreferredHeldAndThenLetFall() {
        let bench = cranks()
        for step in 0..<4 { bench.pass(1).packet("sensor", "2A5B", crankData(turns: step, ticks: step * 1024)) }
        #expect(bench.pass(2.5).snapshot.values[.cadence] == 60 && bench.snapshot.sources[.cadence]?.device == "sensor")
        #expect(bench.pass(1).engine.candidates(for: .cadence).map(\.value) == [0, 90])
    }

    @Test func q38EverySensorsOwnValuesCanBeShown() {
        let bench = Bench(devices: ["bike": .ftms(), "sensor": .sensor("2A5B", "0200000000")]).pass(5)
        #expect(
            bench.engine.candidates(for: .cadence).map(\.source.device) == ["sensor", "bike"]
                && bench.snapshot.values[.cadence] == 90)
    }

    @Test func q40AMarkerIsAbsent() {
        #expect(
            Bench(devices: ["bike": .sensor("6E40FEC2", fecPage("1901ff0000960030").hex)]).pass(2).snapshot.values == [
                .power: 150
            ])
    }

    @Test func q41AHeartRateStartsNoRide() {
        #expect(Bench(devices: ["strap": .sensor("2A37", "0096")]).pass(10).snapshot.state == .ready)
    }

    @Test func q42q43ARateCountsWithoutContactAndEveryBeatIsKept() {
        let bench = Bench(devices: ["bike": .ftms(), "strap": .init(characteristics: ["2A37"])]).pass(0.5)
        bench.packet("strap", "2A37", "1478000200020001")
        #expect(
            bench.pass(1).recorded.map(\.beatIntervals) == [[500, 500, 250]] && bench.snapshot.values[.heartRate] == 120
        )
    }
}
