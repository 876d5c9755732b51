import Quantities
import TestSupport
import Testing

@testable import Sensors

/// Makes packets that are whole, damaged, cut off or mere noise.
private struct PacketSource {
    /// Sound packets to start from, so that the damage reaches past a decoder's first check.
    private static let ownSamples: [GATTID: [String]] = [
        "2AD2": ["4400 100E AB00 4101", "FE1F 100E EEEE AB00 EEEE 010000 EEEE 4101 EEEE EEEEEEEEEE 8C EE EEEE EEEE"],
        "2A37": ["19 3C00 E803 0001 0004"],
        "2A5B": ["03 64000000 0010 0A00 0020", "03 66000000 0012 0B00 0024"],
        "2A63": ["3000 6400 64000000 0010 0A00 0020", "3000 6400 66000000 0014 0B00 0024"],
        "2ACC": ["00000000 0CA00000"],
        "2AD6": ["0A00 4001 0A00"],
        "2AD8": ["1900 DC05 0500"],
        "2AD9": ["80 00 01", "80 07 01", "80 04 01", "80 05 01", "80 11 01", "80 04 03", "80 13 01 100E"],
        "2ADA": ["01", "FF", "14 04"],
        "A026E005": ["01 20", "01 40", "01 42", "01 43", "01 46"],
        "CE060080": ["31", "32", "33", "35", "36"].map { $0 + String(repeating: "01", count: 19) },
    ]
    private static let fecPageNumbers: [UInt8] = [16, 21, 25, 54, 71, 81]

    var random = SeededRandom(seed: 4)

    mutating func packet(for characteristic: GATTID) -> [UInt8] {
        let whole = sample(for: characteristic)
        switch Int.random(in: 0..<4, using: &random) {
        case 0: return whole
        case 1: return whole.mutated(using: &random)
        case 2: return Array(whole.prefix(Int.random(in: 0...whole.count, using: &random)))
        default: return noise(count: Int.random(in: 0...40, using: &random))
        }
    }

    private mutating func sample(for characteristic: GATTID) -> [UInt8] {
        if Bool.random(using: &random), let real = SharedPacket.samples[characteristic]?.randomElement(using: &random) {
            return real
        }
        // Damage to a frame only breaks its checksum, so the page inside a sound frame is noise too.
        if characteristic == .fecFromTrainer, let number = Self.fecPageNumbers.randomElement(using: &random) {
            return FECFrame(sending: [number] + noise(count: 7)).bytes
        }
        guard let hex = Self.ownSamples[characteristic]?.randomElement(using: &random) else { return noise(count: 20) }
        return Packet.bytes(hex)
    }

    private mutating func noise(count: Int) -> [UInt8] {
        (0..<count).map { _ in UInt8.random(in: 0...255, using: &random) }
    }
}

@Suite struct RandomPacketTests {
    private static let packetCount = 3000

    @Test(arguments: SensorProtocol.all.flatMap(\.notifies))
    func noPacketGivesANegativeOrInfiniteValue(characteristic: GATTID) {
        let readings = decodeRandomPackets(on: characteristic)
        let numbers = readings.flatMap(numbers(in:))
        #expect(numbers.count > Self.packetCount / 10, "Too few packets were decoded to prove anything")
        #expect(numbers.filter { !$0.isFinite || $0 < 0 } == [])
    }

    @Test(arguments: [GATTID.speedCadenceMeasurement, .cyclingPowerMeasurement])
    func noCountersGiveARateBeyondARiders(characteristic: GATTID) throws {
        let readings = decodeRandomPackets(on: characteristic)
        let highestCadence = try #require(readings.compactMap { $0[.cadence] }.max())
        let highestSpeed = try #require(readings.compactMap { $0[.speed] }.max())
        #expect(highestCadence > 0)
        #expect(highestCadence <= 250)
        #expect(highestSpeed > 0)
        #expect(highestSpeed * 3.6 <= 120)
    }

    @Test(arguments: ControlProtocol.all.map(\.writes))
    func noPacketMakesAControllerTrapOrWriteWhatDoesNotFit(writes: GATTID) throws {
        let loads: [TrainerLoad] = [.power(Watts(300)), .resistance(0.5), .grade(percent: 4), .released]
        let preparation = try #require(DeviceLink(characteristics: [writes]).control?.controller.preparation)
        let heard = preparation.map(\.characteristic) + [.indoorBikeData, .fecFromTrainer, .batteryLevel]

        var source = PacketSource()
        var link = DeviceLink(characteristics: [writes])
        var commands: [[UInt8]] = []
        for step in 0..<Self.packetCount {
            // Abilities that are lost stay lost, so each stretch has a new connection.
            if step.isMultiple(of: 200) {
                link = DeviceLink(characteristics: [writes])
            }
            let now = Instant(milliseconds: step * 100)
            let characteristic = heard[step % heard.count]
            _ = link.receive(source.packet(for: characteristic), from: characteristic, for: Equipment(), at: now)

            let load = loads[step / 7 % loads.count]
            guard let operation = link.nextOperation(toward: load, for: Equipment(), at: now) else { continue }
            link.completed(operation, succeeded: true, at: now)
            if case .write(_, let bytes) = operation {
                commands.append(bytes)
            }
        }
        #expect(Set(commands).count >= 5, "The controller never got as far as steering")
        #expect(commands.filter { $0.isEmpty || $0.count > 20 } == [])
    }

    /// With what is held between the packets.
    private func decodeRandomPackets(on characteristic: GATTID) -> [Reading] {
        var source = PacketSource()
        var link = DeviceLink(characteristics: [])
        var readings: [Reading] = []
        for step in 0..<Self.packetCount {
            let now = Instant(milliseconds: step * 100)
            let packet = source.packet(for: characteristic)
            if let received = link.receive(packet, from: characteristic, for: Equipment(), at: now) {
                readings.append(received.reading)
            }
            readings += link.heldReadings(at: now).map(\.reading)
        }
        return readings
    }

    private func numbers(in reading: Reading) -> [Double] {
        let increments = [reading.metresAdded, reading.kilocaloriesAdded].compactMap { $0 }
        return Array(reading.values.values) + increments + reading.beatIntervalSeconds
    }
}
