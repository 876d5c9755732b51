import Quantities
import TestSupport
import Testing
import Workouts

/// What people write beside the notation in the manual is ridden as they meant it, or refused.
struct TypedWorkTests {
    /// Each text, and the same in the manual's notation.
    private static let ridden: [(String, String)] = [
        ("3x10min @ 90%, 5min rest", "3x\n- 10m 90%\n- 5m 50%"),
        ("- 4 × 8 minutes at 105% FTP with 4 min recovery", "4x\n- 8m 105%\n- 4m 50%"),
        ("- 5x3'@280W (2' easy)", "5x\n- 3m 280w\n- 2m 50%"),
        ("- 10x(30s 120%, 20s 90%, 10s max)", "10x\n- 30s 120%\n- 20s 90%\n- 10s max"),
        ("- 8x 40s on at 120% / 20s off", "8x\n- 40s 120%\n- 20s 50%"),
        ("2 sets of 20 min at 95%; 5 min at 55%", "2x\n- 20m 95%\n- 5m 55%"),
        ("- 5m 55%\nMain set: 2x8m Z4, 2m Z1\n- 5m 45%", "- 5m 55%\n2x\n- 8m 95%\n- 2m 50%\n\n- 5m 45%"),
        ("Warm up: 10m 55%\n2x8m 95%, 2m rest\nCool down: 10m 55%", "- 10m 55%\n2x\n- 8m 95%\n- 2m 50%\n\n- 10m 55%"),
        ("10m 55%\n3x\n1m 120%\n1m 50%\nCool down 5m 40%", "- 10m 55%\n3x\n- 1m 120%\n- 1m 50%\n\n- 5m 40%"),
        ("2x\n- 3x30s 120%, 30s rest\n- 5m 55%", "2x\n  3x\n    - 30s 120%\n    - 30s 50%\n- 5m 55%"),
        ("- 5m 90%\n\nRest 3 min\n\n- 5m 90%", "- 5m 90%\n- 3m 50%\n- 5m 90%"),
        ("1. 10m 55%\n2) 20m 80%", "- 10m 55%\n- 20m 80%"),
        ("- 10m 55%, then 5m 70%, 95rpm", "- 10m 55%\n- 5m 70% 95rpm"),
        ("- 10m Z2-Z3\n- 10m zone 2 - zone 3\n- 10m Z2-3", "- 10m 73%\n- 10m 73%\n- 10m 73%"),
        ("- 10m ramp Z1 to Z3\n- 5m ramp from 100 watts to 200 watts", "- 10m ramp 50-81%\n- 5m ramp 100-200w"),
        ("- 8m 80% - 90%\n- 1 minute 150 Watts\n- 2m - 70%FTP", "- 8m 85%\n- 1m 150w\n- 2m 70%"),
        ("- Go in 20 seconds! 1m 60%\n- 5 min. 70%", "- 1m 60%\n- 5m 70%"),
        ("- 90% of FTP for 12 min", "- 12m 90%"),
        ("- 5m 4% gradient", "- 5m slope 4%"),
        ("- 5m 90% last lap, no rest", "- 5m 90%"),
        ("- 20m 70% FTP keep HR low\n- HR check 5m 150w", "- 20m 70%\n- 5m 150w"),
        ("- Round 2: 4m 100%\n- 3: 1m 50%", "- 4m 100%\n- 1m 50%"),
        ("Set of 3\n- 1m 120%", "3x\n- 1m 120%"),
        ("Three rounds of:\n- 1m 120%", "3x\n- 1m 120%"),
        ("Sets: 3\n- 1m 120%", "3x\n- 1m 120%"),
        ("Set 1 x 3\n- 1m 120%", "3x\n- 1m 120%"),
        ("Repeat twice\n- 1m 120%", "2x\n- 1m 120%"),
        ("- 5m 50%\nRepeat 3 times:\n- 1m 120%", "- 5m 50%\n3x\n- 1m 120%"),
    ]

    /// Each has a line that speaks of work which the steps hold already.
    private static let spokenOf: [(String, Double)] = [
        ("Set 2 of 3\n- 1m 120%", 60),
        ("Two rounds\n2x\n- 1m 120%", 120),
        ("VO2 4x4\n4x\n- 4m 110%", 960),
        ("Sweet spot 2x10\n\n2x\n- 10m 90%", 1200),
        ("Warm up 10 min Z2\n- 10m ramp 50-75%", 600),
        ("Warm up 10 min\n- 5m 50%\n- 5m 60%", 600),
        ("Today is two blocks of 10 minutes at 90% of FTP.\n\n2x\n- 10m 90%\n- 5m 50%", 1800),
        ("A 30 minute ride, mostly in Z2.\n\n- 10m 50%\n- 20m 65%", 1800),
        ("About an hour of riding at 65% or so.\n\n- 55m 65%", 3300),
        ("Three sets of hills\n\n- 5m 100%", 300),
        ("- 5m 50%\n\nThreshold 20 min\n- 20m 95%\n- 5m 50%", 1800),
        ("Easy 45 min\n\n- 45m 55%", 2700),
        ("- 45m 55%\n\nEat 30 minutes before this hard ride.\nDo it twice a week.", 2700),
    ]

    /// Each with its faulty line, and a word of the reason.
    private static let refused: [(String, Int, String)] = [
        ("- HR 20m 80%", 1, "heart rate"),
        ("- 20m Z2 HR low", 1, "heart rate"),
        ("- 20m 85% of heart rate reserve", 1, "heart rate"),
        ("- 20m 85% of MAP", 1, "nothing else"),
        ("- 20m 75% 140bpm", 1, "not understood"),
        ("- 20m 3 w/kg", 1, "not understood"),
        ("- 10s 1,200w", 1, "not understood"),
        ("- 10m 10% below FTP", 1, "target itself"),
        ("- 2m 20w over FTP", 1, "target itself"),
        ("- 5m 50%\n\nHold FTP for 20 minutes\n\n- 5m 50%", 3, "looks like a step"),
        ("- 5m 50%\n\nGo all out for 30 seconds\n\n- 5m 50%", 3, "looks like a step"),
        ("- 5m 50%\n\nThen it is threshold for a good 20 minutes.\n\n- 5m 50%", 3, "looks like a step"),
        ("- 10m 50%\n\nThreshold 20 min\n- 5m 50%", 3, "looks like a step"),
        ("- 10m 50%\n\nTwenty minutes at threshold\n- 5m 50%", 3, "looks like a step"),
        ("- 5m 6% climb", 1, "hill"),
        ("- 10m easy to moderate", 1, "needs a target"),
        ("- 5 to 10 min 60%", 1, "needs a duration"),
        ("- 30s 30s 120%", 1, "second duration"),
        ("- 10m 90%, last 2m 110%", 1, "second duration"),
        ("- 10m 90% with 30s max", 1, "second duration"),
        ("- 5m 105% x3", 1, "repeat"),
        ("- 3 intervals of 5m 105%", 1, "repeat"),
        ("- 2x3x5m 105%", 1, "repeat"),
        ("- 3x5m 105%, 2m rest, 10m 50%", 1, "repeat"),
        ("- 3x5m 105%\n- 2m 50%", 1, "part of this repeat"),
        ("- 1m 110%\n- 1m 50%\nx5\n- 5m 40%", 3, "above or below"),
        ("- 1m 110%\n\nRepeat the above 4 times\n- 5m 40%", 3, "goes above"),
        ("- 1m 110%\n\nNow do all of that 3 times without a break.\n\n- 5m 40%", 3, "repeat"),
        ("Do 4 sprints\n- 15s max", 1, "repeat"),
        ("VO2 4x4\n- 4m 110%\n- 4m 50%", 1, "repeat"),
        ("- 5m 50%\n\nMain set: 3x10min sweet spot\n\n- 5m 50%", 3, "repeat"),
        ("- 5m 50%\n\nThen ride for 20 minutes at about 250 watts.\n\n- 5m 50%", 3, "looks like a step"),
        ("- 5m 50%\n\nTempo 20 min\n\n- 5m 50%", 3, "looks like a step"),
        ("- 5m 90%\n\nRest 3 min\n- 5m 90%", 3, "looks like a step"),
        ("- 5m 50%\n\nHalf an hour at 200 watts", 3, "looks like a step"),
        ("- 5m 50%\n\nMain set: 20m", 3, "looks like a step"),
        ("Main set 3x\n\n- 1m 100%", 2, "has no steps"),
        ("Repeat the following steps 4 times.\n\n- 1m 100%", 1, "repeat"),
        ("- 5m 50%\n\nOptional: 10m Z2", 3, "looks like a step"),
        ("Begin with 10 minutes of riding at 55%.\n\n- 5m 90%\n- 10m 55%", 1, "looks like a step"),
        ("2x20min @ 95%\n\n2x\n- 20m 95%\n- 5m 50%", 1, "say the same"),
        ("3x\n- 1m 120%\n5m 50%", 3, "repeat end"),
    ]

    /// One line for each step in the order ridden, without its kind.
    private func ride(of text: String) throws -> [String] {
        try Workout(typed: text).blocks.steps.map { step in
            let target = step.target.map { "\($0.from.rounded(places: 6))-\($0.to.rounded(places: 6)) \($0.unit)" }
            return "\(step.seconds ?? 0) s, \(target ?? "free"), \(step.cadence ?? 0...0) rpm"
        }
    }

    @Test(arguments: ridden)
    func whatPeopleWriteIsRidden(typed: String, meant: String) throws {
        #expect(try ride(of: typed) == ride(of: meant))
    }

    @Test(arguments: spokenOf)
    func wordsAboutTheStepsAddNothing(text: String, seconds: Double) throws {
        #expect(try Timeline(Workout(typed: text)).seconds == seconds)
    }

    @Test(arguments: refused)
    func whatCouldBeReadTwoWaysIsRefused(text: String, line: Int, reason: String) throws {
        let fault = try #require(WorkoutText(text).faults.first)
        #expect(fault.line == line)
        #expect(fault.message.contains(reason))
    }

    @Test func wordsRoundAStepBecomeItsCue() throws {
        let workout = try Workout(typed: "- Set 1: 2m 90% stay seated\n- 1m 120w (drink)\n- Finale: 2x1m 110%")
        #expect(workout.cues.map(\.text) == ["Set 1: stay seated", "drink", "Finale"])
    }

    @Test(
        .enabled(if: Shared.isPresent),
        arguments: ["text-main-set-dropped.txt", "text-label-number-as-seconds.txt", "text-ordinary-forms-refused.txt"]
    )
    func aSampleGivesItsLength(name: String) throws {
        let workout = try WorkoutFile.read(Misread.bytes(name), fileName: name).workout
        #expect(Misread.differences(in: name, from: ["total_s": Timeline(workout).seconds]) == [])
    }

    @Test(.enabled(if: Shared.isPresent)) func theSampleWithARepeatBetweenStepsIsRefused() throws {
        let name = "text-repeat-below-its-steps.txt"
        let reason = refusal { try WorkoutFile.read(Misread.bytes(name), fileName: name) }
        #expect(reason?.hasPrefix("Line 5: does this repeat the steps above or below?") == true)
    }
}
