import Activities
import Archives
import Exchange
import Foundation
import Logbook
import Physiology
import Planning
import Quantities
import Seams
import TestSupport
import Testing

@Suite struct Concept2ImportTests {
    private static let headings = """
        "Log ID",Date,Description,"Work Time (Seconds)","Rest Time (Seconds)","Work Distance","Rest Distance",\
        "Avg Watts","Drag Factor",Type
        """

    private let home: Home
    private let logbook: Logbook

    init() throws {
        home = try Home(clock: StillClock(unixTime: MadeRecord.epoch + 86_400).wallClock)
        logbook = try home.logbook()
    }

    /// 2,000 m in 8:00, which ended at 10:08 on the day of a `MadeRecord`.
    @discardableResult
    private func importTwoKilometres(on machine: String = "RowErg", ending: String = "10:08") throws -> ImportRun {
        let text = "\(Self.headings)\n1,2026-06-01 \(ending):00,2000m row,480.0,,2000,,203,120,\(machine)\n"
        return try logbook.importFiles(named: [("season.csv", Array(text.utf8))])
    }

    private func importSample(_ name: String) throws -> ImportRun {
        try logbook.importFiles(named: [(name, Shared.bytes("samples/concept2/\(name)"))])
    }

    private func expectTotals(_ counts: [Sport: Int], metres: Double, restMetres: Double, seconds: Double) throws {
        let headers = try logbook.history.activities().map(\.header)
        #expect(Dictionary(grouping: headers, by: \.sport).mapValues(\.count) == counts)
        #expect(headers.compactMap(\.stated.metres).reduce(0, +) == metres)
        #expect(headers.compactMap(\.stated.restMetres).reduce(0, +) == restMetres)
        #expect(abs(headers.compactMap(\.stated.workSeconds).reduce(0, +) - seconds) < 0.01)

        let lifetime = try Sport.guided.map { try logbook.trends.overview(today: MadeRecord.day, in: $0).ergRecords }
        #expect(lifetime.map { $0.metres(since: nil) }.reduce(0, +) == metres + restMetres)
    }

    @Test(.enabled(if: Shared.isPresent)) func aSeasonGivesItsTotalsAndAddsNothingTheSecondTime() throws {
        #expect(try importSample("season-2026.csv").report.counts == [.activities: 88])
        #expect(try importSample("season-2026.csv").report.counts == [.duplicates: 88])
        try expectTotals(
            [.rowing: 48, .skiing: 24, .cycling: 16], metres: 404_035, restMetres: 36_227, seconds: 96_068.2)
    }

    @Test(.enabled(if: Shared.isPresent)) func soDoesOneInTheOldLayout() throws {
        #expect(try importSample("season-2020-old-layout.csv").report.counts == [.activities: 109])
        #expect(try importSample("season-2020-old-layout.csv").report.counts == [.duplicates: 109])
        try expectTotals([.rowing: 84, .cycling: 25], metres: 523_461, restMetres: 0, seconds: 118_603.2)
    }

    @Test(.enabled(if: Shared.isPresent)) func theLogbooksFITFileIsARow() throws {
        #expect(try importSample("logbook-intervals-row.fit").report.counts == [.activities: 1])
        let row = try logbook.history.latestEntry()
        #expect(row.header.sport == .rowing)
        // Its seven pieces come to 3,843 m in 16:00, and its session to 3,933 m.
        #expect(row.header.meanPace(of: row.summary)?.text == "2:04.9")
        let records = try logbook.trends.overview(today: MadeRecord.day, in: .rowing).ergRecords
        #expect(records.metres(since: nil).rounded() == 3933)

        // Its best 1,000 m ran across a rest, and is no best beside a faster 2,000 m.
        try importTwoKilometres()
        let both = try logbook.trends.overview(today: MadeRecord.day, in: .rowing).ergRecords
        #expect(both.bests()[.metres(1000)] == nil)
    }

    @Test(.enabled(if: Shared.isPresent)) func anExportOfEverythingHoldsEveryResultAsItIs() throws {
        _ = try importSample("season-2020-old-layout.csv")
        let path = home.household.folder.path("all.zip")
        _ = try Exports(logbook).writeEverything(to: path, archiver: LibArchive())
        let zip = try [("all.zip", Array(Data(contentsOf: URL(filePath: path))))]
        #expect(try logbook.importFiles(named: zip).report.counts[.duplicates] == 109)

        let other = try home.logbook("Second")
        try other.importFiles(named: zip)
        let figures = try [logbook, other].map {
            try $0.history.activities().map { "\($0.header.start) \($0.header.stated)" }
        }
        #expect(figures[0] == figures[1])
    }

    @Test(.enabled(if: Shared.isPresent)) func aFileOfStrokesIsRefusedWithWhatToDownloadInstead() throws {
        let report = try importSample("result-strokes.csv").report
        #expect(report.failures.first?.contains("as FIT") == true)
    }

    @Test func aResultsMeanWattsSetNoPowerRecord() throws {
        try importTwoKilometres(on: "BikeErg")
        let overview = try logbook.trends.overview(today: MadeRecord.day, in: .cycling)
        #expect(overview.records.bestEver[60] == nil)
        #expect(overview.ergRecords.metres(since: nil) == 2000)
    }

    @Test(arguments: [true, false])
    func aRowSavedAsCyclingMergesWithItsResultAndKeepsItsOwnWatts(isResultFirst: Bool) throws {
        let row = MadeRecord(0..<480, metresPerSecond: 4, origin: .live).with(.power) { $0 < 240 ? 300 : 150 }
        var activity = row.activity
        activity.header.sport = .cycling
        if isResultFirst {
            try importTwoKilometres()
        }
        var source = ActivitySource(activity, kind: .ridden)
        source.isSportAssumed = true
        try logbook.add(source, recording: activity.recording)
        try importTwoKilometres()

        let entries = try logbook.history.activities()
        #expect(entries.map(\.header.sport) == [.rowing])
        #expect(entries.map(\.summary.meanPower) == [225])
        #expect(try logbook.trends.overview(today: MadeRecord.day, in: .cycling).records.bestEver[5] == nil)
        let rowing = try logbook.trends.overview(today: MadeRecord.day, in: .rowing)
        #expect(rowing.ergRecords.bests()[.metres(2000)]?.result == 480)
    }

    @Test func aRowWhoseClockIsOutDoesNotTurnARealRideIntoOne() throws {
        let ride = MadeRecord(0..<3600, watts: 200, metresPerSecond: 8, origin: .live).activity
        var source = ActivitySource(ride, kind: .ridden)
        source.isSportAssumed = true
        try logbook.add(source, recording: ride.recording)
        try importTwoKilometres(ending: "10:30")
        #expect(try logbook.history.activities().map(\.header.sport) == [.rowing, .cycling])
    }

    @Test func aResultThatWasEditedInTheLogbookCountsOnce() throws {
        try importTwoKilometres()
        let id = try logbook.history.latestEntry().id
        try logbook.history.describe(DescribeActivity(id, title: "Mine", notes: "", effort: 7))
        try importTwoKilometres(ending: "18:08")
        try importTwoKilometres(ending: "18:08")
        #expect(try logbook.history.entry(id).header.title == "Mine")
        #expect(try logbook.history.activities().map(\.header.localStart.clockText) == ["18:00"])
    }

    @Test func aPieceThatWasNotFinishedSetsNoBestAndNorDoesAJumpOfTheOdometer() throws {
        // 9,960 m, of which 200 come in one second.
        var row = MadeRecord(0..<2440, watts: 180).with(.centimetres) { ($0 + 1) * 400 + ($0 > 1000 ? 20_000 : 0) }
        row.activity.header.sport = .rowing
        try logbook.importFile(row)
        let records = try logbook.trends.overview(today: MadeRecord.day, in: .rowing).ergRecords
        #expect(records.bests()[.metres(10_000)] == nil)
        #expect(records.bests()[.metres(100)]?.result == 25)
    }

    @Test func aCorrectedSportMovesTheRecordsAndOutlastsAnotherImport() throws {
        let record = MadeRecord(0..<480, watts: 400)
        try logbook.importFile(record)
        try logbook.corrections.correctSport(of: logbook.history.latestEntry().id, to: .skiing)
        try logbook.importFile(record)

        #expect(try logbook.history.activities().map(\.header.sport) == [.skiing])
        let bests = try Sport.guided.map {
            try logbook.trends.overview(today: MadeRecord.day, in: $0).records.bestEver[60]
        }
        #expect(bests == [nil, nil, 400])
    }
}
