import Activities
import Quantities
import Testing

@Suite struct FITActivityWriterTests {
    private func messages(_ kind: RawFIT.Message, of activity: Activity = MadeActivity.short) -> [RawFITMessage] {
        RawFITMessage.all(in: activity.fitFile).filter { $0.kind == kind }
    }

    @Test func headerGivesTheSizeAndBothChecksumsHold() {
        let file = MadeActivity.short.fitFile
        let dataSize = file[4..<8].reversed().reduce(0) { $0 << 8 | Int($1) }
        #expect(file[0] == 14)
        #expect(dataSize == file.count - 16)
        #expect(Array(file[8..<12]) == Array(".FIT".utf8))
        #expect(RawFIT.checksum(file.prefix(14)) == 0)
        #expect(RawFIT.checksum(file) == 0)
    }

    @Test func messagesComeInTheOrderThatServicesTake() {
        let order: [RawFIT.Message?] = [
            .fileID, .deviceInfo,
            .event, .record, .hrv, .hrv, .record, .record, .event,
            .event, .record, .event,
            .lap, .lap, .session, .activity,
        ]
        #expect(RawFITMessage.all(in: MadeActivity.short.fitFile).map(\.kind) == order)
    }

    private static let fields: [(kind: RawFIT.Message, field: UInt8, values: [Int?])] = [
        (.fileID, 0, [4]),
        (.fileID, 1, [255]),
        // Position, altitude, heart rate, cadence, distance, speed and power, with each type's invalid marker.
        (.record, 0, [0x2000_0000, 0x7FFF_FFFF, 0x7FFF_FFFF, 0x7FFF_FFFF]),
        (.record, 1, [0xF000_0000, 0x7FFF_FFFF, 0x7FFF_FFFF, 0x7FFF_FFFF]),
        (.record, 2, [2489, 0xFFFF, 0xFFFF, 0xFFFF]),
        (.record, 3, [120, 130, 0xFF, 140]),
        (.record, 4, [80, 90, 0xFF, 0]),
        (.record, 5, [850, 1700, 0xFFFF_FFFF, 3400]),
        (.record, 6, [8500, 0xFFFF, 0xFFFF, 0xFFFF]),
        (.record, 7, [100, 200, 0xFFFF, 300]),
        // Start and stop.
        (.event, 1, [0, 4, 0, 4]),
        // Elapsed and timer time, distance, mean and highest power, and the trigger.
        (.lap, 7, [2000, 10_000]),
        (.lap, 8, [2000, 2000]),
        (.lap, 9, [1700, 1700]),
        (.lap, 19, [150, 250]),
        (.lap, 20, [200, 300]),
        (.lap, 24, [1, 7]),
        // The same, then mean speed, heart rate and cadence, the laps and the work.
        (.session, 7, [12_000]),
        (.session, 8, [4000]),
        (.session, 9, [3400]),
        (.session, 20, [200]),
        (.session, 21, [300]),
        (.session, 14, [8500]),
        (.session, 16, [130]),
        (.session, 18, [87]),
        (.session, 26, [2]),
        (.session, 48, [800]),
        (.activity, 0, [4000]),
    ]

    @Test(arguments: fields)
    func fieldHoldsItsValueInTheProfilesUnit(kind: RawFIT.Message, field: UInt8, values: [Int?]) {
        #expect(messages(kind).map { $0[field] } == values)
    }

    private static let times: [(kind: RawFIT.Message, field: UInt8, seconds: [Int])] = [
        (.record, 253, [0, 1, 2, 11]),
        (.event, 253, [0, 3, 11, 12]),
        (.lap, 2, [0, 2]),
        (.activity, 253, [12]),
        (.activity, 5, [3612]),
    ]

    @Test(arguments: times)
    func timesAreUTCButForTheLocalOne(kind: RawFIT.Message, field: UInt8, seconds: [Int]) {
        #expect(messages(kind).compactMap { $0[field] } == seconds.map { RawFIT.start + $0 })
    }

    @Test func sessionHoldsTheScoreAndItsFTP() throws {
        var activity = MadeActivity.steady(0..<360, watts: 200)
        activity.header.ftp = Watts(250)
        let session = try #require(messages(.session, of: activity).first)
        #expect(session[34] == 200)
        #expect(session[35] == 64)
        #expect(session[36] == 800)
        #expect(session[45] == 250)
    }

    private static let sports: [(sport: Sport, isVirtual: Bool, numbers: [Int?])] = [
        (.cycling, false, [2, 6]),
        (.cycling, true, [2, 58]),
        (.strength, false, [10, 20]),
        (.walking, false, [11, 0]),
        (.other, false, [0, 0]),
    ]

    @Test(arguments: sports)
    func sessionNamesTheSportAndItsKind(sport: Sport, isVirtual: Bool, numbers: [Int?]) throws {
        var activity = MadeActivity.steady(0..<2, watts: 200)
        activity.header.sport = sport
        activity.header.isVirtual = isVirtual
        let session = try #require(messages(.session, of: activity).first)
        #expect([session[5], session[6]] == numbers)
    }

    @Test func valueThatDoesNotFitStopsShortOfTheInvalidMarker() {
        let activity = MadeActivity.of(.cadence, [-5, 255, 9000])
        #expect(messages(.record, of: activity).map { $0[4] } == [0, 254, 254])
    }
}
