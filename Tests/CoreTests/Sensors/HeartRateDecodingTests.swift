import Sensors
import Testing

@Suite struct HeartRateDecodingTests {
    @Test(arguments: [
        DecodingCase("one byte", "00 48", Reading(heartRate: 72)),
        DecodingCase("two bytes", "01 2C01", Reading(heartRate: 300)),
        DecodingCase("zero is no reading", "00 00", Reading()),
        DecodingCase("no contact", "04 41", Reading(heartRate: 65)),
        DecodingCase("contact", "06 41", Reading(heartRate: 65)),
        DecodingCase("energy", "08 50 1027", Reading(heartRate: 80)),
        DecodingCase("unknown flags", "E0 50", Reading(heartRate: 80)),
        DecodingCase("empty", "", nil),
        DecodingCase("flags alone", "00", nil),
        DecodingCase("cut in the rate", "01 48", nil),
        DecodingCase("cut in the energy", "08 48 01", nil),
    ])
    func theRateFollowsTheFlags(packet: DecodingCase) {
        #expect(SensorProbe.decode(packet.hex, from: "2A37") == packet.reading)
    }

    @Test(
        arguments: [
            ("10 3C", []),
            ("10 3C 0004 0002", [1, 0.5]),
            ("18 3C E803 0003", [0.75]),  // After the energy.
            ("19 3C00 E803 0001", [0.25]),  // After a wide rate and the energy.
            ("10 3C 0004 07", [1]),  // Half of one is dropped.
            ("00 3C 0004", []),  // Not flagged.
        ] as [(String, [Double])])
    func beatIntervalsRunToTheEndOfThePacket(hex: String, seconds: [Double]) {
        #expect(SensorProbe.decode(hex, from: "2A37")?.beatIntervalSeconds == seconds)
    }
}
