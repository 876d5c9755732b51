import Activities
import Physiology
import Quantities
import TestSupport
import Testing

@Suite struct ActivitySummaryTests {
    @Test func figuresComeFromThePreparedSamples() {
        let summary = MadeActivity.short.summary
        #expect(summary.recordedSeconds == 4)
        #expect(summary.meanPower == 200)
        #expect(summary.kilojoules == 0.8)
        #expect(summary.kilocalories == 0.8)
        #expect(summary.meanHeartRate == 130)
        #expect(isClose(summary.meanCadence, to: 86.667, within: 0.001))
        #expect(summary.metres == 34)
        #expect(summary.maxSpeed == 8.5)
    }

    @Test func lastGoodPowerIsHeldForFiveSeconds() {
        let activity = MadeActivity.of(.power, [nil, 200, 2501, nil, nil, nil, nil, nil, 0])
        #expect(Summariser(activity.recording, ftp: nil).power == [nil, 200, 200, 200, 200, 200, 200, nil, 0])
    }

    @Test func nothingIsHeldAcrossAPause() {
        let recording = Recording([Sample([.time: 0, .power: 200]), Sample([.time: 2])])
        #expect(Summariser(recording, ftp: nil).power == [200, nil])
    }

    @Test func summaryIsScoredAgainForAnotherFTP() {
        var activity = MadeActivity.steady(0..<360, watts: 200)
        activity.header.ftp = Watts(200)
        #expect(activity.summary.stress == 10)

        let rescored = activity.summary.scored(ftp: Watts(400), sport: .cycling)
        activity.header.ftp = Watts(400)
        #expect(rescored.intensity == 0.5)
        #expect(rescored.stress == 2.5)
        #expect(rescored == activity.summary)
    }

    private static let unscored: [(watts: Int?, ftp: Watts?, sport: Sport)] = [
        (200, nil, .cycling), (200, Watts(250), .running), (0, Watts(250), .cycling), (nil, Watts(250), .cycling),
    ]

    @Test(arguments: unscored)
    func scoreNeedsCyclingPowerAndAnFTP(watts: Int?, ftp: Watts?, sport: Sport) {
        var activity = MadeActivity.steady(0..<60, watts: watts)
        activity.header.ftp = Watts(100)
        let summary = activity.summary.scored(ftp: ftp, sport: sport)
        #expect(summary.intensity == nil)
        #expect(summary.stress == nil)
    }

    @Test func onlyRealMeasuredCyclingHasACurve() {
        var activity = MadeActivity.steady(0..<3, watts: 200)
        #expect(activity.figures.curve.tenths == [2000, 2000, 2000])
        activity.header.hasEstimatedPower = true
        #expect(activity.figures.curve == PowerCurve())
        #expect(MadeActivity.steady(0..<3, watts: 200, origin: .simulated).figures.curve == PowerCurve())
        #expect(MadeActivity.steady(0..<3, watts: 0).figures.curve == PowerCurve())
    }

    /// The 3 s means are 200, 200, 220, 200 and 200.
    @Test func shareOnTargetJudgesTheSmoothedPower() {
        var recording = MadeActivity.of(.power, [200, 200, 260, 140, 200]).recording
        #expect(Summariser(recording, ftp: nil).shareOnTarget(in: 0..<5) == nil)
        recording[.targetPower] = Column([nil, 200, 200, 200, 200] as [Int?])
        #expect(Summariser(recording, ftp: nil).shareOnTarget(in: 0..<5) == 0.75)
    }
}
