import Physiology
import Quantities
import Testing

@testable import Workouts

private let texts = ["Go \"now\" & <smile> 💪", "Ünï 'quoted' 5", "a=b; c: 30s", "+5s left", "Plain"]

private func randomBlocks(_ random: inout SeededRandom, depth: Int = 0) -> [Block] {
    (0..<Int.random(in: 1...3, using: &random)).map { _ in
        if depth < 2, Int.random(in: 0..<3, using: &random) == 0 {
            return .repeating(
                times: .random(in: 2...3, using: &random), blocks: randomBlocks(&random, depth: depth + 1))
        }
        let (share, watts) = (
            Double(Int.random(in: 30...300, using: &random)) / 100, Double(Int.random(in: 50...900, using: &random))
        )
        let targets = [
            Target(.ftp, share), Target(.ftp, share), Target(.ftp, share, to: 0.755), Target(.watts, watts),
            Target(.grade, -2.5, to: -1), nil,
        ]
        let target = targets.randomElement(using: &random) ?? nil
        let seconds =
            Int.random(in: 0..<10, using: &random) == 0 ? nil : Double(Int.random(in: 1...4000, using: &random))
        let kind: Step.Kind =
            target == nil
            ? .maxEffort
            : target?.from == target?.to ? [.steady, .work, .rest].randomElement(using: &random) ?? .work : .coolDown
        return .step(
            Step(
                kind, seconds: seconds, target: target,
                cadence: [nil, 90...90, 85...95].randomElement(using: &random) ?? nil))
    }
}

private func randomWorkout(seed: UInt64) -> Workout {
    var random = SeededRandom(seed: seed)
    var workout = Workout(
        name: texts[Int(seed) % 5], description: texts[Int(seed + 1) % 5], blocks: randomBlocks(&random))
    let seconds = Int(Timeline(workout).seconds)
    workout.cues = texts.map { Cue(at: Double(Int.random(in: 0...seconds, using: &random)), $0, seconds: 7) }.sorted {
        $0.at < $1.at
    }
    (workout.ftpOverride, workout.authorFTP) = (seed % 7 == 0 ? Watts(300) : nil, seed % 5 == 0 ? Watts(260) : nil)
    return workout
}

@Suite struct FormatTests {
    /// What a format says nothing of losing must come back.
    @Test(arguments: WorkoutFormat.all.map(\.ending))
    func anyWorkoutSurvivesAsFarAsTheFormatCanHoldIt(ending: String) throws {
        let (format, ftp) = try (#require(WorkoutFormat.of(ending: ending)), Watts(250))
        for seed in 0..<150 as Range<UInt64> {
            let workout = randomWorkout(seed: seed)
            let (bytes, losses) = format.file(of: workout, ftp: ftp)
            let read = try WorkoutFile.read(bytes, fileName: "a." + ending).workout
            func isLost(_ word: String) -> Bool { losses.contains { $0.lowercased().contains(word) } }
            #expect(read.name == workout.name && read.description == workout.description)
            if ending == "txt" { #expect(read == workout, "\(workout.text)") }
            if !isLost("cue") { #expect(read.cues.map(\.text) == workout.cues.map(\.text)) }
            if !isLost("cue"), !isLost("button"), ending != "fit" { #expect(read.cues == workout.cues) }
            if !isLost("repeats"), !isLost("ramps") { #expect(read.stepPaths == workout.stepPaths, "seed \(seed)") }
            let (before, after) = (Timeline(workout), Timeline(read))
            if !isLost("button") { #expect(abs(before.seconds - after.seconds) < 0.5) }
            guard !isLost("ramps") else { continue }
            try #require(before.entries.count == after.entries.count)
            for (old, new) in zip(before.entries.map(\.step), after.entries.map(\.step)) {
                #expect(new.seconds == old.seconds || old.seconds == nil && isLost("button"))
                #expect(new.cadence == old.cadence || isLost("cadence"))
                if old.target?.unit == .grade { #expect(new.target == old.target || isLost("slopes")) }
                for part in [0.0, 1] {
                    let (wanted, found) = (
                        before.power(of: old, at: part, ftp: ftp), after.power(of: new, at: part, ftp: ftp)
                    )
                    #expect(
                        wanted.map { abs($0.value - (found?.value ?? -9)) <= 1 }
                            ?? (found == nil || isLost("free rides")), "seed \(seed)")
                }
            }
        }
    }

    @Test func readsTheNotationThatRidersKnow() {
        let read = WorkoutText(
            "Warmup\n- 10m ramp 50-75%\n\nMain set 4x\n- Push 3m 110% 95rpm\n- 30 sec 400W\n\n- Press lap Z2\n- 1h 5m 60 - 70 %\n- 1m30 slope 4%"
        )
        let main = [
            Step(.work, seconds: 180, target: Target(.ftp, 1.1), cadence: 95...95),
            Step(.steady, seconds: 30, target: Target(.watts, 400)),
        ]
        #expect(read.faults.isEmpty && read.workout.blocks[1] == .repeating(times: 4, blocks: main.map(Block.step)))
        #expect(read.workout.blocks[0] == .step(Step(.warmUp, seconds: 600, target: Target(.ftp, 0.5, to: 0.75))))
        #expect(
            read.workout.blocks.steps.suffix(3).map(\.seconds) == [nil, 3900, 90]
                && read.workout.cues.map(\.at) == [600, 600, 810, 1020, 1230])
    }

    @Test(
        arguments: [
            ("Set 1 4x\n- 1m 50%", ["Set 1"], ""), ("VO2 30/30 x10\n- 1m 50%", ["VO2 30/30"], ""),
            ("Repeat the following 3 times\n- 1m 50%", [], ""), ("**Warmup**\n- 1m 50%", [], ""),
            ("One\nTwo\nAnd then a third line.\n- 1m 50%", [], "One\nTwo\nAnd then a third line."),
            ("2x\n- 1m 50%\nGood luck!", [], "Good luck!"),
            ("2x\n- 1m 50%\nCool down easy\n- 1m 40%", ["Cool down easy"], ""),
            ("We do 3 x 10 minutes at sweet spot\n\n- 1m 50%", [], "We do 3 x 10 minutes at sweet spot"),
        ] as [(String, [String], String)])
    func headingsBecomeCuesAndProseTheDescription(text: String, cues: [String], description: String) {
        let read = WorkoutText(text)
        #expect(read.faults.isEmpty && read.workout.cues.map(\.text) == cues && read.workout.description == description)
    }

    @Test func typedWordsOutliveRewritingAndAWarmUpEndsAtTheNextHeading() {
        let typed =
            "Name: A\nAfter a rest day.\nWarmup\n- 5m 50%\nMain set 2x\n- 1m 110%\n\nFinale\n- 1m 90%\nBring water"
        #expect(
            WorkoutText(typed).workout.text == """
                Name: A
                Description: After a rest day.
                Description: Bring water

                - 5m 50% warmup

                2x
                - 1m 110%
                > 0s Main set

                - 1m 90%
                > 0s Finale

                """)
    }

    @Test(arguments: [
        "1000000000x\n- 1m 50%", "- 1m nan%", "- 1m -50%", "- 99h 50%", "- 5m", "5m 75%", "- 2km 75%", "- 5m 75% HR",
        "4x 1m 100%\n- 1m 50%",
    ])
    func aFaultIsShownAtItsLine(line: String) {
        #expect(WorkoutText("- 1m 50%\n" + line).faults.first?.line == 2)
    }

    @Test func theBuiltInWorkoutsAreSoundAndCoverEveryZone() {
        let timelines = Workout.builtIn.map(Timeline.init)
        #expect((Workout.easyTexts + Workout.hardTexts).flatMap { WorkoutText($0).faults.map(\.message) } == [])
        #expect(timelines.count >= 30 && timelines.allSatisfy { 1200...7200 ~= $0.seconds && !$0.cues.isEmpty })
        #expect(Set(timelines.map { $0.mainZone(ftp: Watts(250)) }).count == 6)
        for (workout, timeline) in zip(Workout.builtIn, timelines) where workout.test == nil {
            #expect(
                CriticalPower(watts: 250).balance(over: timeline.series(ftp: Watts(250))).min() ?? 0 > 0,
                "\(workout.name)")
        }
    }

    @Test func editsKeepRepeatsAndCarryCues() {
        var workout = WorkoutText("- 5m 60%\n> 1m Hello\n\n2x\n- 1m 100%\n- 1m 50%").workout
        let edits: [(WorkoutEdit, [Int])] = [
            (.raise(from: 0.1, to: 0.1), [1, 0]), (.resize(bySeconds: 30), [1, 1]), (.changeRepeats(by: 1), [1, 0]),
            (.move(to: 0), [1, 0]),
            (.shift(by: 1), [0, 0]), (.insert(.freeRide, at: 9), []),
        ]
        for (edit, path) in edits { _ = workout.apply(edit, at: path, ftp: Watts(200)) }
        #expect(workout.text == "Name: \n\n3x\n- 1m30s 50%\n- 1m 110%\n\n- 5m 60%\n> 1m Hello\n- 5m freeride\n")
    }
}

@Test(
    arguments: [
        ("Main set x4\n- 5m 105%", 1200), ("Repeat 4 times\n- 5m 105%", 1200), ("4 ×\n- 5m 105%", 1200),
        ("Ride it 3 times a week\n- 5m 105%", 300),
        ("2x\n- 1m 105%\n# stay seated\n- 1m 50%", nil), ("We do 3 x 10 minutes at sweet spot\n- 10m 90%", nil),
        ("4x 5m @110%\n- 2m 50%", nil), ("- 1m 30s 105%", 90), ("- 4x 5m 105%", nil),
        ("- 4 x 5 min @ 105%", nil), ("- 5m 105% rest 2m", nil),
    ] as [(String, Double?)])
func aTypedRepeatIsRiddenInFullOrRefused(text: String, seconds: Double?) {
    #expect(
        (try? WorkoutFile.read(Array(text.utf8), fileName: "a.txt")).map { Timeline($0.workout).seconds } == seconds)
}
