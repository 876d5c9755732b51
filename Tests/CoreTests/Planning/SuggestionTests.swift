import Planning
import Quantities
import Testing
import Workouts

@Suite struct SuggestionTests {
    /// On day 0, for someone who has ridden steadily every other day.
    private func diary(yesterdaysLoad load: Double? = nil) -> TrainingDiary {
        var rides = stride(from: -90, to: -1, by: 2).map { Diary.ride(day: $0, stress: 50) }
        rides += load.map { [Diary.ride(day: -1, stress: $0)] } ?? []
        return TrainingDiary(today: Diary.day(0), sessions: rides)
    }

    @Test func aRestedRiderGetsAHardRideOfTheMinutesAsked() {
        let suggestion = Suggestion(minutes: 45, by: diary())
        #expect(suggestion.reason == .ready)
        #expect(suggestion.recipe == Recipe(.sweetSpot, minutes: 45, level: RiderLevel.starting))
    }

    @Test func aVeryTiredRiderGetsRecovery() {
        #expect(Suggestion(minutes: 45, by: diary(yesterdaysLoad: 400)).recipe.family == .recovery)
    }

    @Test func aBeginnerGetsEndurance() {
        let suggestion = Suggestion(minutes: 30, by: TrainingDiary(today: Diary.day(0), sessions: []))
        #expect(suggestion.recipe.family == .endurance)
    }

    @Test func theDayAfterHeavyLegsIsSteady() {
        var diary = diary()
        diary.comingHeavyLegDays = [Diary.day(-1)]
        #expect(Suggestion(minutes: 45, by: diary).reason == .heavyLegsYesterday)
    }
}
