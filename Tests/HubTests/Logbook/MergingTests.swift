import Activities
import Exchange
@_spi(Storage) import Logbook
import Quantities
import Testing

@testable import TrainingStore

@Suite struct MergingTests {
    struct Case: CustomTestStringConvertible {
        let testDescription: String
        let records: [MadeRecord]
        /// Oldest first.
        let rides: [Totals]
    }

    static let cases = [
        Case(
            testDescription: "a ride during a pause",
            records: [MadeRecord(0..<600, 9000..<9600, watts: 100), MadeRecord(3000..<4000, watts: 250)],
            rides: [Totals(seconds: 1200, watts: 100), Totals(seconds: 1000, watts: 250)]
        ),
        Case(
            testDescription: "a battery that died",
            records: [
                MadeRecord(0..<3000, beats: 140, metresPerSecond: 8),
                MadeRecord(0..<600, watts: 200, metresPerSecond: 8),
            ],
            rides: [Totals(seconds: 3000, watts: 200, beats: 140, metres: 24_000)]
        ),
        Case(
            testDescription: "distance from the other",
            records: [MadeRecord(0..<900, beats: 140, metresPerSecond: 8), MadeRecord(0..<900, watts: 200)],
            rides: [Totals(seconds: 900, watts: 200, beats: 140, metres: 7200)]
        ),
        Case(
            testDescription: "a watch left running",
            records: [MadeRecord(0..<600, watts: 200), MadeRecord(0..<3000, beats: 140)],
            rides: [Totals(seconds: 600, watts: 200, beats: 140)]
        ),
        Case(
            testDescription: "a watch that went on in the car",
            records: [
                MadeRecord(0..<600, watts: 200),
                MadeRecord(0..<3000, beats: 140).with(.centimetres) { max(0, $0 - 900) * 2200 },
            ],
            rides: [Totals(seconds: 600, watts: 200, beats: 140)]
        ),
        Case(
            testDescription: "a watch that went on through town after an indoor ride",
            records: [
                MadeRecord(0..<600, watts: 200, origin: .live),
                MadeRecord(0..<3000, beats: 140).with(.centimetres) { max(0, $0 - 900) * 900 },
            ],
            rides: [Totals(seconds: 600, watts: 200, beats: 140)]
        ),
        Case(
            testDescription: "a strap that outlasted the power meter",
            records: [MadeRecord(0..<600, watts: 200), MadeRecord(0..<7200).with(.heartRate) { 139 + $0 % 3 }],
            rides: [Totals(seconds: 7200, watts: 200, beats: 140)]
        ),
        Case(
            testDescription: "a strap that was kept on afterwards",
            records: [
                MadeRecord(0..<600, watts: 200),
                MadeRecord(0..<7200).with(.heartRate) { ($0 < 700 ? 139 : 80) + $0 % 3 },
            ],
            rides: [Totals(seconds: 600, watts: 200, beats: 140)]
        ),
        Case(
            testDescription: "a hub that stopped early",
            records: [
                MadeRecord(0..<600, watts: 200, origin: .live), MadeRecord(5..<2000, watts: 200, metresPerSecond: 5),
            ],
            rides: [Totals(seconds: 2000, watts: 200, metres: 9975)]
        ),
        Case(
            testDescription: "a ride of which the disk took only the beginning",
            records: [MadeRecord(0..<60, watts: 200, origin: .live), MadeRecord(0..<340, watts: 200)],
            rides: [Totals(seconds: 340, watts: 200)]
        ),
        Case(
            testDescription: "a crash in the middle",
            records: [MadeRecord(0..<600, 900..<1500, watts: 200, origin: .live), MadeRecord(2..<1500, watts: 200)],
            rides: [Totals(seconds: 1500, watts: 200)]
        ),
        Case(
            testDescription: "a clock that is fifty seconds ahead",
            records: [MadeRecord(0..<600, watts: 200, origin: .live), MadeRecord(50..<650, watts: 210)],
            rides: [Totals(seconds: 600, watts: 200)]
        ),
        Case(
            testDescription: "two rides under one watch",
            records: twoRidesUnderOneWatch,
            rides: [Totals(seconds: 600, watts: 200, beats: 140), Totals(seconds: 600, watts: 100, beats: 140)]
        ),
        Case(
            testDescription: "a partner's ride under the wrong name",
            records: [MadeRecord(0..<3600, watts: 290), MadeRecord(300..<3000, watts: 140)],
            rides: [Totals(seconds: 3600, watts: 290), Totals(seconds: 2700, watts: 140)]
        ),
        Case(
            testDescription: "two live rides",
            records: [MadeRecord(0..<600, watts: 200, origin: .live), MadeRecord(10..<600, watts: 200, origin: .live)],
            rides: [Totals(seconds: 600, watts: 200), Totals(seconds: 590, watts: 200)]
        ),
    ]

    private static let twoRidesUnderOneWatch = [
        MadeRecord(0..<600, watts: 200, origin: .live),
        MadeRecord(700..<1300, watts: 100, origin: .live),
        MadeRecord(0..<1300, beats: 140),
    ]

    private let bike = MadeRecord(0..<600, watts: 200)
    private let watch = MadeRecord(0..<600, beats: 140)
    private let both = Totals(seconds: 600, watts: 200, beats: 140)
    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home()
        logbook = try home.logbook()
    }

    private var latest: ActivityID {
        get throws { try logbook.history.latestEntry().id }
    }

    @Test(arguments: cases, [false, true])
    func noRidingIsLostOrCountedTwice(_ example: Case, isReversed: Bool) throws {
        let records = isReversed ? example.records.reversed() : example.records
        for record in records {
            try logbook.add(record.activity)
        }
        for record in records {
            #expect(try logbook.add(record.activity) == .duplicate)
        }

        #expect(try logbook.totals() == example.rides)
    }

    // MARK: Ids and words

    @Test func aRideMadeHereKeepsItsIDAndTheFileIsStillFoundByItsOwn() throws {
        try logbook.importFile(watch)
        let fileID = try latest
        let live = MadeRecord(0..<600, watts: 200, origin: .live).activity
        try logbook.add(live)

        #expect(try logbook.history.activities().map(\.id) == [live.header.id])
        #expect(try logbook.history.entry(fileID).id == live.header.id)
    }

    @Test func theFirstFileKeepsItsIDAndWhatWasWrittenOnIt() throws {
        try logbook.importFile(watch)
        let id = try latest
        try logbook.history.describe(DescribeActivity(id, title: "Hills", notes: "Hot", effort: 7))
        try logbook.importFile(bike)

        let header = try logbook.history.latestEntry().header
        #expect(header.id == id)
        #expect(header.title == "Hills")
        #expect(header.notes == "Hot")
        #expect(header.effort == 7)
    }

    // MARK: Second thoughts

    @Test func aMergeIsUndoneAndDoneAgain() throws {
        try logbook.importFile(bike)
        try logbook.importFile(watch)
        let watchID = try #require(try logbook.history.detail(latest).sources.last).source.id

        try logbook.corrections.separate(watchID, from: latest)
        #expect(try Set(logbook.totals()) == [Totals(seconds: 600, watts: 200), Totals(seconds: 600, beats: 140)])

        try logbook.corrections.mergeAgain(watchID)
        #expect(try logbook.totals() == [both])
    }

    @Test func aSeparatedRecordStillMergesWithAnotherCopyOfItself() throws {
        let partners = MadeRecord(20..<700, beats: 140)
        try logbook.importFile(bike)
        try logbook.importFile(partners)
        try logbook.corrections.separate(#require(logbook.history.detail(latest).sources.last).source.id, from: latest)

        try logbook.importFile(MadeRecord(21..<700, beats: 141))
        #expect(try logbook.totals() == [Totals(seconds: 600, watts: 200), Totals(seconds: 680, beats: 140)])
    }

    @Test(arguments: [true, false])
    func wordsOnAMergedRideStayWhenItsFirstFileLeaves(byUndo: Bool) throws {
        let run = try logbook.importFile(watch)
        let watchID = try latest
        try logbook.importFile(bike)
        try logbook.history.describe(DescribeActivity(watchID, title: "Hills", notes: "Hot", effort: 7))

        if byUndo {
            try logbook.pastImports.setUndone(true, run.id)
        } else {
            try logbook.corrections.separate(watchID, from: watchID)
        }
        let ride = try #require(try logbook.history.activities().first { $0.summary.meanPower == 200 })
        #expect(ride.header.notes == "Hot")
    }

    @Test func aRideMovedToSomeoneWhoHasItCountsOnceAndCanBeTakenBack() throws {
        let other = try home.logbook("Bo")
        try other.importFile(watch)
        try logbook.importFile(bike)

        let move = try logbook.corrections.move(latest, to: other.person.id)
        #expect(try other.totals() == [both])
        #expect(try logbook.importArchive(of: bike).report.counts == [.leftOut: 1])
        #expect(try logbook.totals() == [])

        try logbook.corrections.takeBack(move.sources, from: other.person.id)
        #expect(try other.totals() == [Totals(seconds: 600, beats: 140)])
        #expect(try logbook.totals() == [Totals(seconds: 600, watts: 200)])
    }

    @Test func deleteImportAndUndoLeaveOneRide() throws {
        try logbook.importFile(bike)
        let id = try latest
        try logbook.corrections.setDeleted(true, id)
        try logbook.importFile(watch)
        try logbook.corrections.setDeleted(false, id)

        #expect(try logbook.totals() == [both])
        #expect(try logbook.history.deletedActivities() == [])
    }

    @Test func aDeletedRideStaysAwayWhicheverArchiveHasIt() throws {
        try logbook.importArchive(of: bike)
        let id = try latest
        try logbook.corrections.setDeleted(true, id)

        #expect(try logbook.importArchive(of: bike).report.counts == [.leftOut: 1])
        #expect(try logbook.importArchive(of: watch).report.counts == [.leftOut: 1])
        #expect(try logbook.totals() == [])

        try logbook.importFile(bike)
        #expect(try logbook.totals() == [both])
    }

    @Test func aDeletedFalseStartDoesNotHideTheWholeRide() throws {
        try logbook.add(MadeRecord(0..<90, watts: 200, origin: .live).activity)
        try logbook.corrections.setDeleted(true, latest)

        #expect(try logbook.importArchive(of: MadeRecord(0..<3600, beats: 140)).report.counts == [.activities: 1])
    }

    @Test func aLongChainOfRecordsThatOverlapIsRefused() throws {
        let files = (0..<55).map { ("\($0).fit", MadeRecord($0 * 10..<$0 * 10 + 20, watts: 100).fit) }
        #expect(try logbook.importFiles(named: files).report.failures.first?.contains("overlap each other") == true)
    }

    @Test func oneOfTwoRidesUnderAWatchIsDeletedWithItsPartAlone() throws {
        for record in Self.twoRidesUnderOneWatch {
            try logbook.add(record.activity)
        }
        let whole = try logbook.totals()
        let second = try latest

        try logbook.corrections.setDeleted(true, second)
        #expect(try logbook.totals() == [both])

        try logbook.corrections.setDeleted(false, second)
        #expect(try logbook.totals() == whole)
    }

    @Test func aCorrectedDateMergesWithWhatIsThereAndCanBeUndone() throws {
        try logbook.importFile(watch)
        let misdated = MadeRecord(-86_400 * 400..<(-86_400 * 400 + 600), watts: 200)
        try logbook.importFile(misdated)
        let id = try #require(try logbook.history.activities().last).id

        let clock = StillClock(unixTime: MadeRecord.epoch).wallClock
        let shift = try logbook.corrections.correctDate(
            CorrectDate(id, day: MadeRecord.day, minuteOfDay: 600, clock: clock))
        #expect(try logbook.totals() == [both])
        #expect(try logbook.importArchive(of: misdated).report.counts == [.duplicates: 1])

        try logbook.corrections.undo(shift, clock: clock)
        #expect(try logbook.history.entry(id).header.start == misdated.activity.header.start)
        #expect(try logbook.totals().count == 2)
    }

    // MARK: Whole imports

    @Test func anImportIsUndoneAsAWholeAndLeavesWhatWasThere() throws {
        try logbook.importFile(bike)
        let files = try [
            ("watch.fit", watch.fit),
            ("other.fit", MadeFiles.fit()),
            ("rungs.zwo", Array(MadeFiles.zwo().utf8)),
            ("hill.gpx", Array(MadeFiles.gpx.utf8)),
            ("strong.csv", Array(MadeFiles.setsCSV.utf8)),
        ]
        func holdings() throws -> [Int] {
            let held = try home.household.store.read { try $0.holdings() }
            return [held.activities, held.workouts, held.courses, held.sets]
        }

        let run = try logbook.importFiles(named: files)
        try logbook.pastImports.setUndone(true, run.id)
        #expect(try holdings() == [1, 0, 0, 0])
        #expect(try logbook.totals() == [Totals(seconds: 600, watts: 200)])

        try logbook.pastImports.setUndone(false, run.id)
        #expect(try holdings() == [2, 1, 1, 2])

        try logbook.pastImports.setUndone(true, run.id)
        try logbook.importFiles(named: files)
        #expect(try holdings() == [2, 1, 1, 2])
        #expect(try logbook.totals().last == both)
    }

    @Test func aRideThatCannotBeStoredFailsAlone() throws {
        try home.folder.database().run(
            """
            CREATE TRIGGER refuse BEFORE INSERT ON source WHEN new.file_name = 'bad.fit'
            BEGIN SELECT raise(ABORT, 'refused'); END
            """
        )
        let files = try [("good.fit", bike.fit), ("bad.fit", MadeFiles.fit()), ("watch.fit", watch.fit)]

        #expect(try logbook.importFiles(named: files).report.counts == [.activities: 1, .merged: 1, .refused: 1])
        #expect(try logbook.totals() == [both])
    }

    // MARK: Filling gaps

    @Test func aGapInMeasuredPowerIsNotFilledWithAnEstimate() throws {
        var measured = MadeRecord(0..<600, watts: 200, origin: .live)
        measured.activity.recording[.power] = Column((0..<600).map { $0 < 500 ? 200 : nil })
        var estimated = MadeRecord(0..<600, watts: 400)
        estimated.activity.header.hasEstimatedPower = true
        try logbook.add(measured.activity)
        try logbook.add(estimated.activity)

        #expect(try logbook.history.latestEntry().summary.maxPower == 200)
    }
}
