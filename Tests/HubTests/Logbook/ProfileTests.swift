import Activities
import Logbook
import People
import Quantities
import TestSupport
import Testing

@Suite struct ProfileTests {
    private let today = Day(number: 20_600)
    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home()
        logbook = try home.logbook()
    }

    private func update(_ fill: (inout UpdateProfile) -> Void) throws {
        var command = UpdateProfile(today: today)
        fill(&command)
        try logbook.profile.update(command)
    }

    @discardableResult
    private func setFTP(_ watts: Int?, daysAgo: Int) throws -> Double? {
        let ftp = watts.map { Watts($0) }
        return try logbook.profile.record(RecordMeasurement(ftp: ftp, on: today.advanced(by: -daysAgo), today: today))
    }

    /// Oldest first.
    private func ftpsOfRides() throws -> [Int?] {
        try logbook.history.activities().reversed().map { $0.header.ftp?.value }
    }

    // MARK: Updating

    @Test func anUpdateChangesOnlyWhatItNames() throws {
        try update { command in
            command.units = .imperial
            command.maximumHeartRate = .set(190)
            command.restingHeartRate = .set(50)
        }
        try update { $0.restingHeartRate = .set(nil) }

        var expected = Settings()
        expected.units = .imperial
        expected.maximumHeartRate = 190
        #expect(try logbook.reloaded().person.settings == expected)
    }

    @Test(arguments: ["ANNA", "", String(repeating: "a", count: 41)])
    func aRefusedNameTakesTheRestWithIt(name: String) throws {
        _ = try home.logbook("Anna")
        let reason = refusal {
            try update { command in
                command.name = name
                command.units = .imperial
                command.ftp = .set(Watts(250))
            }
        }
        #expect(reason != nil)
        #expect(try logbook.reloaded().person == logbook.person)
    }

    /// The weight is written last, and the database refuses one of zero.
    @Test func aFailureAtTheEndUndoesAllBeforeIt() throws {
        try logbook.addRide(on: today)
        #expect(throws: (any Error).self) {
            try update { command in
                command.name = "Ben"
                command.units = .imperial
                command.ftp = .set(Watts(250))
                command.weight = .set(TypedWeight(0, units: .metric))
            }
        }
        #expect(try logbook.reloaded().person == logbook.person)
        #expect(try ftpsOfRides() == [nil])
    }

    @Test func anFTPCannotBeEmptiedInTheProfile() throws {
        try setFTP(250, daysAgo: 3)
        #expect(refusal { try update { $0.ftp = .set(nil) } }?.contains("kept by date") == true)
    }

    @Test func valuesSentBackAsShownAddNoEntry() throws {
        try setFTP(250, daysAgo: 3)
        let weight = TypedWeight(70, units: .metric)
        try logbook.profile.record(RecordMeasurement(weight: weight, on: today.advanced(by: -3), today: today))
        try update { command in
            command.ftp = .set(Watts(250))
            command.weight = .set(TypedWeight(154.3, units: .imperial))
        }
        let body = try logbook.trends.overview(today: today).body
        #expect(body.ftp(in: .cycling).timeline.entries.map(\.value) == [250])
        #expect(body.weight.entries.map(\.value) == [70])
    }

    // MARK: FTP by date

    /// A third of an hour at 200 W: 100 × ⅓ × (200 / FTP)².
    @Test(arguments: [(200, 33.333), (250, 21.333), (100, 133.333)])
    func anFTPScoresTheRidesThatHadNone(ftp: Int, stress: Double) throws {
        try logbook.addRide(on: today.advanced(by: -10))
        try setFTP(ftp, daysAgo: 0)
        let scored = try #require(try logbook.history.latestEntry().summary.stress)
        #expect(abs(scored - stress) < 0.001)
    }

    @Test func anImportedRideFollowsTheFTPOfItsDay() throws {
        for daysAgo in [30, 10, 9] {
            try logbook.addRide(on: today.advanced(by: -daysAgo))
        }
        try setFTP(200, daysAgo: 20)
        try setFTP(250, daysAgo: 9)
        #expect(try ftpsOfRides() == [200, 200, 250])

        #expect(try setFTP(nil, daysAgo: 20) == 200)
        #expect(try ftpsOfRides() == [250, 250, 250])

        try setFTP(nil, daysAgo: 9)
        #expect(try ftpsOfRides() == [nil, nil, nil])
        #expect(try logbook.history.latestEntry().summary.stress == nil)
    }

    @Test func aDeletedRideComesBackWithTheNewFTP() throws {
        try logbook.addRide(on: today)
        let id = try logbook.history.latestEntry().id
        try logbook.corrections.setDeleted(true, id)
        try setFTP(250, daysAgo: 0)
        try logbook.corrections.setDeleted(false, id)
        #expect(try ftpsOfRides() == [250])
    }

    @Test func nobodyElsesRidesAreRescored() throws {
        let anna = try home.logbook("Anna")
        try anna.addRide(on: today)
        try setFTP(250, daysAgo: 0)
        #expect(try anna.history.latestEntry().header.ftp == nil)
    }

    @Test func noFTPIsGivenForADayToCome() throws {
        #expect(refusal { try setFTP(250, daysAgo: -5) } != nil)
        #expect(try logbook.reloaded().person.ftp == nil)
    }
}
