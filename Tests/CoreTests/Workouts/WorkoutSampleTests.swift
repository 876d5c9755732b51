import Quantities
import TestSupport
import Testing
import Workouts

/// Real files, against the values that an independent reader found in them.
@Suite(.enabled(if: Shared.isPresent)) struct WorkoutSampleTests {
    /// By the file's path.
    private static let answers: [String: Loose] = {
        var answers: [String: Loose] = [:]
        for (name, answer) in Shared.json("samples/workouts/expected.json")["files"].members {
            answers["samples/workouts/" + name] = answer
        }
        for (name, report) in Shared.json("samples/reported/expected.json")["files"].members {
            let answer = report["expected"]
            let isWorkout = answer["steps"] != .null || name.hasSuffix(".zwo")
            if isWorkout {
                answers["samples/reported/" + name] = answer
            }
        }
        return answers
    }()

    private static let paths = answers.keys.sorted()

    @Test(arguments: paths)
    func givesItsValuesOrItsRefusal(path: String) throws {
        let answer = try #require(Self.answers[path])
        let bytes = try Shared.bytes(path)
        let fileName = String(path.split(separator: "/").last ?? "")
        let isRefused = refusal { try WorkoutFile.read(bytes, fileName: fileName) } != nil

        let verdict = answer["expect"].text ?? ""
        if verdict == "reject" {
            #expect(isRefused)
        }
        if isRefused, verdict.contains("reject") {
            return
        }
        let workout = try WorkoutFile.read(bytes, fileName: fileName).workout
        checkName(of: workout, fileName: fileName, against: answer)
        checkCues(of: workout, against: answer)
        try checkSteps(of: Timeline(workout), against: answer)
    }

    @Test(arguments: paths)
    func cutOffAtAnyByteItIsRefusedOrWhole(path: String) throws {
        let bytes = try Shared.bytes(path)
        let whole = try? WorkoutFile.read(bytes, fileName: path).workout
        for length in bytes.indices where isWorthCutting(at: length, of: bytes.count) {
            let part = try? WorkoutFile.read(Array(bytes[..<length]), fileName: path).workout
            #expect(part == nil || part?.blocks == whole?.blocks, "cut at \(length)")
        }
    }

    @Test func mutatedFilesNeverTrapOrPassTheLimits() throws {
        var random = SeededRandom(seed: 6)
        for path in Self.paths {
            let bytes = try Shared.bytes(path)
            for _ in 0..<25 {
                let workout = try? WorkoutFile.read(bytes.mutated(using: &random), fileName: path).workout
                #expect(Timeline(workout).seconds <= WorkoutLimits.seconds)
            }
        }
    }

    /// Every byte of a short file and of a long one's end; a long one's middle is sampled.
    private func isWorthCutting(at length: Int, of count: Int) -> Bool {
        let isShortFile = count < 1500
        let isNearEnd = length > count - 150
        return isShortFile || isNearEnd || length.isMultiple(of: count / 150)
    }

    private func checkName(of workout: Workout, fileName: String, against answer: Loose) {
        if let name = answer["name"].text {
            #expect(workout.name == name)
        } else if !answer["features"].list.contains(.text("name-in-<n>")) {
            #expect(fileName.hasPrefix(workout.name))
        }
    }

    private func checkCues(of workout: Workout, against answer: Loose) {
        let count = answer["text_cues"].whole ?? 0
        #expect(workout.cues.count == count)
        if let last = answer["last_cue_at_s"].number {
            #expect(isClose(workout.cues.last?.at, to: last, within: 1))
        }
    }

    private func checkSteps(of timeline: Timeline, against answer: Loose) throws {
        let timedSeconds = timeline.entries.compactMap(\.step.seconds).reduce(0, +)
        #expect(isClose(timedSeconds, to: answer["total_s"].number, within: 1))
        #expect(timeline.entries.count == answer["steps"].whole)
        if answer["step_seconds"] != .null {
            #expect(timeline.entries.map(\.step.seconds) == answer["step_seconds"].list.map(\.number))
        }
        for sample in answer["samples"].list {
            try checkTarget(in: timeline, at: sample["t"].number ?? 0, is: sample["target"].number)
        }
    }

    private func checkTarget(in timeline: Timeline, at time: Double, is wanted: Double?) throws {
        let entry = try #require(timeline.entries.last { $0.start <= time })
        let target = entry.step.target
        // Some answers give no target for a slope.
        if target?.unit == .grade, wanted == nil {
            return
        }
        // 2 W, because the answers for ramps use times that are not rounded to the second.
        let tolerance = target?.unit == .watts ? 2 : 0.005
        let progress = (time - entry.start) / (entry.step.seconds ?? 1)
        #expect(isClose(target?.value(at: progress), to: wanted, within: tolerance), "at \(time) s")
    }
}
