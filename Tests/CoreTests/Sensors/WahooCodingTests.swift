import Quantities
import Testing

@testable import Sensors

@Suite struct WahooCodingTests {
    @Test(arguments: [
        EncodingCase(WahooCommand.unlock.bytes, "20 EEFC"),
        EncodingCase(WahooCommand.resistance(share: 0).bytes, "40 FF3F"),
        EncodingCase(WahooCommand.resistance(share: 0.25).bytes, "40 FF2F"),
        EncodingCase(WahooCommand.resistance(share: 1).bytes, "40 0000"),
        EncodingCase(WahooCommand.power(Watts(321)).bytes, "42 4101"),
        EncodingCase(WahooCommand.enterSimulation(totalKilograms: 90.5).bytes, "43 5A23 2800 FE01"),
        EncodingCase(WahooCommand.grade(percent: 10).bytes, "46 CC8C"),  // 36,044.8 is rounded down.
        EncodingCase(WahooCommand.grade(percent: -25).bytes, "46 0060"),
        EncodingCase(WahooCommand.grade(percent: 100).bytes, "46 FFFF"),
        EncodingCase(WahooCommand.wheelCircumference(metres: 2.096).bytes, "48 E051"),
    ])
    func aCommandIsItsOpcodeAndItsParameters(command: EncodingCase) {
        #expect(command.bytes == Packet.bytes(command.hex))
    }

    @Test(arguments: [
        ("01 20", ControlState.acknowledged),
        ("01 20 EEEE EEEE", .acknowledged),
        ("02 20", .starting),
        ("01 42", .starting),
        ("01", .starting),
        ("", .starting),
    ])
    func onlyASuccessWithTheSameOpcodeAnswersTheUnlock(answer: String, state: ControlState) {
        var controller = WahooController()
        let written = controller.nextWrite(toward: .released, for: Equipment(), at: .zero)
        #expect(written == WahooCommand.unlock.bytes)
        controller.received(Packet.bytes(answer), from: "A026E005", at: .zero)
        #expect(controller.state == state)
    }
}
