import Quantities
import Testing
import Upkeep

@Suite struct FindingTests {
    /// Friday 15 January 2027, at eight.
    private static let now = LocalTime(unixTime: 1_800_000_000, utcOffset: 0)
    private static let today = now.day

    @Test func aHubThatIsNotRunningIsAFaultOnlyIfItShouldBe() {
        #expect(Finding.ofProgram(isRunning: true, startsAtBoot: true).status == .ok)
        #expect(Finding.ofProgram(isRunning: false, startsAtBoot: true).status == .fault)
        #expect(Finding.ofProgram(isRunning: false, startsAtBoot: false).status == .unused)
    }

    @Test func aRadioThatCannotBeUsedGivesItsOwnAdvice() {
        #expect(Finding.ofBluetooth(.ready).status == .ok)
        #expect(Finding.ofBluetooth(.starting).status == .fault)
        #expect(Finding.ofBluetooth(.unavailable(advice: "Plug it in.")).cure == "Plug it in.")
    }

    @Test(
        arguments: [
            (1_800_000_000, true, .ok),
            (1_800_000_000, nil, .ok),
            (1_800_000_000, false, .fault),
            (60, true, .fault),
            (4_000_000_000, nil, .fault),
        ] as [(Int, Bool?, Finding.Status)])
    func theClockMustBeCredibleAndKeptRight(unixTime: Int, isSynchronized: Bool?, status: Finding.Status) {
        let time = LocalTime(unixTime: unixTime, utcOffset: 0)
        #expect(Finding.ofClock(showing: time, isSynchronized: isSynchronized).status == status)
    }

    @Test(
        arguments: [
            ("shed", true, .ok),
            ("shed-2", true, .fault),
            (nil, true, .fault),
            (nil, false, .unused),
        ] as [(String?, Bool, Finding.Status)])
    func theLocalNameMattersOnlyOnTheNetwork(announced: String?, isOnNetwork: Bool, status: Finding.Status) {
        #expect(Finding.ofLocalName(own: "shed", announced: announced, isNeeded: isOnNetwork).status == status)
    }

    @Test func aLargerHistoryNeedsMoreRoomForItsBackup() {
        #expect(Finding.ofDisk(freeBytes: 200_000_000, historyBytes: 1_000_000).text == "200 MB is free.")
        let tight = Finding.ofDisk(freeBytes: 200_000_000, historyBytes: 90_000_000)
        #expect(tight.status == .fault)
        #expect(tight.text == "Only 200 MB is free, and rides and backups need 370 MB.")
    }

    @Test(
        arguments: [(-90, 15, .ok), (-90, 14, .fault), (-90, -1, .fault), (1, 90, .fault)]
            as [(Int, Int, Finding.Status)])
    func anOwnersCertificateIsAFaultTwoWeeksBeforeItsEnd(from: Int, to: Int, status: Finding.Status) {
        let days = Self.today.advanced(by: from)...Self.today.advanced(by: to)
        #expect(CertificateState.owners(holds: days).finding(today: Self.today).status == status)
    }

    @Test(arguments: [(300, true, .ok), (1, false, .ok), (2, false, .fault)] as [(Int, Bool, Finding.Status)])
    func anOldBackupIsAFaultOnlyIfItLacksSomething(daysOld: Int, isUpToDate: Bool, status: Finding.Status) {
        let state = BackupState.sound(Self.today.advanced(by: -daysOld), isUpToDate: isUpToDate)
        #expect(BackupState.finding(own: state, other: nil, today: Self.today).status == status)
        let fresh = BackupState.sound(Self.today, isUpToDate: true)
        #expect(BackupState.finding(own: fresh, other: state, today: Self.today).status == status)
    }
}
