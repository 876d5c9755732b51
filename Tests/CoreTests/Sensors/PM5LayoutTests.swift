import ByteCoding
import Testing

@testable import Sensors

/// Every packet here begins at 723.45 s (991A01), and no two of its fields are alike.
@Suite struct PM5LayoutTests {
    private static let general = "991A01 711101 08 02 05 01 04 581B00 F40100 80 76"
    private static let additionalStart = "991A01 4C1D 55 8C 0B1A 581B 2C01 DC0500"
    private static let splitEnd = "2301 0B1A 0401 EEEE 393000 F40100"
    private static let strokeStart = "991A01 711101 8C 4B A000 1A04 3D07 1D04"
    private static let strokePower = "991A01 4101 7D05 0201 B00400 102700"

    @Test func generalStatus() throws {
        var cursor = ByteCursor(Packet.bytes(Self.general))
        let status = try PM5GeneralStatus(&cursor)
        #expect(status.elapsedSeconds == 723.45)
        #expect(status.metres == 7000.1)
        #expect(status.workoutType == 8)
        #expect(status.intervalType == 2)
        #expect(status.workoutState == 5)
        #expect(status.isActive)
        #expect(status.strokeState == 4)
        #expect(status.totalWorkMetres == 7000)
        #expect(status.workoutLength == 500)
        #expect(status.workoutLengthKind == 0x80)
        #expect(status.dragFactor == 118)
    }

    @Test(arguments: [false, true])
    func additionalStatusGainsAveragePowerWhenMultiplexed(isMultiplexed: Bool) throws {
        let averagePower = isMultiplexed ? "0E01" : ""
        var cursor = ByteCursor(Packet.bytes(Self.additionalStart + averagePower + "C0"))
        let status = try PM5AdditionalStatus(&cursor, isMultiplexed: isMultiplexed)
        #expect(status.elapsedSeconds == 723.45)
        #expect(status.metresPerSecond == 7.5)
        #expect(status.strokeRate == 85)
        #expect(status.heartRate == 140)
        #expect(status.paceSeconds == 66.67)
        #expect(status.averagePaceSeconds == 70)
        #expect(status.restMetres == 300)
        #expect(status.restSeconds == 15)
        #expect(status.averagePower == (isMultiplexed ? 270 : nil))
        #expect(status.machineType == 192)
    }

    @Test(arguments: [false, true])
    func splitStatusLosesAveragePowerWhenMultiplexed(isMultiplexed: Bool) throws {
        let averagePower = isMultiplexed ? "" : "0E01"
        var cursor = ByteCursor(Packet.bytes("991A01 03" + averagePower + Self.splitEnd))
        let status = try PM5SplitStatus(&cursor, isMultiplexed: isMultiplexed)
        #expect(status.elapsedSeconds == 723.45)
        #expect(status.intervalCount == 3)
        #expect(status.averagePower == (isMultiplexed ? nil : 270))
        #expect(status.kilocalories == 291)
        #expect(status.splitPaceSeconds == 66.67)
        #expect(status.splitPower == 260)
        #expect(status.lastSplitSeconds == 123.45)
        #expect(status.lastSplitMetres == 500)
    }

    @Test(arguments: [(false, "8D13", 500.5), (false, "FFFF", nil), (true, "", nil)] as [(Bool, String, Double?)])
    func aStrokeLosesItsWorkWhenMultiplexed(isMultiplexed: Bool, work: String, joules: Double?) throws {
        var cursor = ByteCursor(Packet.bytes(Self.strokeStart + work + "0201"))
        let stroke = try PM5Stroke(&cursor, isMultiplexed: isMultiplexed)
        #expect(stroke.elapsedSeconds == 723.45)
        #expect(stroke.metres == 7000.1)
        #expect(stroke.driveMetres == 1.4)
        #expect(stroke.driveSeconds == 0.75)
        #expect(stroke.recoverySeconds == 1.6)
        #expect(stroke.strokeMetres == 10.5)
        #expect(stroke.peakPoundsForce == 185.3)
        #expect(stroke.averagePoundsForce == 105.3)
        #expect(stroke.joules == joules)
        #expect(stroke.count == 258)
    }

    @Test(arguments: [(false, "8D13", nil), (true, "8D13", 500.5), (true, "", nil)] as [(Bool, String, Double?)])
    func strokePowerMayGainTheWorkWhenMultiplexed(isMultiplexed: Bool, tail: String, joules: Double?) throws {
        var cursor = ByteCursor(Packet.bytes(Self.strokePower + tail))
        let stroke = try PM5StrokePower(&cursor, isMultiplexed: isMultiplexed)
        #expect(stroke.elapsedSeconds == 723.45)
        #expect(stroke.watts == 321)
        #expect(stroke.kilocaloriesPerHour == 1405)
        #expect(stroke.count == 258)
        #expect(stroke.projectedSeconds == 1200)
        #expect(stroke.projectedMetres == 10_000)
        #expect(stroke.joules == joules)
    }

    private static var generalReading: Reading {
        var reading = Reading(metresAdded: 0)
        reading.dragFactor = 118
        return reading
    }

    static let shortestPackets: [(GATTID, String, Reading)] = [
        ("CE060031", general, generalReading),
        ("CE060032", additionalStart, Reading(cadence: 85, speed: 7.5, heartRate: 140)),
        ("CE060033", "991A01 03 0E01 \(splitEnd)", Reading(kilocaloriesAdded: 0)),
        ("CE060036", strokePower, Reading(power: 321)),
        ("CE060080", "31 \(general)", generalReading),
        ("CE060080", "32 \(additionalStart) 0E01", Reading(cadence: 85, speed: 7.5, heartRate: 140)),
        ("CE060080", "33 991A01 03 \(splitEnd)", Reading(kilocaloriesAdded: 0)),
        ("CE060080", "36 \(strokePower)", Reading(power: 321)),
    ]

    @Test(arguments: shortestPackets)
    func aPacketMayBeLongerButNeverShorter(characteristic: GATTID, shortest: String, reading: Reading) {
        #expect(SensorProbe.decode(shortest, from: characteristic) == reading)
        #expect(SensorProbe.decode(shortest + "EEEEEE", from: characteristic) == reading)
        let bytes = Packet.bytes(shortest)
        for length in bytes.indices {
            let cut = Array(bytes.prefix(length))
            #expect(SensorProbe.decode(cut.hex, from: characteristic) == nil)
        }
    }

    @Test func anUnknownMultiplexedIDIsPassedOver() {
        #expect(SensorProbe.decode("3F" + Self.general, from: "CE060080") == nil)
    }
}
