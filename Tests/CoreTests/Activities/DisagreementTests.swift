import Activities
import Quantities
import Testing

@Suite struct DisagreementTests {
    private func ride(_ channel: Channel, lateBy delay: Int = 0, _ value: (_ second: Int) -> Int) -> Activity {
        var activity = MadeActivity.of(channel, (0..<1200).map(value))
        activity.header.start += delay
        return activity
    }

    /// Due north from there.
    private func ride(latitude: Double, longitude: Double, metresPerSecond: Double = 15) -> Activity {
        let samples = (0..<600).map { second in
            let north = latitude + metresPerSecond * Double(second) / 111_195
            return Sample([
                .time: second,
                .latitude: Channel.latitude.stored(fromMeasurement: north),
                .longitude: Channel.longitude.stored(fromMeasurement: longitude),
            ])
        }
        return MadeActivity.of(samples)
    }

    @Test(arguments: [(200, false), (220, false), (180, false), (250, true), (140, true), (0, false)])
    func twoMetersDifferALittleAndTwoRidersMore(watts: Int, disagrees: Bool) {
        #expect(ride(.power) { _ in 200 }.disagrees(with: ride(.power) { _ in watts }) == disagrees)
    }

    @Test(arguments: [-60, -33, 0, 47, 60])
    func intervalsAgreeUnderClocksAMinuteApart(delay: Int) {
        let intervals = { (second: Int) in second / 60 % 2 == 0 ? 400 : 100 }
        #expect(!ride(.power, intervals).disagrees(with: ride(.power, lateBy: delay, intervals)))
    }

    @Test func theSameMeanFromAnotherWorkoutDisagrees() {
        let intervals = ride(.power) { $0 / 240 % 2 == 0 ? 300 : 100 }
        #expect(intervals.disagrees(with: ride(.power) { _ in 220 }))
    }

    @Test func anEstimateIsNotHeldAgainstAMeter() {
        var estimate = ride(.power) { _ in 140 }
        estimate.header.hasEstimatedPower = true
        #expect(!estimate.disagrees(with: ride(.power) { _ in 200 }))
    }

    @Test func aWatchThatIsWrongForAFewMinutesStillAgrees() {
        let strap = ride(.heartRate) { _ in 150 }
        #expect(!strap.disagrees(with: ride(.heartRate) { $0 < 300 ? 90 : 147 }))
        #expect(strap.disagrees(with: ride(.heartRate) { _ in 125 }))
    }

    @Test(arguments: [0.0, 15.0])
    func osloIsNotRome(speed: Double) {
        let oslo = ride(latitude: 59.91, longitude: 10.75, metresPerSecond: speed)
        #expect(oslo.disagrees(with: ride(latitude: 41.9, longitude: 12.5, metresPerSecond: speed)))
    }

    @Test func oneRoadAgreesUnderClocksAMinuteApart() {
        var late = ride(latitude: 59.91, longitude: 10.75)
        late.header.start += 60
        #expect(!late.disagrees(with: ride(latitude: 59.91, longitude: 10.75)))
    }

    @Test func aWatchInTheCellarAgreesWithAVirtualRoad() {
        let cellar = ride(latitude: 59.91, longitude: 10.75, metresPerSecond: 0)
        #expect(!cellar.disagrees(with: ride(latitude: -11.64, longitude: 166.95)))
    }

    @Test(arguments: [(Sport.cycling, false), (.other, false), (.running, true)])
    func sportsMustAgreeUnlessOneIsUnknown(sport: Sport, disagrees: Bool) {
        var other = MadeActivity.steady(0..<10)
        other.header.sport = sport
        #expect(MadeActivity.steady(0..<10).disagrees(with: other) == disagrees)
    }
}
