import FITCodec
import Physiology
import Quantities
import TestSupport
import Testing
import Workouts

@testable import Planning

private func intervals(_ times: Int, seconds: Int, _ high: Int, _ low: Int) -> PowerSeries {
    PowerSeries((0..<times * seconds * 2).map { $0 / seconds % 2 == 0 ? high : low })
}

@Suite struct MetricTests {
    @Test(arguments: [
        (intervals(30, seconds: 60, 250, 250), 250.0, 100.0, 900.0),
        (intervals(30, seconds: 60, 300, 100), 239.10, 91.47, 720),
        (intervals(20, seconds: 30, 400, 0), 267.71, 38.22, 240),
    ])
    func workedPowerFigures(series: PowerSeries, normalized: Double, stress: Double, work: Double) {
        #expect(
            isClose(series.normalized, to: normalized, within: 0.006)
                && isClose(series.stress(ftp: Watts(250)), to: stress, within: 0.006))
        #expect(series.kilojoules == work)
    }

    @Test func theFastCurveEqualsThePlainOne() {
        var random = SeededRandom(seed: 2)
        for length in [1, 15, 16, 17, 33, 200, 500] {
            let series = PowerSeries(
                (0..<length).map { index in
                    index % 170 == 169 ? nil : index / 40 % 2 * 900 + .random(in: 0...300, using: &random)
                })
            #expect(series.exactCurve == (1...length).compactMap(series.best))
        }
    }

    @Test func criticalPowerAndItsReserve() {
        let fit = CriticalPower(fitting: [(180, 380), (300, 335), (720, 290)])
        #expect(isClose(fit?.watts, to: 259.44, within: 0.005) && isClose(fit?.reserveJoules, to: 22_124, within: 0.5))
        #expect(CriticalPower(fitting: [(180, 200), (300, 210), (720, 220)]) == nil)
        #expect(CriticalPower(watts: 25, reserveJoules: 2000).balance(over: PowerSeries(Array(0..<100)))[75] == 725)
        let balance = CriticalPower(watts: 250).balance(over: PowerSeries((0..<300).map { $0 < 120 ? 350 : 150 }))
        #expect(balance[119] == 8000 && isClose(balance.last, to: 15_132.2, within: 0.05))
    }

    @Test func fitnessStepsThroughEveryDay() {
        let days = Fitness.days(
            loads: Dictionary(uniqueKeysWithValues: (0..<7).map { (Day(number: $0), 100) }), through: Day(number: 7))
        #expect(
            isClose(days[6].fitness, to: 15.522, within: 0.001) && isClose(days[6].fatigue, to: 66.008, within: 0.001))
        #expect(isClose(days[7].form, to: -50.486, within: 0.001))
        #expect(
            isClose(
                EstimatedLoad.of(seconds: 3600, heartRate: 170.5, resting: 60, maximum: 190), to: 100, within: 0.001))
    }

    @Test func publishedTestAndChecksum() {
        #expect(FTPTest.ramp.ftp(from: intervals(1, seconds: 30, 387, 400)) == Watts(295))
        #expect(FTPTest.twentyMinutes.ftp(from: intervals(1, seconds: 600, 290, 310)) == Watts(285))
        #expect(fitChecksum(Array("123456789".utf8)[...]) == 0xBB3D)
    }

    @Test(arguments: TrainingPlan.all.map(\.name))
    func aPlanLaysBuiltInWorkoutsOnThePickedDays(name: String) throws {
        let plan = try #require(TrainingPlan.all.first { $0.name == name })
        for count in 2...5 {
            let weekdays = Array([Weekday.saturday, .tuesday, .thursday, .sunday, .monday].prefix(count))
            let rides = try plan.rides(on: weekdays, from: Day(number: 20_818))
            #expect(
                Set(rides.map(\.day)).count == count * plan.weeks.count
                    && rides.allSatisfy { weekdays.contains($0.day.weekday) })
            #expect(Set(rides.map(\.workout)).isSubset(of: Workout.builtIn.map(\.name)))
        }
    }
}
