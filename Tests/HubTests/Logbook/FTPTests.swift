import Activities
import LiveRide
import Logbook
import People
import Quantities
import Testing

/// Which FTP each ride has, as the rider gives, changes and corrects theirs.
@Suite struct FTPTests {
    private let today = MadeRecord.day
    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home()
        logbook = try home.logbook()
    }

    private func type(_ watts: Int, inDays days: Int = 0, asCorrection: Bool = false) throws {
        var command = UpdateProfile(today: today.advanced(by: days))
        command.ftp = .set(Watts(watts))
        command.wasFTPMistaken = asCorrection
        try logbook.profile.update(command)
    }

    private func give(_ watts: Int, fromDay days: Int) throws {
        try logbook.profile.record(RecordMeasurement(ftp: Watts(watts), on: today.advanced(by: days), today: today))
    }

    private func importRide(onDay days: Int, deviceFTP: Int? = nil, seconds: Int = 600) throws {
        var record = MadeRecord(days * 86_400..<days * 86_400 + seconds, watts: 250)
        record.activity.header.stated.ftp = deviceFTP.map { Watts($0) }
        try logbook.add(record.activity)
    }

    /// With the FTP that the rider has now.
    private func ride(onDay days: Int) throws {
        let person = try logbook.reloaded().person
        var record = MadeRecord(days * 86_400..<days * 86_400 + 600, watts: 250, origin: .live)
        record.activity.header.riddenWith = person.ftp.map {
            ChosenFTP($0, from: person.isFTPStarting ? .starting : .ridden)
        }
        try logbook.add(record.activity)
    }

    /// Oldest first.
    private func ftps() throws -> [String] {
        try logbook.history.activities().reversed().map { entry in
            "\(entry.header.ftp?.value ?? 0) \(entry.header.ftpSource?.rawValue ?? "none")"
        }
    }

    @Test func aTestOnTheFirstDayReachesNeitherTheSeasonNorItself() throws {
        try type(250)
        try importRide(onDay: -30)
        try ride(onDay: 0)
        try give(109, fromDay: 0)
        try ride(onDay: 1)

        #expect(try ftps() == ["250 starting", "250 starting", "109 ridden"])
    }

    @Test func aMistypedFirstFTPIsCorrectedInALiveRideToo() throws {
        try type(52)
        try ride(onDay: 0)
        try type(250, asCorrection: true)

        #expect(try ftps() == ["250 starting"])
        #expect(try logbook.history.latestEntry().summary.intensity == 1)
    }

    @Test func aChangeHoldsFromItsDay() throws {
        try type(250)
        try ride(onDay: 0)
        try type(270, inDays: 5)
        try importRide(onDay: 4)
        try importRide(onDay: 5)

        #expect(try ftps() == ["250 starting", "250 starting", "270 dated"])
    }

    @Test func aMistypedChangeIsCorrectedOnlyInTheRidesMadeWithIt() throws {
        try type(250)
        try ride(onDay: 0)
        try type(720, inDays: 1)
        try ride(onDay: 2)
        try type(270, inDays: 3, asCorrection: true)

        #expect(try ftps() == ["250 starting", "270 ridden"])
    }

    @Test func aFirstFTPThatNoRideHasUsedIsSimplyReplaced() throws {
        try type(52)
        try type(250)
        try importRide(onDay: -30)

        #expect(try ftps() == ["250 starting"])
    }

    @Test func aChangeMonthsLaterLeavesTheFirstForTheRidesImportedAfterIt() throws {
        try type(200)
        try type(250, inDays: 90)
        try importRide(onDay: 30)

        #expect(try ftps() == ["200 starting"])
    }

    @Test func aChangeThatIsCorrectedDuringTheRideReachesIt() throws {
        try type(250)
        try type(720, inDays: 1)
        let hub = try home.hub()
        try hub.start(StartRide(), for: logbook.reloaded())
        hub.pass(seconds: 10)
        try type(270, inDays: 1, asCorrection: true)
        try hub.send(.finish)
        hub.waitUntilFiled()

        #expect(try ftps() == ["270 ridden"])
    }

    @Test func aBorrowedFTPDoesNotComeBackWithAnExportAsTheFilesOwn() throws {
        try type(52)
        try importRide(onDay: -30)
        let exported = try logbook.history.activity(logbook.history.latestEntry().id).fitFile
        try logbook.importFiles(named: [("ride.fit", exported)])
        try type(250, asCorrection: true)

        #expect(try ftps() == ["250 starting"])
    }

    @Test func theStartingFTPIsCorrectedLongAfterAChange() throws {
        try type(52)
        try ride(onDay: 0)
        try type(270, inDays: 5)
        try logbook.profile.correctStartingFTP(to: Watts(250))

        #expect(try ftps() == ["250 starting"])
        #expect(try logbook.reloaded().person.ftp == Watts(270))
    }

    @Test func aPastFTPThatIsFilledInLeavesThePresentOne() throws {
        try type(250)
        try ride(onDay: 0)
        try give(200, fromDay: -100)
        try importRide(onDay: -50)
        try importRide(onDay: 1)

        #expect(try ftps() == ["200 dated", "250 starting", "250 dated"])
        #expect(try logbook.reloaded().person.ftp == Watts(250))
    }

    @Test func aFilesOwnFTPComesAfterADatedOneAndBeforeTheStartingOne() throws {
        try type(250)
        try importRide(onDay: -9, deviceFTP: 315)
        try importRide(onDay: -8, deviceFTP: 200, seconds: 3600)
        try importRide(onDay: -7, deviceFTP: 200, seconds: 1200)
        try importRide(onDay: -1, deviceFTP: 315)
        try give(260, fromDay: -2)

        #expect(try ftps() == ["315 file", "250 starting", "200 file", "260 dated"])
    }

    @Test func anFTPTypedOnANewComputerDoesNotReachTheRestoredYears() throws {
        try type(200, inDays: -400)
        try ride(onDay: -400)
        try importRide(onDay: -300)

        let new = try Home()
        var welcome = UpdateProfile(today: today)
        welcome.ftp = .set(Watts(260))
        try new.logbook().profile.update(welcome)
        try new.folder.restore(backupAt: home.writeBackup())

        #expect(try new.logbook().history.activities().map(\.header.ftp) == [Watts(200), Watts(200)])
        #expect(try new.logbook().person.ftp == Watts(260))
    }
}
