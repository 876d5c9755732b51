import Quantities
import Testing
import Workouts

@testable import Planning

@Suite struct PlanDaysTests {
    @Test(arguments: TrainingPlan.all.map(\.name), 2...5)
    func planPutsBuiltInWorkoutsOnThePickedDays(name: String, dayCount: Int) throws {
        let plan = try #require(TrainingPlan.all.first { $0.name == name })
        let weekdays = Array([Weekday.saturday, .tuesday, .thursday, .sunday, .monday].prefix(dayCount))
        let rides = try plan.rides(on: weekdays, from: Day(number: 20_818))
        #expect(Set(rides.map(\.day)).count == dayCount * plan.weeks.count)
        #expect(rides.allSatisfy { weekdays.contains($0.day.weekday) })
        #expect(Set(rides.map(\.workout)).isSubset(of: Workout.builtIn.map(\.name)))
    }
}
