import Physiology
import Quantities
import TestSupport
import Testing
import Workouts

/// Stretches of equal length at two powers, by turns.
private func intervals(_ times: Int, seconds: Int, _ first: Int, _ second: Int) -> PowerSeries {
    let round = [Int?](repeating: first, count: seconds) + [Int?](repeating: second, count: seconds)
    return PowerSeries(Array(repeatElement(round, count: times).joined()))
}

@Suite struct MetricTests {
    struct WorkedRide {
        let rounds: Int
        let seconds: Int
        let high: Int
        let low: Int
        let normalized: Double
        let stress: Double
        let kilojoules: Double
    }

    @Test(arguments: [
        WorkedRide(rounds: 30, seconds: 60, high: 250, low: 250, normalized: 250, stress: 100, kilojoules: 900),
        WorkedRide(rounds: 30, seconds: 60, high: 300, low: 100, normalized: 239.10, stress: 91.47, kilojoules: 720),
        WorkedRide(rounds: 20, seconds: 30, high: 400, low: 0, normalized: 267.71, stress: 38.22, kilojoules: 240),
    ])
    func powerFiguresAgreeWithWorkedExamples(ride: WorkedRide) {
        let series = intervals(ride.rounds, seconds: ride.seconds, ride.high, ride.low)
        #expect(isClose(series.normalized, to: ride.normalized, within: 0.006))
        #expect(isClose(series.stress(ftp: Watts(250)), to: ride.stress, within: 0.006))
        #expect(series.kilojoules == ride.kilojoules)
    }

    @Test func bestEffortCountsADropoutAsNoPower() {
        let series = PowerSeries([400, nil, 400, 100, 300])
        #expect(series.best(over: 2) == 250)
        #expect(series.best(over: 4) == 225)
        #expect(series.best(over: 6) == nil)
        #expect(PowerSeries([nil, nil]).best(over: 1) == nil)
    }

    @Test(arguments: [1, 15, 16, 17, 33, 200, 500])
    func fastCurveEqualsThePlainOne(length: Int) {
        var random = SeededRandom(seed: 2)
        let seconds = (0..<length).map { index -> Int? in
            let isDropout = index % 170 == 169
            if isDropout { return nil }
            let base = (index / 40).isMultiple(of: 2) ? 0 : 900
            return base + Int.random(in: 0...300, using: &random)
        }
        let series = PowerSeries(seconds)
        #expect(series.exactCurve == (1...length).compactMap(series.best))
    }

    /// Its pauses last from a second to longer than the curve reaches.
    @Test(arguments: 1...12 as ClosedRange<UInt64>)
    func storedCurveEqualsThePlainOne(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        let length = Int.random(in: 1...1500, using: &random)
        let seconds = (0..<length).map { $0 % 97 == 96 ? nil : Int.random(in: 0...2500, using: &random) }
        var pauses: [Int: Int] = [:]
        for longest in [5, 500, 20_000, 60_000].prefix(Int(seed % 5)) {
            pauses[Int.random(in: 0..<length, using: &random)] = Int.random(in: 1...longest, using: &random)
        }
        let series = PowerSeries(seconds, restingBefore: pauses)
        let plain = PowerCurve.durations.compactMap(series.best)
        #expect(PowerCurve(series).tenths == plain.map { UInt16(rounding: $0 * 10) })
    }

    @Test func raisedCurveHasTheBetterOfEachDuration() {
        var curve = PowerCurve(tenths: [5000, 3000])
        curve.raise(to: PowerCurve(tenths: [4000, 3500, 3200]))
        #expect(curve.tenths == [5000, 3500, 3200])
    }

    private static let bands: [(watts: Double, target: Double, band: TargetBand)] = [
        (89.9, 100, .under), (90, 100, .on), (110, 100, .on), (110.1, 100, .over),
        (379.9, 400, .under), (380, 400, .on), (420, 400, .on), (420.1, 400, .over),
    ]

    @Test(arguments: bands)
    func onTargetIsWithinFivePercentOrTenWatts(watts: Double, target: Double, band: TargetBand) {
        #expect(TargetBand.compare(watts: watts, toTarget: target) == band)
    }

    @Test func criticalPowerIsFittedToEfforts() {
        let efforts = [
            PowerCurve.Effort(seconds: 180, watts: 380),
            PowerCurve.Effort(seconds: 300, watts: 335),
            PowerCurve.Effort(seconds: 720, watts: 290),
        ]
        let fit = CriticalPower(fitting: efforts)
        #expect(isClose(fit?.watts, to: 259.44, within: 0.005))
        #expect(isClose(fit?.wPrimeJoules, to: 22_124, within: 0.5))
    }

    @Test func effortsThatRiseWithTheirLengthGiveNoCriticalPower() {
        let efforts = [
            PowerCurve.Effort(seconds: 180, watts: 200),
            PowerCurve.Effort(seconds: 300, watts: 210),
            PowerCurve.Effort(seconds: 720, watts: 220),
        ]
        #expect(CriticalPower(fitting: efforts) == nil)
    }

    @Test func wPrimeDrainsByTheWorkAboveCriticalPower() {
        let ramp = PowerSeries(Array(0..<100))
        #expect(CriticalPower(watts: 25, wPrimeJoules: 2000).balance(over: ramp)[75] == 725)
    }

    @Test func wPrimeComesBackBelowCriticalPower() {
        let series = PowerSeries((0..<300).map { $0 < 120 ? 350 : 150 })
        let balance = CriticalPower(watts: 250).balance(over: series)
        #expect(balance[119] == 8000)
        #expect(isClose(balance.last, to: 15_132.2, within: 0.05))
    }

    @Test func fitnessStepsThroughEveryDay() {
        let week = (0..<7).map { (Day(number: $0), 100.0) }
        let days = Fitness.days(loads: Dictionary(uniqueKeysWithValues: week), through: Day(number: 7))
        #expect(isClose(days[6].fitness, to: 15.522, within: 0.001))
        #expect(isClose(days[6].fatigue, to: 66.008, within: 0.001))
        #expect(isClose(days[7].form, to: -50.486, within: 0.001))
    }

    @Test func hourAtThresholdHeartRateIsALoadOfAHundred() {
        let load = EstimatedLoad.of(seconds: 3600, heartRate: 170.5, resting: 60, maximum: 190)
        #expect(isClose(load, to: 100, within: 0.001))
    }

    @Test func ftpTestsGiveTheirPublishedShares() {
        #expect(FTPTest.ramp.ftp(from: intervals(1, seconds: 30, 387, 400)) == Watts(295))
        #expect(FTPTest.twentyMinutes.ftp(from: intervals(1, seconds: 600, 290, 310)) == Watts(285))
    }
}
