import Planning
import Quantities
import Testing

@Suite struct TrainingPlanTests {
    @Test(arguments: [("base", 6), ("ceiling", 8)], 2...5)
    func aPlanPutsBuiltInWorkoutsOnThePickedDays(expected: (id: String, weeks: Int), dayCount: Int) throws {
        let plan = try #require(TrainingPlan.all.first { $0.id.rawValue == expected.id })
        let weekdays = Array([Weekday.saturday, .tuesday, .thursday, .sunday, .monday].prefix(dayCount))
        let rides = try plan.rides(on: weekdays, from: Day(number: 20_818))
        #expect(Set(rides.map(\.day)).count == dayCount * expected.weeks)
        #expect(rides.allSatisfy { weekdays.contains($0.day.weekday) })
        #expect(rides.allSatisfy { LibraryEntry.builtIn($0.workoutID) != nil })
    }
}
