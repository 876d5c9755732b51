import Activities
import Quantities
import Testing

@Suite struct ActivityMergingTests {
    private func recorded(_ activity: Activity, id: ActivityID) -> RecordedSource {
        var named = activity
        named.header.id = id
        let source = ActivitySource(named, kind: activity.header.origin == .imported ? .file : .ridden)
        return RecordedSource(source, recording: activity.recording)
    }

    private func activities(of records: Activity...) -> [Activity] {
        SourceGroup.all(of: records.map { recorded($0, id: .random()) }).map(\.activity)
    }

    @Test(arguments: [(0..<100, true), (50..<250, true), (51..<250, false), (20..<30, true), (100..<200, false)])
    func recordsCoincideWhenTheyOverlapForHalfOfTheShorter(span: Range<Int>, isSame: Bool) {
        #expect(MadeActivity.steady(0..<100).coincides(with: MadeActivity.steady(span)) == isSame)
    }

    @Test func pretendRideCoincidesOnlyWithItsOwnCopy() {
        let pretend = MadeActivity.steady(0..<10, origin: .simulated)

        #expect(pretend.coincides(with: MadeActivity.steady(0..<30, origin: .simulated)))
        #expect(!pretend.coincides(with: MadeActivity.steady(0..<10)))
        #expect(!pretend.coincides(with: MadeActivity.steady(1..<10, origin: .simulated)))
    }

    @Test func rideDuringAnothersPauseIsAnother() {
        let paused = MadeActivity.steady(0..<100, 900..<1000)

        #expect(!paused.coincides(with: MadeActivity.steady(300..<400)))
        #expect(paused.coincides(with: MadeActivity.steady(75..<175)))
    }

    @Test func gapsAreFilledFromTheSameMoment() {
        let ride = MadeActivity.of(.power, [100, nil, 0, nil])
        var other = MadeActivity.of(.power, [201, 202])
        other.header.start += 1

        #expect(ride.merging(other).values(of: .power) == [100, 201, 0, nil])
    }

    @Test func channelOfZerosIsReplacedAndAnEstimateStaysOne() {
        let ride = MadeActivity.steady(0..<3, watts: 0, origin: .live)
        var other = MadeActivity.steady(0..<2, watts: 200)
        other.header.hasEstimatedPower = true

        #expect(ride.merging(other).values(of: .power) == [200, 200, nil])
        #expect(ride.merging(other).header.hasEstimatedPower)
    }

    @Test func borrowedDistanceCountsFromTheRidesStart() {
        let ride = MadeActivity.steady(2..<4, watts: 200, origin: .live)
        #expect(ride.merging(MadeActivity.steady(0..<5, speed: 8)).values(of: .centimetres) == [800, 1600])
    }

    @Test func ridingThatOnlyTheOtherHasIsAddedWithItsDistance() {
        let live = MadeActivity.steady(0..<100, watts: 210, speed: 10, origin: .live)
        let merged = live.merging(MadeActivity.steady(-59..<200, watts: 200, speed: 5))

        // The 59 seconds before it may be no more than a clock that is behind.
        #expect(merged.header.start == MadeActivity.start)
        #expect(merged.summary.recordedSeconds == 200)
        #expect(merged.summary.meanPower == 205)
        #expect(merged.summary.metres == 1500)
    }

    @Test func theDriveHomeIsNotAdded() {
        var headUnit = MadeActivity.steady(1..<400, watts: 200, speed: 8)
        for row in 99..<399 {
            headUnit.recording.set(.power, at: row, to: 0)
        }
        let live = MadeActivity.steady(0..<100, watts: 200, origin: .live)

        #expect(live.merging(headUnit).summary.recordedSeconds == 100)
    }

    @Test func unknownSportAndOffsetAreTakenFromTheOther() throws {
        var bike = MadeActivity.steady(0..<10, watts: 200)
        bike.header.sport = .other
        bike.header.title = "Activity"
        bike.header.utcOffset = 0
        bike.header.isOffsetKnown = false

        let header = try #require(activities(of: bike, MadeActivity.steady(0..<10, bpm: 140)).first).header
        #expect(header.sport == .cycling)
        #expect(header.title == "Ride")
        #expect(header.utcOffset == 3600)
    }

    @Test func aWatchBetweenTwoRidersGoesToOneOfThem() {
        let all = activities(
            of: MadeActivity.steady(0..<300, watts: 290),
            MadeActivity.steady(10..<300, watts: 140),
            MadeActivity.steady(0..<300, bpm: 150)
        )
        #expect(all.map(\.summary.meanHeartRate) == [150, nil])
    }

    @Test(arguments: 1...40)
    func theOrderOfTheSourcesChangesNothing(seed: Int) {
        var random = SeededRandom(seed: UInt64(seed))
        let sources = (0..<5).map { number in
            let start = Int.random(in: 0..<300, using: &random)
            let activity = MadeActivity.steady(
                start..<start + .random(in: 60..<300, using: &random),
                watts: [nil, 140, 200, 210].randomElement(using: &random) ?? nil,
                bpm: [nil, 120, 150].randomElement(using: &random) ?? nil,
                speed: [nil, 8].randomElement(using: &random) ?? nil,
                origin: number == 0 ? .live : .imported
            )
            return recorded(activity, id: ActivityID(rawValue: String(number)))
        }

        let groups = SourceGroup.all(of: sources)
        #expect(SourceGroup.all(of: sources.shuffled(using: &random)).map(\.activity) == groups.map(\.activity))
        #expect(Set(groups.flatMap(\.members).map(\.source.id)).count == sources.count)
    }
}
