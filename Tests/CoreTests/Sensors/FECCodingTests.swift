import Quantities
import Testing

@testable import Sensors

@Suite struct FECCodingTests {
    @Test(arguments: [
        DecodingCase("general", "10 19 28 07 4C1D 8C 34", Reading(speed: 7.5, heartRate: 140)),
        DecodingCase("general, with no values", "10 19 28 07 FFFF FF 34", Reading()),
        DecodingCase("general, at rest", "10 19 28 07 0000 00 24", Reading(speed: 0)),
        DecodingCase("trainer", "19 03 55 EEEE 4101 30", Reading(power: 321, cadence: 85)),
        DecodingCase("trainer, with flags over the power", "19 03 55 EEEE 4171 33", Reading(power: 321, cadence: 85)),
        DecodingCase("trainer, at its most", "19 03 FE EEEE FE0F 30", Reading(power: 4094, cadence: 254)),
        DecodingCase("trainer, with no values", "19 03 FF EEEE FF4F 30", Reading()),
        DecodingCase("stationary bike", "15 FFFFFF 55 0110 30", Reading(power: 4097, cadence: 85)),
        DecodingCase("stationary bike, with no values", "15 FFFFFF FF FFFF 30", Reading()),
        DecodingCase("capabilities", "36 FFFFFFFF 6400 07", nil),
        DecodingCase("a maker's own page", "F0 01 02 03 04 05 06 07", nil),
    ])
    func aPageGivesItsReading(page: DecodingCase) {
        #expect(SensorProbe.decode(Packet.fec(page.hex), from: "6E40FEC2") == page.reading)
    }

    @Test(arguments: [
        DecodingCase("whole", "A4 09 4E 05 1903550000410130 D9", Reading(power: 321, cadence: 85)),
        DecodingCase("with a tail", "A4 09 4E 05 1903550000410130 D9 77", Reading(power: 321, cadence: 85)),
        DecodingCase("on another channel", "A4 09 4E 00 1903550000410130 DC", Reading(power: 321, cadence: 85)),
        DecodingCase("wrong checksum", "A4 09 4E 05 1903550000410130 D8", nil),
        DecodingCase("wrong sync", "A5 09 4E 05 1903550000410130 D8", nil),
        DecodingCase("wrong length", "A4 08 4E 05 1903550000410130 D8", nil),
        DecodingCase("no checksum", "A4 09 4E 05 1903550000410130", nil),
        DecodingCase("empty", "", nil),
    ])
    func onlyASoundFrameIsRead(frame: DecodingCase) {
        #expect(SensorProbe.decode(frame.hex, from: "6E40FEC2") == frame.reading)
    }

    @Test func aCommandIsFramedWithItsChecksum() {
        #expect(FECCommand.power(Watts(310)).bytes == Packet.bytes("A4 09 4F 05 31FFFFFFFFFFD804 F5"))
    }

    @Test(arguments: [
        EncodingCase(FECCommand.resistance(percent: 37.5).bytes, "30 FFFFFFFFFFFF 4B"),
        EncodingCase(FECCommand.power(Watts(1)).bytes, "31 FFFFFFFFFF 0400"),
        EncodingCase(FECCommand.power(Watts(20_000)).bytes, "31 FFFFFFFFFF FFFF"),
        EncodingCase(FECCommand.stillAir.bytes, "32 FFFFFFFF 33 7F 64"),
        EncodingCase(FECCommand.track(gradePercent: 7.25, rollingResistance: 0.004).bytes, "33 FFFFFFFF F550 50"),
        EncodingCase(FECCommand.track(gradePercent: -12.5, rollingResistance: 0.005).bytes, "33 FFFFFFFF 3E49 64"),
        EncodingCase(configuration(bikeKilograms: 9.35), "37 C21A FF BF0B 43 00"),
        EncodingCase(configuration(bikeKilograms: 60), "37 C21A FF 8F3E 43 00"),
        EncodingCase(FECCommand.request(.commandStatus, times: 2).bytes, "46 FFFFFFFF 02 47 01"),
    ])
    func aCommandFillsItsPage(command: EncodingCase) {
        let page = command.bytes.dropFirst(4).dropLast()
        #expect(Array(page) == Packet.bytes(command.hex))
    }

    @Test(arguments: [0, 1, 2, 3])
    func eachCapabilityBitGivesOneAbility(bit: Int) {
        let frame = Packet.fec("36 FFFFFFFF 6400" + Packet.field(1 << bit, size: 1))
        var controller = FECController()
        controller.received(Packet.bytes(frame), from: "6E40FEC2", at: .zero)
        #expect(controller.abilities.hasResistance == (bit == 0))
        #expect((controller.abilities.powerRange != nil) == (bit == 1))
        #expect(controller.abilities.hasGrade == (bit == 2))
    }

    @Test(arguments: [("00", .acknowledged), ("01", .starting), ("FF", .starting)] as [(String, ControlState)])
    func onlyAPassIsAnAcknowledgement(status: String, state: ControlState) {
        var controller = FECController()
        controller.received(Packet.bytes(Packet.fec("47 31 09 \(status) FFFFD804")), from: "6E40FEC2", at: .zero)
        #expect(controller.state == state)
    }

    @Test(arguments: [("41", true), ("31", false)])
    func aTrainerCanAskForTheRidersMass(flagsAndPower: String, isAsking: Bool) {
        let frame = Packet.fec("19 03 55 EEEE 41 \(flagsAndPower) 30")
        guard case .trainer(let page) = FECPage(framed: Packet.bytes(frame)) else {
            Issue.record("The page was not read")
            return
        }
        #expect(page.needsUserConfiguration == isAsking)
    }

    @Test func aCaptureLosesTheSerialNumberAndNothingElse() {
        let product = Packet.bytes(Packet.fec("51 FF 02 09 78563412"))
        let blanked = Packet.bytes(Packet.fec("51 FF 02 09 FFFFFFFF"))
        let other = Packet.bytes(Packet.fec("50 FF 02 09 78563412"))
        #expect(SensorProtocol.fec.anonymise(product) == blanked)
        #expect(SensorProtocol.fec.anonymise(other) == other)
    }

    private static func configuration(bikeKilograms: Double) -> [UInt8] {
        let user = FECCommand.UserConfiguration(
            riderKilograms: 68.5,
            bikeKilograms: bikeKilograms,
            wheelDiameterMetres: 0.67
        )
        return FECCommand.userConfiguration(user).bytes
    }
}
