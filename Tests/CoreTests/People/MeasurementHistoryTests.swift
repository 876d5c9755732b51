import Activities
import People
import Quantities
import Testing

@Suite struct MeasurementHistoryTests {
    private let ftps = history([20: 240, 0: 200, 10: 250])

    @Test(arguments: [(-1, 200), (0, 200), (9, 200), (10, 250), (19, 250), (500, 240)] as [(Int, Double)])
    func aValueHoldsFromItsDayAndTheFirstAlsoBefore(day: Int, value: Double) {
        #expect(ftps.inForce(on: Diary.day(day)) == value)
    }

    @Test func anEmptyHistoryKnowsNothing() {
        let empty = history([:])
        #expect(empty.inForce(on: Diary.day(0)) == nil)
        #expect(empty.lastLowered == nil)
        #expect(empty.dayOfChange(today: Diary.day(3)) == Diary.day(3))
    }

    @Test func aValueIsGivenOnOneDayOnly() {
        #expect(ftps.value(givenOn: Diary.day(10)) == 250)
        #expect(ftps.value(givenOn: Diary.day(11)) == nil)
    }

    @Test(arguments: [(19, 20), (20, 20), (21, 21)])
    func aChangeIsNeverDatedBeforeTheLastValue(today: Int, dated: Int) {
        #expect(ftps.dayOfChange(today: Diary.day(today)) == Diary.day(dated))
    }

    @Test func theLastLoweringOutlastsLaterRises() {
        #expect(history([0: 250, 1: 240, 2: 260, 3: 255, 4: 270]).lastLowered == Diary.day(3))
    }

    @Test func givingTheSameValueAgainIsNoLowering() {
        #expect(history([0: 250, 1: 250]).lastLowered == nil)
    }

    @Test func anArrivingActivityGetsTheFTPAndWeightOfItsLocalDay() {
        let stillDay9InUTC = Diary.time(day: 10, hour: 1, hoursAheadOfUTC: 12)
        var header = Diary.header(at: stillDay9InUTC)
        let body = BodyHistory(ftps: [.cycling: FTPHistory(dated: ftps)], weight: history([0: 70, 10: 71.5, 11: 72]))
        _ = body.stamp(&header, summary: Summary(recordedSeconds: 60), isMoved: false)

        #expect(header.ftp == Watts(250))
        #expect(header.weightKilograms == 71.5)
    }

    @Test(arguments: [false, true])
    func onlyAMovedRideLosesWhatItWasRiddenWith(isMoved: Bool) {
        var header = Diary.header(at: Diary.time(day: 0), origin: .live)
        header.riddenWith = ChosenFTP(Watts(180), from: .given)
        header.weightKilograms = 90
        let body = BodyHistory(ftps: [.cycling: FTPHistory(dated: ftps)], weight: history([:]))
        _ = body.stamp(&header, summary: Summary(recordedSeconds: 60), isMoved: isMoved)

        #expect(header.ftp == Watts(isMoved ? 200 : 180))
        #expect(header.weightKilograms == (isMoved ? nil : 90))
    }
}

private func history(_ valuesByDay: KeyValuePairs<Int, Double>) -> MeasurementHistory {
    let entries = valuesByDay.map { MeasurementHistory.Entry(day: Diary.day($0.key), value: $0.value) }
    return MeasurementHistory(entries)
}
