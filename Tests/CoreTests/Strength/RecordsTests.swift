import Quantities
import Strength
import Testing

@Suite struct RecordsTests: StrengthFixtures {
    /// Each is reps and kilograms, on a day of its own.
    private func performances(_ efforts: [(Int, Double)]) -> [Performance] {
        efforts.enumerated().map { Performance(day: Day(number: $0), amount: $1.0, kilograms: $1.1) }
    }

    @Test func aRecordIsASetThatNoOtherMatchesInBothWeightAndReps() {
        let records = Records(performances([(12, 0), (5, 20), (4, 10), (8, 10), (12, 0), (5, 22.5)]))
        #expect(records.bests.map(\.kilograms) == [0, 10, 22.5])
        #expect(records.bests.map(\.day.number) == [0, 3, 5])
    }

    @Test func helpSetsRecordsOnlyUntilTheExerciseIsDoneWithout() {
        #expect(Records(performances([(10, -30), (6, -20)])).bests.map(\.kilograms) == [-30, -20])
        #expect(Records(performances([(10, -30), (1, 0), (20, -30)])).bests.map(\.amount) == [1])
    }

    @Test func theFirstWorkoutBeatsNothing() {
        let sets = performances([(10, 0), (10, 0), (11, 0), (1, 5)])
        #expect(!Records().isBeaten(by: sets[0]))
        #expect(sets.map(Records([sets[0]]).isBeaten) == [false, false, true, true])
    }

    @Test func aDayHasToBeatTheDaysBeforeIt() throws {
        let sets = [set("squat-5", 10, on: "2026-12-01"), set("squat-5", 30, isWarmUp: true), set("squat-5", 12)]
        let summary = try #require(ExerciseSummary(sets))
        #expect(summary.records(toBeatOn: thursday).bests.map(\.amount) == [10])
        #expect(summary.records(toBeatOn: day("2027-01-01")).bests.map(\.amount) == [12])
    }

    @Test func aBadgeTakesOneWorkoutThatMeetsALevelWithoutHelp() {
        func levelsMet(_ sets: LoggedSet...) -> Int? { ExerciseSummary(sets)?.levelsMet }
        #expect(levelsMet(set("squat-5", 10), set("squat-5", 10, kilograms: 20)) == 2)
        #expect(levelsMet(set("push-up-5", 10, on: "2026-12-30"), set("push-up-5", 10)) == 1)
        #expect(levelsMet(set("pull-up-5", 9, kilograms: -20)) == 0)
    }

    @Test func aLongTrendIsThinnedAndKeepsItsPeak() {
        var sets = (0..<1000).map { set("squat-5", 10, on: Day(number: $0).iso) }
        sets[501].reps = 40
        let trend = ExerciseTrend(sets)
        #expect(trend.longest.count == 200)
        #expect(trend.longest.max { $0.amount < $1.amount }?.day == Day(number: 501))
        #expect(trend.heaviest.isEmpty)
    }

    @Test func theClimbHasEachDaysHighestPoint() {
        let sets = [set("push-up-4", 99, on: "2026-12-01"), set("push-up-4", 20), set("push-up-5", 5)]
        let helped = set("push-up-7", 5, kilograms: -10)
        let trends = Dictionary(grouping: sets + [helped], by: \.exercise.id).mapValues(ExerciseTrend.init)
        #expect(ClimbPoint.climb(of: .pushUp, trends: trends).map(\.height) == [5, 5.25])
    }

    @Test func tenKilogramsRepeatedInPoundsAreNoRecord() {
        let sets = performances([(8, 10), (8, AddedWeight(22.05, in: .imperial).kilograms)])
        #expect(!Records([sets[0]]).isBeaten(by: sets[1]))
    }
}
