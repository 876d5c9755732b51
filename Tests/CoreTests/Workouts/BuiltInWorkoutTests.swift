import Physiology
import Quantities
import Testing

@testable import Workouts

struct BuiltInWorkoutTests {
    private let ftp = Watts(250)

    @Test func noTextHasAFault() {
        for text in Workout.builtInTexts {
            #expect(WorkoutText(text).faults.map(\.message) == [], "\(text)")
        }
    }

    @Test func thereAreAtLeastThirty() {
        #expect(Workout.builtIn.count >= 30)
    }

    @Test func eachRideLastsFromTwentyMinutesToTwoHours() {
        for workout in Workout.builtIn where workout.sport == .cycling {
            #expect((1200...7200).contains(Timeline(workout).seconds), "\(workout.name)")
        }
    }

    @Test func eachHasACue() {
        for workout in Workout.builtIn {
            #expect(!workout.cues.isEmpty, "\(workout.name)")
        }
    }

    @Test func everyTypeHasOne() {
        let types = Workout.builtIn.map { WorkoutForecast(of: $0, ftp: ftp).mainWork.type }
        #expect(Set(types) == Set(WorkoutType.allCases))
    }

    @Test func noneButATestExhaustsTheRider() {
        for workout in Workout.builtIn where workout.test == nil {
            #expect(WorkoutForecast(of: workout, ftp: ftp).exhaustionSecond == nil, "\(workout.name)")
        }
    }
}
