import Activities
import Quantities
import Testing

/// Which seconds of a file count, and what they hold.
@Suite struct TimerTests {
    private func ride(at seconds: some Sequence<Int>, watts: Int = 200) -> RawFIT {
        var fit = RawFIT()
        for second in seconds {
            fit.add(.record, .at(second), .power(watts), .uint8(3, 140))
        }
        return fit
    }

    @Test func gapWhileTheEventsSayTheTimerRanIsNoPause() throws {
        var fit = ride(at: [0, 200, 400, 900, 1000])
        fit.addTimerEvent(at: 0, starts: true)
        fit.addTimerEvent(at: 450, starts: false)
        fit.addTimerEvent(at: 880, starts: true)
        let activity = try fit.activity
        #expect(activity.recording.timerSpans == [0..<450, 450..<571])
        #expect(activity.recording[.heartRate][449] == 140)
        #expect(activity.recording[.heartRate][450] == nil)
    }

    @Test func timeAfterTheLastStopDoesNotCount() throws {
        var fit = ride(at: [0, 1, 2, 600])
        fit.addTimerEvent(at: 2, starts: false)
        #expect(try fit.activity.recording.count == 4)
    }

    @Test func deviceThatWasOffForHoursWithoutAStopWasPaused() throws {
        var fit = ride(at: [0, 1, 20_000, 20_001])
        fit.addTimerEvent(at: 0, starts: true)
        #expect(try fit.activity.recording.count == 4)
    }

    @Test(arguments: [(240, [0..<240]), (120, [0..<60, 60..<120])])
    func sessionsTimeSaysWhetherAGapIsAPause(timerSeconds: Int, spans: [Range<Int>]) throws {
        var fit = ride(at: Array(0..<60) + Array(180..<240))
        fit.addSession(timerSeconds: timerSeconds)
        #expect(try fit.activity.recording.timerSpans == spans)
    }

    @Test func sparseRecordsLastAsLongAsTheirSession() throws {
        var fit = ride(at: stride(from: 0, to: 7200, by: 120))
        fit.addSession(timerSeconds: 7200)
        let summary = try fit.activity.summary
        #expect(summary.recordedSeconds == 7200)
        #expect(summary.kilojoules == 1440)
        #expect(summary.meanHeartRate == 140)
    }

    @Test func pauseIsSoughtInItsOwnLapAndBeforeANewTrack() throws {
        let activity = try MadeTCX.activity(
            MadeTCX.lap(at: 0, seconds: 400, MadeTCX.track([0, 300])),
            MadeTCX.lap(at: 400, seconds: 281, MadeTCX.track([400, 600]), MadeTCX.track([700, 740]))
        )
        #expect(activity.recording.timerSpans == [0..<640, 640..<681])
    }

    @Test func timeBetweenLapsIsAPause() throws {
        let activity = try MadeTCX.activity(
            MadeTCX.lap(at: 0, seconds: 10, MadeTCX.track(0..<10)),
            MadeTCX.lap(at: 25, seconds: 10, MadeTCX.track(25..<35))
        )
        #expect(activity.recording.timerSpans == [0..<10, 10..<20])
    }

    @Test func lapTimeOfZeroSaysNothing() throws {
        let activity = try MadeTCX.activity(MadeTCX.lap(at: 0, seconds: 0, MadeTCX.track([0, 20, 100])))
        #expect(activity.recording.timerSpans == [0..<21, 21..<22])
    }

    @Test func sprintDoesNotLastThroughAGap() throws {
        var fit = ride(at: 0..<60, watts: 100)
        fit.add(.record, .at(60), .power(1000))
        fit.add(.record, .at(85), .power(100))
        let power = try Summariser(fit.activity.recording, ftp: nil).power
        #expect(power.indices.filter { power[$0] == 1000 } == Array(60...65))
        #expect(power.indices.filter { power[$0] == nil } == Array(66..<85))
    }

    @Test func powerIsHeldForTheUsualSpacingAndNoLonger() throws {
        var fit = ride(at: Array(stride(from: 0, through: 200, by: 10)) + [260])
        fit.addSession(timerSeconds: 261)
        let power = try Summariser(fit.activity.recording, ftp: nil).power
        #expect(power.indices.filter { power[$0] == nil } == Array(211..<260))
    }

    @Test func recordsMissingForTwelveSecondsAreADropout() throws {
        let fit = ride(at: Array(0..<900) + Array(912..<1800), watts: 300)
        #expect(try fit.activity.summary.bestPower[1200] == 298.25)
    }

    @Test func sessionWithoutRecordsGivesItsTotals() throws {
        var fit = RawFIT()
        fit.addSession(timerSeconds: 1500, .uint32(9, 1_200_000), .uint16(11, 310), .uint8(16, 128))
        let activity = try fit.activity
        #expect(activity.header.start == RawFIT.unixStart)
        #expect(activity.summary.recordedSeconds == 1500)
        #expect(activity.summary.metres == 12_000)
        #expect(activity.summary.kilocalories == 310)
        #expect(activity.summary.meanHeartRate == 128)
        #expect(activity.summary.meanPower == nil)
    }

    @Test func lapsWithoutPointsGiveTheirTotals() throws {
        let heartRate = "<AverageHeartRateBpm><Value>150</Value></AverageHeartRateBpm>"
        let activity = try MadeTCX.activity(
            MadeTCX.lap(at: 60, seconds: 600, metres: 5000, heartRate),
            MadeTCX.lap(at: 700, seconds: 300, metres: 2000)
        )
        #expect(activity.header.start == MadeActivity.start + 60)
        #expect(activity.summary.recordedSeconds == 900)
        #expect(activity.summary.metres == 7000)
        #expect(activity.summary.meanHeartRate == 150)
    }

    @Test func lapWithOnePointGivesItsTotals() throws {
        let point = MadeTCX.track([0]) { _ in MadeTCX.metres(0) }
        let summary = try MadeTCX.activity(MadeTCX.lap(at: 0, seconds: 600, metres: 5000, point)).summary
        #expect(summary.recordedSeconds == 600)
        #expect(summary.metres == 5000)
    }

    @Test func totalsBeyondTheLimitsAreRefused() {
        #expect(throws: Problem("It holds more than a week of recording.")) {
            try MadeTCX.activity(MadeTCX.lap(at: 0, seconds: 604_801))
        }
        let weeks = Array(repeating: MadeTCX.lap(at: 0, seconds: 604_800), count: 12)
        #expect(throws: Problem("It holds over 2,000 hours of activities. Split it.")) {
            try ActivityFile.all(inXML: MadeTCX.file(activities: weeks))
        }
    }

    @Test(arguments: [20, 7200], [true, false])
    func clockThatIsSetBackLosesNoSecond(step: Int, hasOdometer: Bool) throws {
        var fit = RawFIT()
        for second in 0..<100 {
            let time = second < 40 ? second : second - step
            let odometer: [RawFIT.Field] = hasOdometer ? [.uint32(5, second * 700)] : []
            fit.add(.record, [.at(time), .power(second)] + odometer)
        }
        let activity = try fit.activity
        #expect(activity.values(of: .power) == Array(0..<100))
        #expect(activity.recording.elapsedSeconds == 100)
        #expect(activity.header.start == RawFIT.unixStart - step)
        #expect(activity.summary.metres == (hasOdometer ? 693 : nil))
    }

    @Test func clockThatFallsFromTwelveToOneKeepsItsStart() throws {
        let activity = try ride(at: Array(46_790..<46_800) + Array(3600..<3610)).activity
        #expect(activity.header.start == RawFIT.unixStart + 46_790)
        #expect(activity.recording.elapsedSeconds == 20)
    }

    @Test func lapsThatAreWrittenOutOfOrderAreSorted() throws {
        let first = MadeTCX.track(0..<30) { MadeTCX.metres($0 * 10) }
        let second = MadeTCX.track(30..<60) { MadeTCX.metres($0 * 10) }
        let activity = try MadeTCX.activity(
            MadeTCX.lap(at: 30, seconds: 30, second), MadeTCX.lap(at: 0, seconds: 30, first))
        #expect(activity.header.start == MadeActivity.start)
        #expect(activity.values(of: .centimetres) == (0..<60).map { $0 * 1000 })
    }

    @Test func recordsThatAreWrittenTwiceCountOnce() throws {
        #expect(try ride(at: Array(0..<30) + Array(0..<30)).activity.recording.count == 30)
    }
}
