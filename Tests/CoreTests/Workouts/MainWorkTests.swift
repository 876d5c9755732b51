import Quantities
import Testing
import Workouts

@Suite struct MainWorkTests {
    private func type(of workout: Workout) -> WorkoutType {
        WorkoutForecast(of: workout, ftp: Watts(250)).mainWork.type
    }

    @Test(
        arguments: [
            ("- 30m 50%\n- 5m 65%", .recovery),
            ("- 30m 65%\n- 3m 110%", .endurance),
            ("- 30m 65%\n- 4m 110%", .vo2Max),
            ("- 40m 90%\n- 5m 50%\n- 4m 115%", .sweetSpot),
            ("- 30m 225w", .sweetSpot),
            ("3x\n- 5m 60%\n- 15s max", .sprint),
            ("8x\n- 20s 170%\n- 10s 40%", .anaerobic),
            ("- 30m 65%\n- 20m max", .threshold),
            ("- 60m freeride", .endurance),
            ("- lap 60%", .endurance),
        ] as [(String, WorkoutType)]
    )
    func theTypeIsThatOfTheMainWork(text: String, expected: WorkoutType) throws {
        #expect(try type(of: Workout(typed: text)) == expected)
    }

    @Test(
        arguments: [
            ("First Spin", .endurance),
            ("Over and Under", .threshold),
            ("Base with Sparks", .endurance),
            ("Sweet Spot Steps", .sweetSpot),
            ("Thirty-Thirties", .vo2Max),
            ("Kick and Hold", .sprint),
            ("Ramp Test", .test),
        ] as [(String, WorkoutType)]
    )
    func aBuiltInWorkoutIsWhatItSaysItIs(name: String, expected: WorkoutType) throws {
        #expect(try type(of: #require(Workout.builtIn.first { $0.name == name })) == expected)
    }
}
