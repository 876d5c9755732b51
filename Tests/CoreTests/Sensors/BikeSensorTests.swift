import ByteCoding
import Quantities
import Testing

@testable import Sensors

@Suite struct BikeSensorTests {
    private func reading(watts: Double?, cadence: Double? = 90, speed: Double? = 8, at time: Instant) -> BikeReading {
        var reading = BikeReading()
        reading.watts = watts
        reading.powerMeasuredAt = time
        reading.cadence = cadence
        reading.metresPerSecond = speed
        return reading
    }

    private func times(seconds: Int, everyMilliseconds step: Int = 250) -> [Instant] {
        stride(from: 0, through: seconds * 1000, by: step).map(Instant.init)
    }

    @Test func aSteadyRideGivesThePublishedLayouts() {
        var sensor = BikeSensor(wheel: TurnCounter(turns: 960), crank: TurnCounter(turns: 85))
        for earlier in times(seconds: 8, everyMilliseconds: 2000) {
            _ = sensor.notifications(for: reading(watts: 1, speed: 4 * 2.096, at: earlier), at: earlier)
        }
        let now = Instant(milliseconds: 10_000)
        let packets = sensor.notifications(for: reading(watts: 200, speed: 30 / 3.6, at: now), at: now)
        #expect(packets.map(\.characteristic) == ["2AD2", "2A63", "2A5B"])
        #expect(
            packets.map(\.bytes.hex) == ["4400b80bb400c800", "3000c800e8030000005064000028", "03e8030000002864000028"])
    }

    @Test func theFeaturesAreThoseThatAppsLookFor() {
        let values = ["2ACC", "2AD8", "2A65", "2A5C"].map { BikeSensor.services[characteristic: GATTID($0)]?.value.hex }
        #expect(values == ["0240000008200000", "0000d0070100", "0c000000", "0300"])
    }

    /// Both counts begin just short of their ends, and the clocks roll over every 32 and 64 s.
    @Test(arguments: Array(stride(from: 40.0, through: 130, by: 7.5)), [GATTID("2A63"), "2A5B"])
    func cadenceAndSpeedAreExactThroughEveryRollover(rpm: Double, characteristic: GATTID) throws {
        var sensor = BikeSensor(wheel: TurnCounter(turns: 1 << 32 - 100), crank: TurnCounter(turns: 1 << 16 - 30))
        var decoder = try #require(SensorProtocol.carried(by: characteristic)).makeDecoder(
            Equipment(wheelMillimetres: 2096))
        var readings: [Reading] = []
        for now in times(seconds: 200, everyMilliseconds: 170) {
            let packets = sensor.notifications(for: reading(watts: 150, cadence: rpm, at: now), at: now)
            for packet in packets where packet.characteristic == characteristic {
                let decoded = decoder.decode(packet.bytes, from: characteristic, at: now)
                try readings.append(#require(decoded))
            }
        }
        let cadences = readings.compactMap { $0[.cadence] }
        let speeds = readings.compactMap { $0[.speed] }
        #expect(cadences.count > 120)
        #expect(cadences.allSatisfy { abs($0 - rpm) < 0.2 })
        #expect(speeds.count == readings.count - 1)
        #expect(speeds.allSatisfy { abs($0 - 8) < 0.02 })
    }

    @Test func wattsThatAreOnlyHeldGoOutOnceAndThenZerosEachSecond() throws {
        var sensor = BikeSensor()
        var powers: [Int?] = []
        for now in times(seconds: 6) {
            let held = now.milliseconds < 2500 ? reading(watts: 300, at: .zero) : BikeReading()
            let packets = sensor.notifications(for: held, at: now).filter { $0.characteristic == .indoorBikeData }
            powers += try packets.map { try IndoorBikeData($0.bytes).power }
        }
        #expect(powers == [300, 0, 0, 0, 0])
    }

    @Test func atRestTheTurnsAndTheirTimesAreRepeated() {
        var sensor = BikeSensor()
        var atRest: Set<[UInt8]> = []
        for now in times(seconds: 10) {
            let isPedalling = now.milliseconds < 4000
            let present = isPedalling ? reading(watts: 100, at: now) : reading(watts: 0, cadence: 0, speed: 0, at: now)
            let packets = sensor.notifications(for: present, at: now).filter { $0.characteristic == "2A63" }
            atRest.formUnion(isPedalling ? [] : packets.map(\.bytes))
        }
        #expect(atRest.count == 1)
    }

    @Test func aSleepAddsNoDistance() throws {
        var sensor = BikeSensor()
        _ = sensor.notifications(for: reading(watts: 200, at: .zero), at: .zero)
        let packets = sensor.notifications(for: BikeReading(), at: Instant(milliseconds: 600_000))
        let measurement = try SpeedCadenceMeasurement(packets.last?.bytes ?? [])
        #expect(measurement.wheel?.count == 9)
    }

    @Test func aFastBikeIsPassedOnAtOnceToAppsAndOnceASecondToWatches() {
        var sensor = BikeSensor()
        let packets = times(seconds: 10).flatMap { sensor.notifications(for: reading(watts: 200, at: $0), at: $0) }
        #expect(packets.count { $0.characteristic == "2AD2" } == 41)
        #expect(packets.count { $0.characteristic == "2A63" } == 11)
    }
}
