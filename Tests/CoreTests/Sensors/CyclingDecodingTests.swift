import Sensors
import Testing

/// Two packets a second apart, and what the second must give.
struct TurnsCase: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let first: String
    let second: String
    let reading: Reading

    init(_ name: String, _ first: String, _ second: String, _ reading: Reading) {
        testDescription = name
        self.first = first
        self.second = second
        self.reading = reading
    }

    func decoded(from characteristic: GATTID) -> Reading? {
        var probe = SensorProbe(characteristic)
        probe.receive(first, at: 0)
        return probe.receive(second, at: 1)
    }
}

@Suite struct SpeedCadenceDecodingTests {
    // 0x400 ticks are a second.
    @Test(arguments: [
        TurnsCase("crank", "02 0A00 0010", "02 0B00 0012", Reading(cadence: 120)),
        TurnsCase("wheel", "01 64000000 0010", "01 69000000 0014", Reading(speed: 10, metresAdded: 10)),
        TurnsCase(
            "both",
            "03 64000000 0010 0A00 0020",
            "03 66000000 0012 0B00 0024",
            Reading(cadence: 60, speed: 8, metresAdded: 4)
        ),
        TurnsCase("crank count rolls over", "02 FFFF 0010", "02 0100 0014", Reading(cadence: 120)),
        TurnsCase("crank time rolls over", "02 0A00 00FE", "02 0B00 0002", Reading(cadence: 60)),
        TurnsCase("wheel passes 16 bits", "01 FFFF0000 0010", "01 02000100 0014", Reading(speed: 6, metresAdded: 6)),
        TurnsCase("wheel rolls over", "01 FFFFFFFF 00FF", "01 02000000 0003", Reading(speed: 6, metresAdded: 6)),
        TurnsCase("no new turn", "02 0A00 0010", "02 0A00 0010", Reading()),
        TurnsCase("a turn in no time", "02 0A00 0010", "02 0B00 0010", Reading()),
        TurnsCase("240 rpm", "02 0A00 0010", "02 0E00 0014", Reading(cadence: 240)),
        TurnsCase("300 rpm", "02 0A00 0010", "02 0F00 0014", Reading()),
        TurnsCase("115 km/h", "01 00000000 0010", "01 10000000 0014", Reading(speed: 32, metresAdded: 32)),
        TurnsCase("122 km/h", "01 00000000 0010", "01 11000000 0014", Reading(metresAdded: 0)),
        TurnsCase("wheel count falls", "01 64000000 0010", "01 63000000 0014", Reading(metresAdded: 0)),
        TurnsCase("flags change", "02 0A00 0010", "03 64000000 0010 0B00 0014", Reading(cadence: 60, metresAdded: 0)),
    ])
    func ratesComeFromTheChangeInCountsAndTimes(turns: TurnsCase) {
        #expect(turns.decoded(from: "2A5B") == turns.reading)
    }

    @Test(arguments: [
        DecodingCase("a baseline", "03 64000000 0010 0A00 0020", Reading(metresAdded: 0)),
        DecodingCase("no fields", "00", Reading()),
        DecodingCase("empty", "", nil),
        DecodingCase("cut in the wheel", "01 64000000 00", nil),
        DecodingCase("cut in the crank", "03 64000000 0010 0A00 00", nil),
    ])
    func onePacketGivesNoRate(packet: DecodingCase) {
        #expect(SensorProbe.decode(packet.hex, from: "2A5B") == packet.reading)
    }

    @Test func aRateIsHeldForThreeSecondsAndThenFallsToZero() {
        var probe = SensorProbe("2A5B")
        probe.receive("03 64000000 0010 0A00 0020", at: 0)
        probe.receive("03 66000000 0012 0B00 0024", at: 1)
        #expect(probe.held(at: 3.9) == Reading(cadence: 60, speed: 8))
        #expect(probe.held(at: 4) == Reading(cadence: 0, speed: 0))
    }

    @Test func theFirstTurnsAfterAStopAddDistanceButGiveNoRate() {
        var probe = SensorProbe("2A5B")
        probe.receive("01 64000000 0010", at: 0)
        // The sensor's clock has gone once round, and one tick further.
        #expect(probe.receive("01 66000000 0110", at: 64) == Reading(metresAdded: 4))
        #expect(probe.receive("01 69000000 0114", at: 65) == Reading(speed: 6, metresAdded: 6))
    }
}

@Suite struct CyclingPowerDecodingTests {
    @Test(arguments: [
        DecodingCase("power alone", "0000 4101", Reading(power: 321)),
        DecodingCase("back-pedalling", "0000 FBFF", Reading(power: 0)),
        DecodingCase("cut in the balance", "0100 4101", Reading(power: 321)),
        DecodingCase("cut in the wheel", "1000 4101 640000", Reading(power: 321)),
        DecodingCase("cut in the crank", "3000 4101 64000000 0010 0A", Reading(power: 321, metresAdded: 0)),
        DecodingCase("cut in the power", "0000 41", nil),
        DecodingCase("empty", "", nil),
    ])
    func powerIsReadFromAnyPacketThatHasIt(packet: DecodingCase) {
        #expect(SensorProbe.decode(packet.hex, from: "2A63") == packet.reading)
    }

    // A second is 0x400 ticks for the crank, and 0x800 for the wheel.
    @Test(arguments: [
        TurnsCase("crank", "2000 6400 0A00 0010", "2000 6400 0B00 0014", Reading(power: 100, cadence: 60)),
        TurnsCase(
            "wheel",
            "1000 6400 64000000 0010",
            "1000 6400 69000000 0018",
            Reading(power: 100, speed: 10, metresAdded: 10)
        ),
        TurnsCase(
            "both roll over",
            "3000 6400 FFFFFFFF 00FC FFFF 00FF",
            "3000 6400 01000000 0004 0000 0001",
            Reading(power: 100, cadence: 120, speed: 4, metresAdded: 4)
        ),
    ])
    func theWheelsClockRunsTwiceAsFastAsTheCranks(turns: TurnsCase) {
        #expect(turns.decoded(from: "2A63") == turns.reading)
    }

    @Test(
        arguments: [
            (0x0021, "EE", ""),  // Balance.
            (0x0022, "", ""),  // Which leg the balance is of: a flag with no field.
            (0x0024, "EEEE", ""),  // Accumulated torque.
            (0x0028, "", ""),  // Where the torque is measured: a flag with no field.
            (0x002F, "EE EEEE", ""),
            (0x1FE0, "", "EEEEEEEE EEEEEEEE EEEEEE EEEE EEEE EEEE"),  // Forces, torques, angles and energy.
        ] as [(Int, String, String)])
    func theCrankIsFoundAmongOtherFields(flags: Int, before: String, after: String) {
        let start = Packet.field(flags, size: 2) + "6400" + before
        var probe = SensorProbe("2A63")
        probe.receive(start + "0A00 0010" + after, at: 0)
        #expect(probe.receive(start + "0B00 0014" + after, at: 1) == Reading(power: 100, cadence: 60))
    }

    @Test func aSilentMeterHoldsNothing() {
        var probe = SensorProbe("2A63")
        probe.receive("2000 6400 0A00 0010", at: 0)
        probe.receive("2000 6400 0B00 0014", at: 1)
        #expect(probe.held(at: 2.2) == Reading(cadence: 60))
        #expect(probe.held(at: 2.25) == nil)
    }
}
