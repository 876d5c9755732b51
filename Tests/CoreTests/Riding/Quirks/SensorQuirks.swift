import Activities
import Quantities
import Riding
import Sensors
import Testing

/// What real meters, wheel and crank sensors and straps have been reported to do.
@Suite struct SensorQuirks {
    private typealias Packet = Bench.Packet

    @Test(arguments: [(GATTID.wheelAndCrankData, "01", 1024), (GATTID.powerData, "10009600", 2048)])
    func eachServiceHasItsOwnWheelClockAndTheFirstPacketIsABaseline(
        characteristic: GATTID,
        flags: String,
        ticksPerSecond: Int
    ) {
        var link = DeviceLink(characteristics: [])
        func reading(turns: Int, atSecond second: Int) -> Reading? {
            let bytes = Packet.wheel(turns: turns, ticks: second * ticksPerSecond, after: Packet.hex(flags))
            let now = Instant(milliseconds: second * 1000)
            return link.receive(bytes, from: characteristic, for: Equipment(wheelMillimetres: 2000), at: now)?.reading
        }

        let first = reading(turns: 90_000, atSecond: 0)
        let second = reading(turns: 90_004, atSecond: 1)
        #expect(first?.metresAdded == 0)
        #expect(second?.metresAdded == 8)
        #expect(second?[.speed] == 8)
    }

    @Test func twoInterleavedCrankCountersGiveNoAbsurdCadence() {
        let bench = Bench(devices: ["bike": .ftms(), "sensor": .quiet(.wheelAndCrankData)])
        for packet in 0..<20 {
            let counterStart = packet.isMultiple(of: 2) ? 0 : 9000
            let cranks = Packet.cranks(turns: counterStart + packet / 2, ticks: packet * 340)
            bench.pass(0.5).packet("sensor", .wheelAndCrankData, cranks)
        }
        #expect(Set(bench.recorded.map { $0.values[.cadence] }) == [90])
    }

    @Test func oneLegsPowerCanBeDoubled() {
        var kit = Kit()
        kit.doublesMeter = true
        let bench = Bench(kit: kit, devices: ["pedal": .meter(watts: 100)]).pass(2)
        #expect(bench.powers == [200])
    }

    @Test func aWheelThatNeverTurnsIsNoSource() {
        let sensor = Bench.Device.sensor(.wheelAndCrankData, Packet.hex("030000000010012100c6eb"))
        let bench = Bench(devices: ["bike": .ftms(), "sensor": sensor]).pass(10)
        #expect(Set(bench.recorded.map { $0.values[.millimetresPerSecond] }) == [8333])
    }

    @Test func aDedicatedSensorIsPreferredHeldAndThenLetFall() {
        let bench = Bench(devices: ["bike": .ftms(), "sensor": .quiet(.wheelAndCrankData)])
        for second in 0..<4 {
            bench.pass(1).packet("sensor", .wheelAndCrankData, Packet.cranks(turns: second, ticks: second * 1024))
        }
        bench.pass(2.5)
        #expect(bench.snapshot.values[.cadence] == 60)
        #expect(bench.snapshot.sources[.cadence]?.device == "sensor")

        bench.pass(1)
        #expect(bench.engine.candidates(for: .cadence).map(\.value) == [0, 90])
    }

    @Test func aSensorThatSendsOnlyZerosIsShownButNotUsed() {
        let sensor = Bench.Device.sensor(.wheelAndCrankData, Packet.cranks(turns: 0, ticks: 0))
        let bench = Bench(devices: ["bike": .ftms(), "sensor": sensor]).pass(5)
        #expect(bench.engine.candidates(for: .cadence).map(\.source.device) == ["sensor", "bike"])
        #expect(bench.snapshot.values[.cadence] == 90)
    }

    @Test func theMarkerForNoCadenceIsNoReading() {
        let trainer = Bench.Device.sensor(.tacxData, Packet.fec(page: "1901ff0000960030"))
        #expect(Bench(devices: ["bike": trainer]).pass(2).snapshot.values == [.power: 150])
    }

    @Test func aHeartRateStartsNoRide() {
        let bench = Bench(devices: ["strap": .sensor(.heartData, Packet.heartRate(bpm: 150))]).pass(10)
        #expect(bench.snapshot.state == .ready)
    }

    @Test func aRateCountsWithoutContactAndEveryBeatIsKept() {
        let bench = Bench(devices: ["bike": .ftms(), "strap": .quiet(.heartData)]).pass(0.5)
        let threeBeatsAndNoContact = Packet.hex("1478000200020001")
        bench.packet("strap", .heartData, threeBeatsAndNoContact)
        bench.pass(1)
        #expect(bench.recorded.map(\.beatIntervals) == [[500, 500, 250]])
        #expect(bench.snapshot.values[.heartRate] == 120)
    }
}
