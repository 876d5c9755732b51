import Quantities
import Testing
import Workouts

struct WorkoutTextTests {
    @Test func readsTheNotationThatRidersKnow() throws {
        let text = """
            Warmup
            - 10m ramp 50-75%

            Main set 4x
            - Push 3m 110% 95rpm
            - 30 sec 400W

            - Press lap Z2
            - 1h 5m 60 - 70 %
            - 1m30 slope 4%
            """
        let workout = try Workout(typed: text)
        let mainSet: [Block] = [
            .step(Step(.work, seconds: 180, target: Target(.ftp, 1.1), cadence: 95...95)),
            .step(Step(.steady, seconds: 30, target: Target(.watts, 400))),
        ]
        #expect(workout.blocks[0] == .step(Step(.warmUp, seconds: 600, target: Target(.ftp, 0.5, to: 0.75))))
        #expect(workout.blocks[1] == .repeating(times: 4, blocks: mainSet))
        #expect(workout.blocks.steps.suffix(3).map(\.seconds) == [nil, 3900, 90])
        #expect(workout.cues.map(\.at) == [600, 600, 810, 1020, 1230])
    }

    private static let durations: [(String, Double)] = [
        ("90s", 90), ("1m30", 90), ("1:30", 90), ("1:00:30", 3630), ("1h30", 5400), ("5'", 300), ("1,5 min", 90),
    ]

    @Test(arguments: durations)
    func aDurationMayBeTypedManyWays(typed: String, seconds: Double) throws {
        #expect(try Workout(typed: "- \(typed) 50%").blocks.steps.map(\.seconds) == [seconds])
    }

    private static let targets: [(String, Target?)] = [
        ("75% FTP", Target(.ftp, 0.75)),
        ("50-100%", Target(.ftp, 0.75)),
        ("@ 200 W", Target(.watts, 200)),
        ("ramp 100–200w", Target(.watts, 100, to: 200)),
        ("ramp slope -2--1%", Target(.grade, -2, to: -1)),
        ("Z7", Target(.ftp, 1.25)),
        ("free-ride", nil),
    ]

    @Test(arguments: targets)
    func aTargetMayBeTypedManyWays(typed: String, target: Target?) throws {
        #expect(try Workout(typed: "- 1m \(typed)").blocks.steps.map(\.target) == [target])
    }

    @Test func anIndentedRepeatLiesInsideTheOneAbove() throws {
        let workout = try Workout(typed: "2x\n  3x\n    - 30s 120%\n- 5m 50%")
        let work = Block.step(Step(.work, seconds: 30, target: Target(.ftp, 1.2)))
        let rest = Block.step(Step(.rest, seconds: 300, target: Target(.ftp, 0.5)))
        #expect(workout.blocks == [.repeating(times: 2, blocks: [.repeating(times: 3, blocks: [work]), rest])])
    }

    private static let headings: [(String, [String], String)] = [
        ("Set 1 4x\n- 1m 50%", ["Set 1"], ""),
        ("VO2 30/30 x10\n- 1m 50%", ["VO2 30/30"], ""),
        ("Repeat the following 3 times\n- 1m 50%", [], ""),
        ("**Warmup**\n- 1m 50%", [], ""),
        ("One\nTwo\nAnd then a third line.\n- 1m 50%", [], "One\nTwo\nAnd then a third line."),
        ("2x\n- 1m 50%\nGood luck!", [], "Good luck!"),
        ("2x\n- 1m 50%\nCool down easy\n- 1m 40%", ["Cool down easy"], ""),
        ("We do 3 x 10 minutes at sweet spot\n\n- 1m 50%", [], "We do 3 x 10 minutes at sweet spot"),
    ]

    @Test(arguments: headings)
    func headingsBecomeCuesAndProseTheDescription(text: String, cues: [String], description: String) throws {
        let workout = try Workout(typed: text)
        #expect(workout.cues.map(\.text) == cues)
        #expect(workout.description == description)
    }

    @Test func typedWordsOutliveRewritingAndAWarmUpEndsAtTheNextHeading() throws {
        let typed = """
            Name: A
            After a rest day.
            Warmup
            - 5m 50%
            Main set 2x
            - 1m 110%

            Finale
            - 1m 90%
            Bring water
            """
        let rewritten = """
            Name: A
            Description: After a rest day.
            Description: Bring water

            - 5m 50% warmup

            2x
            - 1m 110%
            > 0s Main set

            - 1m 90%
            > 0s Finale

            """
        #expect(try Workout(typed: typed).text == rewritten)
    }

    @Test func everyFieldIsReadAndWritten() throws {
        let text = """
            Name: Test Day
            Author: Us
            Tag: hard
            Fixed FTP: 250w
            Written for FTP: 300w
            Test: 20min

            - 20m max
            > 1m +5s Steady

            """
        var wanted = Workout(
            name: "Test Day",
            author: "Us",
            blocks: [.step(Step(.maxEffort, seconds: 1200))],
            cues: [Cue(at: 60, "Steady", seconds: 5)]
        )
        wanted.tags = ["hard"]
        wanted.ftpOverride = Watts(250)
        wanted.authorFTP = Watts(300)
        wanted.test = .twentyMinutes
        #expect(try Workout(typed: text) == wanted)
        #expect(wanted.text == text)
    }

    @Test(arguments: [
        "1000000000x\n- 1m 50%",
        "- 1m nan%",
        "- 1m -50%",
        "- 99h 50%",
        "- 5m",
        "About 5m at 75% or so",
        "- 600km 75%",
        "- 5m 75% HRR",
        "- 5m 75% heart rate stays low",
        "- 5m 300bpm",
        "- 5m 200w 140bpm",
        "- 5m Z7 HR",
        "- 5m 75% 5rpm",
        "4x 1m 100%\n- 1m 50%",
        "Test: sprint",
        "Fixed FTP: 5w",
    ])
    func aFaultIsShownAtItsLine(line: String) {
        #expect(WorkoutText("- 1m 50%\n" + line).faults.first?.line == 2)
    }

    @Test func readingGoesOnPastAFault() {
        #expect(WorkoutText("- 5m\n- 1m 50%\n- 75%").faults.map(\.line) == [1, 3])
    }

    private static let repeats: [(String, Double?)] = [
        ("Main set x4\n- 5m 105%", 1200),
        ("Repeat 4 times\n- 5m 105%", 1200),
        ("4 ×\n- 5m 105%", 1200),
        ("Ride it 3 times a week\n- 5m 105%", 300),
        ("- 1m 30s 105%", 90),
        ("2x\n- 1m 105%\n# stay seated\n- 1m 50%", nil),
        ("We do 3 x 10 minutes at sweet spot\n- 10m 90%", nil),
        ("4x 5m @110%\n- 2m 50%", nil),
        ("- 4x 5m 105%", 1200),
        ("- 4 x 5 min @ 105%", 1200),
        ("- 5m 105% rest 2m", nil),
    ]

    @Test(arguments: repeats)
    func aTypedRepeatIsRiddenInFullOrRefused(text: String, seconds: Double?) {
        let file = try? WorkoutFile.read(text: text, fileName: "a.txt")
        let ridden = file.map { Timeline($0.workout).seconds }
        #expect(ridden == seconds)
    }
}
