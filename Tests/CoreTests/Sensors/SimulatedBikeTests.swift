import Quantities
import Sensors
import Simulator
import TestSupport
import Testing

@Suite struct SimulatedBikeTests {
    @Test(arguments: [
        ("05 4101", "80 05 01"),
        ("04 6400", "80 04 01"),
        ("11 0000 6AFF 28 33", "80 11 01"),
        ("08 02", "80 08 01"),
        ("05 41", "80 05 03"),
        ("13 01", "80 13 02"),
    ])
    func aCommandIsAnsweredOnceControlIsGranted(command: String, answer: String) {
        var bike = makeBike()
        #expect(write(command, to: &bike)?.last == 0x05)
        write("00", to: &bike)
        #expect(write(command, to: &bike) == Packet.bytes(answer))
    }

    @Test(arguments: ["04 6400", "11 0000 6AFF 28 33"])
    func anotherModeEndsERG(command: String) {
        var bike = makeBike()
        write("00", to: &bike)
        write("05 4101", to: &bike)
        #expect(bike.target == 321)
        write(command, to: &bike)
        #expect(bike.target == nil)
    }

    @Test func theRealDecodersReadWhatTheRiderDoes() {
        var bike = makeBike()
        _ = bike.handle(.perform(SimulatedBike.trainer, .subscribe("2AD2")))
        _ = bike.handle(.perform(SimulatedBike.strap, .subscribe("2A37")))
        _ = bike.handle(.perform(SimulatedBike.meter, .subscribe("2A63")))
        bike.trainerReadsHighBy = 1.1

        var latest: [GATTID: Reading] = [:]
        for _ in 0..<40 {
            for case .packet(_, let characteristic, let bytes) in bike.tick() {
                latest[characteristic] = SensorProbe.decode(bytes.hex, from: characteristic)
            }
        }

        let rider = bike.rider
        #expect(rider.power > 100)
        #expect(isClose(latest["2A63"]?[.power], to: rider.power, within: 0.5))
        #expect(isClose(latest["2AD2"]?[.power], to: rider.power * 1.1, within: 0.5))
        #expect(isClose(latest["2AD2"]?[.cadence], to: rider.cadence, within: 0.25))
        #expect(isClose(latest["2AD2"]?[.speed], to: rider.metresPerSecond, within: 0.002))
        #expect(isClose(latest["2A37"]?[.heartRate], to: rider.heartRate, within: 0.5))
        #expect(isClose(latest["2A37"]?.beatIntervalSeconds.first, to: 60 / rider.heartRate, within: 0.001))
    }

    private func makeBike() -> SimulatedBike {
        SimulatedBike(rider: SimulatedRider(ftp: Watts(200)))
    }

    /// Returns the trainer's answer.
    @discardableResult
    private func write(_ hex: String, to bike: inout SimulatedBike) -> [UInt8]? {
        let events = bike.handle(.perform(SimulatedBike.trainer, .write("2AD9", Packet.bytes(hex))))
        guard case .packet(_, _, let answer) = events.last else { return nil }
        return answer
    }
}
