import Activities
import Quantities
import Testing

@Suite struct FITActivityReaderTests {
    private func read(_ fit: RawFIT) throws -> Activity {
        try MadeActivity.read(fit.file, named: "fit").activity()
    }

    /// A record of 200 W at each of those seconds.
    private func records(at seconds: [Int]) -> RawFIT {
        var fit = RawFIT()
        for second in seconds {
            fit.add(.record, .at(second), .power(200))
        }
        return fit
    }

    @Test func recordGivesEachChannelInItsUnit() throws {
        var fit = RawFIT()
        let place: [RawFIT.Field] = [.sint32(0, 1 << 29), .sint32(1, -(1 << 28)), .uint16(2, 3001)]
        let effort: [RawFIT.Field] = [.uint8(3, 140), .uint8(4, 90), .uint32(5, 1250), .uint16(6, 8500), .power(200)]
        fit.add(.record, [.at(0)] + place + effort)
        let activity = try read(fit)
        #expect(activity.header.start == RawFIT.unixStart)
        #expect(activity.recording.latitudeDegrees(at: 0) == 45)
        #expect(activity.recording.longitudeDegrees(at: 0) == -22.5)
        #expect(activity.recording.altitudeMetres(at: 0) == 100.2)
        #expect(activity.recording.metres(at: 0) == 12.5)
        #expect(activity.recording.metresPerSecond(at: 0) == 8.5)
        #expect(activity.values(of: .heartRate) == [140])
        #expect(activity.values(of: .cadence) == [90])
        #expect(activity.values(of: .power) == [200])
    }

    @Test func enhancedFieldWinsWhereItIsValid() throws {
        var fit = RawFIT()
        fit.add(.record, .at(0), .uint16(6, 1000), .uint32(73, 70_000), .uint16(2, 2500), .uint32(78, 2600))
        fit.add(.record, .at(1), .uint16(6, 2000), .uint32(73, 0xFFFF_FFFF), .uint16(2, 2400))
        let activity = try read(fit)
        #expect(activity.values(of: .millimetresPerSecond) == [70_000, 2000])
        #expect(activity.values(of: .altitude) == [100, -100])
    }

    @Test func compressedDistanceIsUnwrapped() throws {
        var fit = RawFIT()
        // 5 m/s throughout, at 4080 sixteenths of a metre and then at 4096 + 64.
        let packed: [[UInt8]] = [[0xF4, 0x01, 0xFF], [0xFF, 0xFF, 0xFF], [0xF4, 0x01, 0x04]]
        for (second, bytes) in packed.enumerated() {
            fit.add(.record, .at(second), RawFIT.Field(number: 8, type: 0x0D, bytes: bytes))
        }
        let activity = try read(fit)
        #expect(activity.values(of: .millimetresPerSecond) == [5000, nil, 5000])
        #expect(activity.values(of: .centimetres) == [0, nil, 500])
    }

    @Test(arguments: [1, 4, 8, 9])
    func timerEventsMakeAPause(stopAction: Int) throws {
        var fit = records(at: [0, 1, 5, 10, 11])
        fit.add(.event, .at(3), .enumeration(0, 0), .enumeration(1, stopAction))
        fit.add(.event, .at(10), .enumeration(0, 0), .enumeration(1, 0))
        #expect(try read(fit).values(of: .time) == [0, 1, 2, 10, 11])
    }

    @Test func eventsOfOtherKindsMakeNoPause() throws {
        var fit = records(at: [0, 3])
        fit.add(.event, .at(1), .enumeration(0, 9), .enumeration(1, 1))
        fit.add(.event, .at(3), .enumeration(0, 9), .enumeration(1, 0))
        #expect(try read(fit).values(of: .time) == [0, 1, 2, 3])
    }

    @Test(arguments: [(30, 31), (31, 2)])
    func withoutATimerAGapOfOverThirtySecondsIsAPause(gap: Int, rows: Int) throws {
        #expect(try read(records(at: [0, gap])).recording.count == rows)
    }

    @Test func recordsOfOneSecondAreAveragedWithoutTheirFaults() throws {
        var fit = RawFIT()
        fit.add(.record, .at(0), .power(100), .uint8(3, 0), .uint32(5, 10))
        fit.add(.record, .at(0), .power(40_000), .uint8(3, 140), .uint32(5, 20))
        fit.add(.record, .at(0), .power(300), .uint8(3, 150), .uint32(5, 60))
        let activity = try read(fit)
        #expect(activity.values(of: .power) == [200])
        #expect(activity.values(of: .heartRate) == [145])
        #expect(activity.values(of: .centimetres) == [60])
    }

    @Test func recordsAreSortedAndStraysLeftOut() throws {
        let file = try MadeActivity.read(records(at: [2, 0, 40_000_000, 1]).file, named: "fit")
        #expect(file.strayRecords == 1)
        #expect(try file.activity().values(of: .time) == [0, 1, 2])
    }

    @Test func clockThatWasNeverSetGivesNoStart() throws {
        var fit = RawFIT()
        fit.add(.record, .uint32(253, 5000), .power(200))
        #expect(try read(fit).header.start == 0)
    }

    @Test func fileWithoutRecordsIsRefused() {
        var fit = RawFIT()
        fit.add(.fileID, .enumeration(0, 4))
        #expect(throws: Problem("It holds no recorded data.")) { try read(fit) }
    }

    @Test func damageBecomesAWarning() throws {
        let file = try MadeActivity.read(records(at: [0, 1]).file.dropLast(3), named: "fit")
        #expect(file.warnings == ["It is cut off. What it holds up to there was read."])
        #expect(try file.activity().recording.count == 1)
    }

    @Test func lapsBeginAtTheirStartTimes() throws {
        var fit = records(at: [0, 4])
        fit.add(.lap, .uint32(2, RawFIT.start))
        fit.add(.lap, .uint32(2, RawFIT.start + 3))
        #expect(try read(fit).recording.laps == [0..<3, 3..<5])
    }

    @Test func beatIntervalsGoWithTheRecordBeforeThem() throws {
        var fit = records(at: [0])
        fit.add(.hrv, .uint16(0, 480, 490, 0xFFFF))
        fit.add(.record, .at(2), .power(200))
        fit.add(.hrv, .uint16(0, 500))
        #expect(try read(fit).recording.samples.map(\.beatIntervals) == [[480, 490], [], [500]])
    }

    private static let sports: [(number: Int, subSport: Int, sport: Sport)] = [
        (2, 0, .cycling), (1, 0, .running), (5, 0, .swimming), (11, 0, .walking), (17, 0, .walking), (15, 0, .rowing),
        (4, 5, .cycling), (4, 6, .cycling), (4, 14, .rowing), (10, 20, .strength), (10, 0, .other), (37, 0, .other),
    ]

    @Test(arguments: sports)
    func sessionNamesTheSport(number: Int, subSport: Int, sport: Sport) throws {
        var fit = records(at: [0])
        fit.add(.session, .enumeration(5, number), .enumeration(6, subSport))
        #expect(try read(fit).header.sport == sport)
    }

    @Test func withoutASessionTheDevicesSettingNamesTheSport() throws {
        var fit = records(at: [0])
        #expect(try read(fit).header.sport == .cycling)
        fit.add(.sport, .enumeration(0, 1), .enumeration(1, 58))
        #expect(try read(fit).header.sport == .running)
        #expect(try read(fit).header.isVirtual)
    }

    @Test(arguments: [(2, 280, 280), (2, 0, nil), (2, 5000, nil), (1, 280, nil)] as [(Int, Int, Int?)])
    func credibleThresholdOfARideIsItsFTP(sport: Int, threshold: Int, ftp: Int?) throws {
        var fit = records(at: [0])
        fit.add(.session, .enumeration(5, sport), .uint16(45, threshold))
        #expect(try read(fit).header.stated.ftp?.value == ftp)
    }

    @Test func tooManyRecordsAreRefused() {
        var fit = RawFIT()
        fit.define(.record, [])
        fit.data += [UInt8](repeating: 0, count: 3_000_001)
        // A file that was never closed has no size and no checksum.
        let header: [UInt8] = [12, 0x20, 0, 0, 0, 0, 0, 0] + ".FIT".utf8
        let problem = Problem("It has over three million records. Split it.")
        #expect(throws: problem) { try MadeActivity.read(header + fit.data, named: "fit").activity() }
    }

    @Test func severalSessionsAreAddedUp() throws {
        var fit = records(at: [0])
        fit.add(.session, .enumeration(5, 2), .uint32(9, 100_050), .uint16(11, 30))
        fit.add(.session, .enumeration(5, 1), .uint32(9, 50_000), .uint16(11, 12))
        let header = try read(fit).header
        #expect(header.sport == .other)
        #expect(header.stated.metres == 1500.5)
        #expect(header.stated.kilocalories == 42)
    }

    @Test(arguments: [(3600, 3600), (-19_790, -19_800), (0, 0), (54_000, nil)] as [(Int, Int?)])
    func localTimeGivesTheOffsetInQuarterHours(ahead: Int, offset: Int?) throws {
        var fit = records(at: [0])
        fit.add(.activity, .at(1), .uint32(5, RawFIT.start + 1 + ahead))
        let header = try read(fit).header
        let knownOffset = header.isOffsetKnown ? header.utcOffset : nil
        #expect(knownOffset == offset)
    }
}
