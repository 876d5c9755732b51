import Planning
import Quantities
import Testing

@Suite struct TrainingPlanTests {
    @Test(arguments: [("Build the Base", 6), ("Raise the Ceiling", 8)], 2...5)
    func aPlanPutsBuiltInWorkoutsOnThePickedDays(expected: (name: String, weeks: Int), dayCount: Int) throws {
        let plan = try #require(TrainingPlan.all.first { $0.name == expected.name })
        let weekdays = Array([Weekday.saturday, .tuesday, .thursday, .sunday, .monday].prefix(dayCount))
        let rides = try plan.rides(on: weekdays, from: Day(number: 20_818))
        #expect(Set(rides.map(\.day)).count == dayCount * expected.weeks)
        #expect(rides.allSatisfy { weekdays.contains($0.day.weekday) })
        #expect(rides.allSatisfy { LibraryEntry.builtIn($0.workoutID) != nil })
    }
}
