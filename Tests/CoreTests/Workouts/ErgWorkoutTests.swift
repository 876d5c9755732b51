import Quantities
import TestSupport
import Testing
import Workouts

@Suite struct ErgWorkoutTests {
    private static let eightBy500 = "Sport: rowing\n8x\n- 500mtr 1:45/500m\n- 2m timed rest"

    /// Each text, and the same in the manual's notation.
    private static let spellings: [(String, String)] = [
        ("8x\n- 0.5km 1:45/500m\n- 2m rest", eightBy500),
        ("8x500mtr @ 1:45/500m, 2min rest", eightBy500),
        ("Sport: RowErg\n- 8 x 500 metres @1:45 / 2:00r", eightBy500),
        ("Sport: row\n8x\n- 500 meters 1:45 pace\n- 2:00 off", eightBy500),
        ("Sport: ski\n- 2,000mtr 2:00-2:10/500m 30spm", "Sport: skiing\n- 2km 2:05/500m 30rpm"),
        ("- 4k 1:55/km\n- 3m rest", "- 4000mtr 1:55/1000m\n- 3m timed rest"),
        ("- 8x500mtr/2:00r", "8x\n- 500mtr\n- 2m timed rest"),
        ("- 30 cal max\n- 1m easy", "- 30kcal max\n- 1m 50%"),
        ("- 5m 90%\n- 1m rest", "- 5m 90%\n- 1m 50% recovery"),
        ("- 5km to go 5m 90%", "- 5m 90%"),
    ]

    private static let refused: [(String, String)] = [
        ("Sport: cycling\n- 5m 1:45/500m", "1000m on a bike"),
        ("Sport: rowing\n- 5m 1:45/1000m", "500m in rowing"),
        ("- 500mtr 1:45", "1:45/500m"),
        ("- 500mtr 2m rest", "comma"),
        ("- 1mtr 100%", "10mtr"),
        ("- 5m 0:20/500m", "a pace of"),
        ("Sport: curling\n- 5m 50%", "a sport is"),
        ("8x\n- 500m 100%", "500mtr"),
        ("- 5m 50%\n\nThen row 2000 metres at 1:50/500m or so.\n\n- 5m 50%", "looks like a step"),
    ]

    @Test func aStepEndsOnDistanceAndIsFollowedByATimedRest() throws {
        let workout = try Workout(typed: Self.eightBy500)
        let steps = workout.blocks.steps

        #expect(steps.count == 16)
        #expect(steps[0] == Step(.work, goal: Goal(500, .metres), target: Target(.pace, 105)))
        #expect(steps[1].isTimedRest)
        #expect(Timeline(workout).power(of: steps[0], at: 0, ftp: Watts(100)) == Watts(302))
    }

    @Test(arguments: spellings)
    func whatRowersWriteIsRead(typed: String, meant: String) throws {
        let workout = try Workout(typed: typed)
        let expected = try Workout(typed: meant)
        #expect(workout.blocks == expected.blocks)
        #expect(workout.sport == expected.sport)
        #expect(try Workout(typed: workout.text).blocks == workout.blocks)
    }

    @Test(arguments: refused)
    func whatIsUnclearIsRefused(text: String, reason: String) {
        #expect(WorkoutText(text).faults.first?.message.contains(reason) == true)
    }

    @Test func mStaysMinutesAndSaysSo() {
        let text = WorkoutText("Sport: rowing\n- 500m 1:45/500m")
        #expect(text.workout.blocks.steps.map(\.seconds) == [30_000])
        #expect(text.warnings == ["500m is 500 minutes. For metres, write 500mtr."])
    }

    @Test(arguments: ["8x500mtr @1:45 r24/2:00r", "8 x 500mtr @1:45 rate 24, 2:00r", "8x500mtr @1:45 24 s/m / 2:00r"])
    func aCoachsShorthandIsRead(line: String) throws {
        let spelt = try Workout(typed: "Sport: rowing\n8x\n- 500mtr 1:45/500m 24spm\n- 2m timed rest")
        #expect(try Workout(typed: "Sport: rowing\n" + line).blocks == spelt.blocks)
    }

    @Test(arguments: ["Sport: rowing\n- 2000mtr 2:00/500m", "- 4km 2:00/1000m", "Sport: skiing\n- 133cal 2:00/500m"])
    func aForecastGoesByTheMachine(text: String) throws {
        let forecast = try WorkoutForecast(of: Workout(typed: text), ftp: Watts(203))
        #expect(abs(forecast.timeline.seconds - 480) <= 1)
        #expect(forecast.intensity == 1)
    }

    @Test func aCueKeepsItsPlaceInADistance() throws {
        let workout = try Workout(typed: "- 1m 50%\n- 1km 2:00/1000m\n> 2m Half way\n- Done 1m 50%")
        #expect(workout.timed(ftp: Watts(200)).cues.map(\.at) == [120, 180])
    }

    @Test(arguments: [eightBy500, "Sport: skiing\n- 30cal 2:10.5/500m 35spm", "- 4km 1:55/1000m\n- 1m timed rest"])
    func fitHoldsAllOfIt(text: String) throws {
        let workout = try Workout(typed: text)
        let file = try #require(WorkoutFormat.of(ending: "fit")).file(of: workout, ftp: Watts(200))
        let read = try WorkoutFile.read(file.bytes, fileName: "w.fit").workout

        #expect(file.losses == [])
        #expect(read.blocks == workout.blocks)
        #expect(read.sport == workout.sport)
    }

    @Test(arguments: ["zwo", "erg", "mrc"])
    func aBikeFormatGetsTimesAndPowerAndSaysSo(ending: String) throws {
        let workout = try Workout(typed: Self.eightBy500)
        let file = try #require(WorkoutFormat.of(ending: ending)).file(of: workout, ftp: Watts(200))
        let timeline = try Timeline(WorkoutFile.read(file.bytes, fileName: "w." + ending).workout)

        #expect(abs(timeline.seconds - 8 * 225) < 1)
        #expect(timeline.power(of: timeline.entries[0].step, at: 0, ftp: Watts(200)) == Watts(302))
        #expect(file.losses.contains { $0.contains("distance") })
    }

    @Test func theEditorLengthensADistanceAndQuickensAPace() throws {
        var workout = try Workout(typed: Self.eightBy500)
        _ = workout.apply(.resize(bySeconds: 15), at: [0, 0], ftp: Watts(200))
        _ = workout.apply(.raise(from: 0.1, to: 0.1), at: [0, 0], ftp: Watts(200))
        #expect(workout.text.contains("- 550mtr 1:42.8/500m"))
    }
}
