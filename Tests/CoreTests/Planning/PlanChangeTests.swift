import Planning
import Quantities
import Testing

@Suite struct PlanChangeTests {
    /// Six weeks of Mondays and Saturdays: the first on day 0, and the last on day 40.
    private let rides: [TrainingPlan.Ride]

    init() throws {
        let plan = try #require(TrainingPlan.all.first { $0.name == "Build the Base" })
        rides = try plan.rides(on: [.monday, .saturday], from: Diary.day(0))
    }

    private func change(on planned: [PlannedRide]) -> PlanChange {
        PlanChange(starting: rides, calendar: Diary.calendar(planned))
    }

    @Test func anEmptyCalendarGetsEveryRide() {
        #expect(change(on: []).added == rides)
    }

    @Test func whatIsLeftOfAnOverlappedPlanGoesEvenAfterTheLastDay() {
        let change = change(on: [
            Diary.planned("done", day: 1, source: .trainingPlan, series: "old", isTicked: true),
            Diary.planned("within", day: 8, source: .trainingPlan, series: "old"),
            Diary.planned("beyond", day: 50, source: .trainingPlan, series: "old"),
        ])
        #expect(change.removed == ["within", "beyond"])
    }

    @Test(arguments: [(40, 1), (41, 0)])
    func aLaterPlanStaysUnlessItBeginsByTheLastDay(firstDay: Int, removedCount: Int) {
        let change = change(on: [Diary.planned(day: firstDay, source: .trainingPlan, series: "later")])
        #expect(change.removed.count == removedCount)
    }

    @Test(arguments: [PlannedRide.Source.rider, .intervals(day: Diary.day(5))])
    func aSeriesThatIsNoTrainingPlanStays(source: PlannedRide.Source) {
        #expect(change(on: [Diary.planned(day: 5, source: source, series: "weekly")]).removed.isEmpty)
    }

    @Test func aRideThatStaysIsNotAddedAgain() {
        let change = change(on: [Diary.planned(day: 0, workout: "built-in-ramp-test")])
        #expect(change.added == Array(rides.dropFirst()))
    }

    @Test func aRideThatIsRemovedIsAddedAgain() {
        let old = Diary.planned("old", day: 0, workout: "built-in-ramp-test", source: .trainingPlan, series: "old")
        let change = change(on: [old])
        #expect(change.removed == ["old"])
        #expect(change.added == rides)
    }

    @Test func aPlanWithoutRidesChangesNothing() {
        let calendar = Diary.calendar([Diary.planned(day: 0, source: .trainingPlan, series: "old")])
        let change = PlanChange(starting: [], calendar: calendar)
        #expect(change.removed.isEmpty)
        #expect(change.added.isEmpty)
    }
}
