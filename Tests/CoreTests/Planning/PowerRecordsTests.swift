import Physiology
import Planning
import Quantities
import Testing

/// Today is day 0.
@Suite struct PowerRecordsTests {
    struct Proof: Sendable {
        var day = 0
        var minutes = 60
        let watts: UInt16
        var current: Int? = 250
        var loweredOn: Int?
        let suggested: Int?
    }

    private let records = PowerRecords([
        steadyRide(day: -30, minutes: 1, watts: 500),
        steadyRide(day: -29, minutes: 20, watts: 300),
        steadyRide(day: 0, minutes: 60, watts: 200),
    ])

    @Test func theBestAtEachDurationMayComeFromAnotherRide() {
        #expect(records.bestEver[60] == 500)
        #expect(records.bestEver[1200] == 300)
        #expect(records.bestEver[3600] == 200)
        #expect(records.bestEver[4500] == nil)
    }

    @Test func theBestSinceADayIncludesThatDay() {
        #expect(records.best(since: Diary.day(-29))[60] == 300)
    }

    @Test func aRideIsNotAmongThoseBeforeItsOwnStart() {
        let start = Diary.time(day: -29).unixTime
        #expect(records.best(beforeUnixTime: start)[1200] == nil)
        #expect(records.best(beforeUnixTime: start + 1)[1200] == 300)
    }

    @Test(arguments: [
        Proof(minutes: 20, watts: 300, suggested: 285),
        Proof(minutes: 19, watts: 400, suggested: nil),
        Proof(watts: 255, suggested: 255),
        Proof(watts: 254, suggested: nil),
        Proof(watts: 100, current: nil, suggested: 100),
        Proof(watts: 20, current: nil, suggested: nil),
        Proof(watts: 1000, suggested: 1000),
        Proof(watts: 1001, suggested: nil),
        Proof(day: -42, watts: 300, suggested: 300),
        Proof(day: -43, watts: 300, suggested: nil),
        Proof(day: -43, watts: 300, loweredOn: -60, suggested: nil),
        Proof(day: -10, watts: 300, loweredOn: -10, suggested: 300),
        Proof(day: -10, watts: 300, loweredOn: -9, suggested: nil),
    ])
    func aRecentRideThatProvesTwoPercentMoreSuggestsAnFTP(_ proof: Proof) {
        let records = PowerRecords([steadyRide(day: proof.day, minutes: proof.minutes, watts: proof.watts)])
        let suggested = records.suggestedFTP(
            above: proof.current.map { Watts($0) },
            lastLowered: proof.loweredOn.map(Diary.day),
            today: Diary.day(0)
        )
        #expect(suggested?.value == proof.suggested)
    }
}

@Suite struct TrendPeriodTests {
    private let today = Diary.day(0)

    @Test(arguments: [(Int.min, 7), (90, 90), (Int.max, 20_000)])
    func itsLengthIsKeptWithinLimits(asked: Int, length: Int) {
        #expect(TrendPeriod(length: asked, endingOn: today).length == length)
    }

    @Test(arguments: [(90, -400, -89), (90, -30, -30), (90, -2, -13), (90, 5, -13), (7, -400, -13)])
    func itIsShownFromTheFirstSessionButForAFortnightAtLeast(length: Int, firstSession: Int, firstShown: Int) {
        let shown = TrendPeriod(length: length, endingOn: today).daysShown(firstSession: Diary.day(firstSession))
        #expect(shown == Diary.day(firstShown)...today)
    }

    @Test(arguments: [(30, 300), (31, 400), (10_000, 400), (10_001, 500)] as [(Int, Double)])
    func itsBestIsOfItsOwnDaysUnlessItMeansAllTime(length: Int, watts: Double) {
        let records = PowerRecords([
            steadyRide(day: -15_000, minutes: 1, watts: 500),
            steadyRide(day: -30, minutes: 1, watts: 400),
            steadyRide(day: -29, minutes: 1, watts: 300),
        ])
        #expect(TrendPeriod(length: length, endingOn: today).best(of: records)[60] == watts)
    }
}

private func steadyRide(day: Int, minutes: Int, watts: UInt16) -> PowerRecords.Ride {
    let durationsReached = PowerCurve.durations.filter { $0 <= minutes * 60 }
    let curve = PowerCurve(tenths: durationsReached.map { _ in watts * 10 })
    return PowerRecords.Ride(start: Diary.time(day: day), curve: curve)
}
