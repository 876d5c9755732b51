import Activities
import Testing

@Suite struct ActivityMergingTests {
    private func mayBeSame(_ first: Activity, _ second: Activity) -> Bool {
        first.header.mayBeSameActivity(
            lasting: first.recording.elapsedSeconds,
            as: second.header,
            lasting: second.recording.elapsedSeconds
        )
    }

    private func merged(_ known: Activity, _ new: Activity) -> Activity {
        known.merging(new, keepingOwnSeconds: false).merged
    }

    @Test(arguments: [(0..<100, true), (50..<250, true), (51..<250, false), (20..<30, true), (100..<200, false)])
    func recordsMatchWhenTheyOverlapForHalfOfTheShorter(span: Range<Int>, isSame: Bool) {
        #expect(mayBeSame(MadeActivity.steady(0..<100), MadeActivity.steady(span)) == isSame)
    }

    @Test(arguments: [(Sport.cycling, true), (.other, true), (.running, false)])
    func sportsMustAgreeUnlessOneIsUnknown(sport: Sport, isSame: Bool) {
        var other = MadeActivity.steady(0..<10)
        other.header.sport = sport
        #expect(mayBeSame(MadeActivity.steady(0..<10), other) == isSame)
    }

    @Test func pretendRideMatchesOnlyItsOwnCopy() {
        let pretend = MadeActivity.steady(0..<10, origin: .simulated)
        #expect(mayBeSame(pretend, pretend))
        #expect(!mayBeSame(pretend, MadeActivity.steady(0..<10)))
        #expect(!mayBeSame(pretend, MadeActivity.steady(0..<11, origin: .simulated)))
    }

    @Test func rideDuringAnothersPauseSharesNoSeconds() {
        let paused = MadeActivity.steady(0..<100, 900..<1000)
        #expect(!paused.sharesSeconds(with: MadeActivity.steady(300..<400)))
        #expect(paused.sharesSeconds(with: MadeActivity.steady(75..<175)))
    }

    @Test func fiveMinutesOfPedallingOrMovingAreWorthKeeping() {
        #expect(MadeActivity.steady(0..<300, watts: 100).isWorthKeepingAlone)
        #expect(MadeActivity.steady(0..<301, speed: 2).isWorthKeepingAlone)
        #expect(!MadeActivity.steady(0..<299, watts: 100).isWorthKeepingAlone)
        #expect(!MadeActivity.steady(0..<400, watts: 0, bpm: 90, speed: 1).isWorthKeepingAlone)
    }

    @Test func gapsAreFilledFromTheSameMoment() {
        let ride = MadeActivity.of(.power, [100, nil, 0, nil])
        var other = MadeActivity.of(.power, [201, 202])
        other.header.start += 1
        let result = ride.merging(other, keepingOwnSeconds: true).merged
        #expect(result.values(of: .power) == [100, 201, 0, nil])
    }

    @Test func channelOfZerosIsReplacedAndAnEstimateStaysOne() {
        let ride = MadeActivity.steady(0..<3, watts: 0, origin: .live)
        var other = MadeActivity.steady(0..<2, watts: 200)
        other.header.hasEstimatedPower = true
        #expect(merged(ride, other).values(of: .power) == [200, 200, nil])
        #expect(merged(ride, other).header.hasEstimatedPower)
    }

    @Test func borrowedDistanceCountsFromTheRidesStart() {
        let ride = MadeActivity.steady(2..<4, watts: 200, origin: .live)
        #expect(merged(ride, MadeActivity.steady(0..<5, speed: 8)).values(of: .centimetres) == [800, 1600])
    }

    @Test func watchLeftRunningDoesNotLengthenTheRide() {
        let watch = MadeActivity.steady(0..<300, bpm: 140)
        let ride = MadeActivity.steady(0..<100, watts: 200)
        for result in [merged(watch, ride), merged(ride, watch)] {
            #expect(result.summary.recordedSeconds == 100)
            #expect(result.summary.meanPower == 200)
            #expect(result.summary.meanHeartRate == 140)
        }
    }

    @Test func liveRideGivesTheSecondsAndWhatFollowsStandsAlone() throws {
        let imported = MadeActivity.steady(-59..<200, watts: 200, speed: 5)
        let live = MadeActivity.steady(0..<100, watts: 210, origin: .live)
        let result = imported.merging(live, keepingOwnSeconds: false)
        #expect(result.merged.summary.recordedSeconds == 100)
        #expect(result.merged.summary.meanPower == 210)

        // The 59 seconds before it are too few to keep.
        try #require(result.rest.count == 1)
        #expect(result.rest[0].header.start == MadeActivity.start + 100)
        #expect(result.rest[0].recording.elapsedSeconds == 100)
        #expect(result.rest[0].summary.metres == 500)
    }

    @Test func knownRecordKeepsItsIDAndWhatWasWrittenOnIt() {
        var known = MadeActivity.steady(0..<10, bpm: 140)
        known.header.notes = "Hot"
        var new = MadeActivity.steady(0..<10, watts: 200, origin: .live)
        new.header.id = "new"
        new.header.title = "Sweet spot"
        new.header.notes = "Cold"
        new.header.effort = 7
        let header = merged(known, new).header
        #expect(header.id == known.header.id)
        #expect(header.notes == "Hot")
        #expect(header.title == "Sweet spot")
        #expect(header.effort == 7)
    }

    @Test func unknownSportAndOffsetAreTakenFromTheOther() {
        var known = MadeActivity.steady(0..<10, watts: 200)
        known.header.sport = .other
        known.header.title = "Activity"
        known.header.utcOffset = 0
        known.header.isOffsetKnown = false
        let header = merged(known, MadeActivity.steady(0..<10, bpm: 140)).header
        #expect(header.sport == .cycling)
        #expect(header.title == "Ride")
        #expect(header.utcOffset == 3600)
    }
}
