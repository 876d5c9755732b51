import Quantities
import Testing

@testable import Sensors

/// The packets here say 36 km/h (100E), 85.5 rpm (AB00), 321 W (4101) and 140 bpm (8C). EE fills unused fields.
@Suite struct IndoorBikeDataTests {
    private static let everything = Reading(power: 321, cadence: 85.5, speed: 10, heartRate: 140, metresAdded: 0)
    private static let everyField = "100E EEEE AB00 EEEE 010000 EEEE 4101 EEEE EEEEEEEEEE 8C EE EEEE EEEE"

    @Test(arguments: [
        DecodingCase("speed, with bit 0 clear", "0000 100E", Reading(speed: 10)),
        DecodingCase("nothing, with bit 0 set", "0100", Reading()),
        DecodingCase("cadence", "0500 AB00", Reading(cadence: 85.5)),
        DecodingCase("distance", "1100 010203", Reading(metresAdded: 0)),
        DecodingCase("power", "4100 4101", Reading(power: 321)),
        DecodingCase("back-pedalling", "4100 FBFF", Reading(power: 0)),
        DecodingCase("heart rate", "0102 8C", Reading(heartRate: 140)),
        DecodingCase("no heart rate", "0102 00", Reading()),
        DecodingCase("after average speed", "0302 EEEE 8C", Reading(heartRate: 140)),
        DecodingCase("after average cadence", "0902 EEEE 8C", Reading(heartRate: 140)),
        DecodingCase("after resistance", "2102 EEEE 8C", Reading(heartRate: 140)),
        DecodingCase("after average power", "8102 EEEE 8C", Reading(heartRate: 140)),
        DecodingCase("after energy", "0103 EEEE EEEE EE 8C", Reading(heartRate: 140)),
        DecodingCase("every field", "FE1F" + everyField, everything),
        DecodingCase("unknown flags and a tail", "41E0 4101 EEEEEE", Reading(power: 321)),
    ])
    func eachFlagAnnouncesItsField(packet: DecodingCase) {
        #expect(SensorProbe.decode(packet.hex, from: "2AD2") == packet.reading)
    }

    @Test(arguments: [
        DecodingCase("cadence without its flag", "4900 AB00 EEEE 4101", Reading(power: 321, cadence: 85.5)),
        DecodingCase("the same among every field", "FA1F" + everyField, everything),
        DecodingCase("a tail, with no average cadence", "4100 4101 EEEE", Reading(power: 321)),
        DecodingCase("a tail, with cadence flagged", "4D00 AB00 EEEE 4101 EEEE", Reading(power: 321, cadence: 85.5)),
        DecodingCase("resistance in one byte", "6100 EE 4101", Reading(power: 321)),
        DecodingCase(
            "one byte short, but cut off at 20",
            "FE08 100E EEEE AB00 EEEE 010000 EEEE 4101 EEEE EE",
            Reading(power: 321, cadence: 85.5, speed: 10, metresAdded: 0)
        ),
    ])
    func theLengthCorrectsTheFlags(packet: DecodingCase) {
        #expect(SensorProbe.decode(packet.hex, from: "2AD2") == packet.reading)
    }

    @Test(arguments: [
        DecodingCase("empty", "", nil),
        DecodingCase("in the flags", "44", nil),
        DecodingCase("in the speed", "4402 10", Reading()),
        DecodingCase("in the cadence", "4402 100E AB", Reading(speed: 10)),
        DecodingCase("in the power", "4402 100E AB00 41", Reading(cadence: 85.5, speed: 10)),
        DecodingCase("before the heart rate", "4402 100E AB00 4101", Reading(power: 321, cadence: 85.5, speed: 10)),
    ])
    func aPacketThatIsCutOffKeepsItsWholeFields(packet: DecodingCase) {
        #expect(SensorProbe.decode(packet.hex, from: "2AD2") == packet.reading)
    }

    @Test func distanceCountsFromABaselineAndThroughARestart() {
        var probe = SensorProbe("2AD2")
        #expect(probe.receive("1100 FEFF00")?.metresAdded == 0)
        #expect(probe.receive("1100 050001")?.metresAdded == 7)
        #expect(probe.receive("1100 050001")?.metresAdded == 0)
        #expect(probe.receive("1100 030000")?.metresAdded == 3)
    }
}

@Suite struct FTMSControlCodingTests {
    private static let gale = FTMSSimulation(
        windMetresPerSecond: -2.5,
        gradePercent: 0,
        rollingResistance: 0.01,
        windKilogramsPerMetre: 0.3
    )

    @Test(arguments: [
        EncodingCase(FTMSCommand.requestControl.bytes, "00"),
        EncodingCase(FTMSCommand.start.bytes, "07"),
        EncodingCase(FTMSCommand.startSpinDown.bytes, "13 01"),
        EncodingCase(FTMSCommand.power(Watts(321)).bytes, "05 4101"),
        EncodingCase(FTMSCommand.power(Watts(40_000)).bytes, "05 FF7F"),
        EncodingCase(FTMSCommand.resistance(tenths: 270, isWide: true).bytes, "04 0E01"),
        EncodingCase(FTMSCommand.resistance(tenths: 70, isWide: false).bytes, "04 46"),
        EncodingCase(FTMSCommand.resistance(tenths: 270, isWide: false).bytes, "04 FF"),
        EncodingCase(FTMSCommand.simulation(FTMSSimulation(gradePercent: 7.256)).bytes, "11 0000 D602 28 33"),
        EncodingCase(FTMSCommand.simulation(FTMSSimulation(gradePercent: -1.5)).bytes, "11 0000 6AFF 28 33"),
        EncodingCase(FTMSCommand.simulation(gale).bytes, "11 3CF6 0000 64 1E"),
    ])
    func aCommandIsItsOpcodeAndItsParameters(command: EncodingCase) {
        #expect(command.bytes == Packet.bytes(command.hex))
    }

    @Test(
        arguments: [
            ("80 04 01", .success),
            ("80 04 02", .notSupported),
            ("80 04 03", .invalidParameter),
            ("80 04 04", .failed),
            ("80 04 05", .controlNotPermitted),
            ("80 04 77", .failed),
        ] as [(String, FTMSResult)]
    )
    func aResponseNamesItsRequestAndItsResult(hex: String, result: FTMSResult) throws {
        let response = try #require(FTMSResponse(Packet.bytes(hex)))
        #expect(response.requestOpcode == 0x04)
        #expect(response.result == result)
    }

    @Test(arguments: ["", "80 04", "81 04 01"])
    func whatIsNoWholeResponseIsRefused(hex: String) {
        #expect(FTMSResponse(Packet.bytes(hex)) == nil)
    }

    @Test func aSpinDownsResponseGivesTheLowerOfItsSpeeds() {
        #expect(FTMSResponse(Packet.bytes("80 13 01 100E E010"))?.spinDownMetresPerSecond == 10)
        #expect(FTMSResponse(Packet.bytes("80 13 01 10"))?.spinDownMetresPerSecond == nil)
    }

    @Test(
        arguments: [
            ("01", .reset),
            ("FF", .controlLost),
            ("14 02 B80B", .spinDown(.succeeded)),
            ("14 03", .spinDown(.failed)),
            ("14 04", .spinDown(.coast)),
            ("14 01", nil),
            ("14", nil),
            ("02 02", nil),
            ("08 4101", nil),
            ("", nil),
        ] as [(String, FTMSStatus?)]
    )
    func onlyAStatusThatCallsForActionIsRead(hex: String, status: FTMSStatus?) {
        #expect(FTMSStatus(Packet.bytes(hex)) == status)
    }

    @Test(arguments: [2, 3, 13, 15, 16])
    func eachFeatureBitGivesOneAbility(bit: Int) {
        var trainer = FTMSTrainer()
        trainer.readFeatures(Packet.bytes("FFFFFFFF" + Packet.field(1 << bit, size: 4)))
        #expect(trainer.abilities.hasResistance == (bit == 2))
        #expect((trainer.abilities.powerRange != nil) == (bit == 3))
        #expect(trainer.abilities.hasGrade == (bit == 13))
        #expect(trainer.abilities.hasSpinDown == (bit == 15))
    }

    @Test func featuresThatAreCutOffChangeNothing() {
        var trainer = FTMSTrainer()
        trainer.readFeatures(Packet.bytes("00000000 000000"))
        #expect(trainer.abilities == TrainerAbilities())
    }

    @Test(
        arguments: [
            ("1900 DC05 0500", 25...1500),
            ("F6FF DC05 0100", 0...1500),  // From -10.
            ("0000 0000 0000", 0...4000),  // Empty.
            ("DC05 1900 0100", 0...4000),  // Upside down.
            ("1900 DC05 05", 0...4000),  // Cut off.
        ] as [(String, ClosedRange<Int>)])
    func aPowerRangeIsTakenOnlyIfItMakesSense(hex: String, watts: ClosedRange<Int>) {
        var trainer = FTMSTrainer()
        trainer.readPowerRange(Packet.bytes(hex))
        #expect(trainer.abilities.powerRange == watts)
    }

    @Test(
        arguments: [
            ("0A00 4001 0A00", 0, 10),  // Levels 1 to 32, in whole levels.
            ("0A00 4001 0A00", 0.3, 100),
            ("0A00 4001 0A00", 1, 320),
            ("0000 6400 0000", 0.33, 33),  // A step of nothing.
            ("0000 6400 3C00", 1, 100),  // Two steps would overshoot.
            ("", 0.5, 125),
        ] as [(String, Double, Int)])
    func aShareOfResistanceFallsOnAStepOfTheRange(range: String, share: Double, tenths: Int) {
        var trainer = FTMSTrainer()
        trainer.readResistanceRange(Packet.bytes(range))
        #expect(trainer.command(for: .resistance(share)) == .resistance(tenths: tenths, isWide: true))
    }
}
