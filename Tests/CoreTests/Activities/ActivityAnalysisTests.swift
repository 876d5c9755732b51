import Activities
import Physiology
import Quantities
import Testing

struct ActivityAnalysisTests {
    struct Selection: Sendable {
        let start: Int?
        let end: Int?
        var rowCount = 100
        let rows: Range<Int>
    }

    @Test(arguments: [
        Selection(start: nil, end: nil, rows: 0..<100),
        Selection(start: 10, end: 40, rows: 10..<40),
        Selection(start: 10, end: 500, rows: 10..<100),
        Selection(start: 40, end: 10, rows: 40..<42),
        Selection(start: 500, end: 600, rows: 98..<100),
        Selection(start: .min, end: .min, rows: 0..<2),
        Selection(start: .max, end: .max, rows: 98..<100),
        Selection(start: 5, end: 9, rowCount: 1, rows: 0..<1),
        Selection(start: 5, end: 9, rowCount: 0, rows: 0..<0),
    ])
    func selectionStaysWithinTheRecording(selection: Selection) {
        let ride = ride(watts: Array(repeating: 200, count: selection.rowCount))
        let analysis = ActivityAnalysis(of: ride, whole: ride.summary, from: selection.start, to: selection.end)
        #expect(analysis.rows == selection.rows)
    }

    @Test func onlyTheWholeActivityHasTheTotalsThatItsFileStated() {
        var ride = ride(watts: [100, 100, 300, 300])
        ride.header.stated.metres = 50
        let whole = ActivityAnalysis(of: ride, whole: ride.summary)
        let lastHalf = ActivityAnalysis(of: ride, whole: ride.summary, from: 2)
        #expect(whole.summary.metres == 50)
        #expect(lastHalf.summary.metres == nil)
        #expect(lastHalf.summary.meanPower == 300)
        #expect(lastHalf.secondsInZones == [.anaerobic: 2])
    }

    @Test func wPrimeIsSpentFromTheStartWhateverIsSelected() {
        let ride = ride(watts: [300, 300, 300, 300])
        let analysis = ActivityAnalysis(of: ride, whole: ride.summary, from: 2)
        #expect(analysis.wPrimeBalance == [19_900, 19_800, 19_700, 19_600])
    }

    @Test func wPrimeComesBackInAPause() throws {
        var ride = ride(watts: [1200, 200])
        ride.recording.set(.time, at: 1, to: 3)
        let joules = try #require(ActivityAnalysis(of: ride, whole: ride.summary).wPrimeBalance)
        // Each of the two seconds of rest gives back 200 W / 20 kJ, or 1%, of the 1000 J that are missing.
        #expect(abs(joules[1] - 19_019.9) < 1e-6)
    }

    @Test func wPrimeAndZonesNeedCyclingPowerAndAnFTP() {
        var run = ride(watts: [300, 300])
        run.header.sport = .running
        var withoutFTP = ride(watts: [300, 300])
        withoutFTP.header.ftp = nil
        for activity in [run, withoutFTP, ride(watts: [0, 0])] {
            let analysis = ActivityAnalysis(of: activity, whole: activity.summary)
            #expect(analysis.wPrimeBalance == nil)
            #expect(analysis.secondsInZones == nil)
        }
    }

    @Test(
        arguments: [
            (300.1, 1, true),
            (300.04, 1, false),
            (299, 1, false),
            (251, 2, true),
            (999, 3, false),
        ] as [(Double, Int, Bool)]
    )
    func recordMustBeatAnEarlierEffortByATenthOfAWatt(watts: Double, seconds: Int, isRecord: Bool) {
        let best = PowerCurve(PowerSeries([300, 200]))
        let ride = ride(watts: [200, 200])
        let analysis = ActivityAnalysis(of: ride, whole: ride.summary)
        #expect(analysis.isRecord(watts: watts, over: seconds, against: best) == isRecord)
    }

    @Test func onlyMeasuredPowerInAGuidedSportSetsRecords() {
        let real = ride(watts: [400, 400])
        var simulated = real
        simulated.header.origin = .simulated
        var estimated = real
        estimated.header.hasEstimatedPower = true
        var run = real
        run.header.sport = .running
        let best = PowerCurve(PowerSeries([100]))
        let verdicts = [real, simulated, estimated, run].map { activity in
            ActivityAnalysis(of: activity, whole: activity.summary).isRecord(watts: 400, over: 1, against: best)
        }
        #expect(verdicts == [true, false, false, false])
    }

    @Test(arguments: [(11, false, true), (10, false, false), (11, true, false)])
    func outdoorRideHasMoreThanAFewRealPositions(positions: Int, isVirtual: Bool, isOutdoors: Bool) {
        var ride = ride(watts: Array(repeating: 200, count: 20))
        ride.header.isVirtual = isVirtual
        for row in 0..<positions {
            ride.recording.set(.latitude, at: row, to: 1000 + row)
        }
        #expect(ride.isOutdoors == isOutdoors)
    }

    /// Ridden live, at an FTP of 200 W.
    private func ride(watts: [Int]) -> Activity {
        let header = ActivityHeader(
            id: "ride",
            title: "Ride",
            origin: .live,
            start: 0,
            utcOffset: 0,
            ftp: Watts(200),
            weightKilograms: nil
        )
        let samples = watts.enumerated().map { second, power in Sample([.time: second, .power: power]) }
        return Activity(header: header, recording: Recording(samples))
    }
}
