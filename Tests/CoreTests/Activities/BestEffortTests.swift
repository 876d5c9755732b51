import Activities
import Physiology
import Quantities
import Testing

@Suite struct BestEffortTests {
    /// Four times 5 minutes at 320 W, with stops of 10 minutes.
    private let intervals = MadeActivity.steady(0..<300, 900..<1200, 1800..<2100, 2700..<3000, watts: 320)

    @Test func stopsCountAsNoPower() {
        let figures = intervals.figures
        #expect(figures.summary.bestPower[1200] == 160)
        #expect(figures.summary.bestPower[300] == 320)
        #expect(figures.summary.meanPower == 320)
        #expect(figures.curve[1200] == 160)
        #expect(figures.curve.provenFTP == Watts(152))
    }

    @Test func selectedStretchKeepsItsStops() {
        let analysis = ActivityAnalysis(of: intervals, whole: intervals.summary, from: 450, to: 1050)
        #expect(analysis.summary.bestPower[1200] == 120)
        #expect(analysis.summariser.series(of: analysis.rows).exactCurve[1199] == 120)
    }

    @Test func dropoutCountsAsNoPowerOnceItIsNoLongerHeld() {
        let watts = (0..<1800).map { (900..<912).contains($0) ? nil : 300 }
        #expect(MadeActivity.of(.power, watts).summary.bestPower[1200] == 298.25)
    }

    @Test func pauseOfYearsDoesNotLengthenTheCurve() {
        let series = PowerSeries([100, 100, 500, 300], restingBefore: [2: 2_000_000_000])
        let curve = series.exactCurve
        #expect(curve.count == 21_600)
        #expect(curve.prefix(4) == [500, 400, 800.0 / 3, 200])
        #expect(series.best(over: 4) == 200)
    }

    @Test(arguments: [3, 400])
    func curvesAgreeWithZerosWrittenOut(longestPause: Int) {
        var random = SeededRandom(seed: 4)
        var seconds: [Int?] = []
        var pauses: [Int: Int] = [:]
        var byClock: [Int?] = []
        for index in 0..<200 {
            if index > 0, index.isMultiple(of: 20) {
                let pause = Int.random(in: 1...longestPause, using: &random)
                pauses[index] = pause
                byClock += repeatElement(0, count: pause)
            }
            let watts = Int.random(in: 0...900, using: &random)
            seconds.append(watts)
            byClock.append(watts)
        }
        let series = PowerSeries(seconds, restingBefore: pauses)
        let writtenOut = PowerSeries(byClock)
        for duration in [1, 20, 21, 150, 1200] {
            #expect(series.best(over: duration) == writtenOut.best(over: duration))
        }
        let curve = series.exactCurve
        #expect(curve == (1...byClock.count).compactMap(series.best))
    }

    @Test func effortsAfterADaysRestAreJoinedAcrossAShortStop() {
        let series = PowerSeries([100, 400, 900, 50], restingBefore: [1: 86_400, 2: 20, 3: 86_400])
        #expect(series.exactCurve[21] == 1300.0 / 22)
    }
}
