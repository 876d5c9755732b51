import Quantities
import TestSupport
import Testing
import Workouts

private let samples: [String: Loose] = {
    let own = Shared.json("samples/workouts/expected.json")["files"].members.map {
        ("samples/workouts/" + $0.key, $0.value)
    }
    let reported = Shared.json("samples/reported/expected.json")["files"].members.map {
        ("samples/reported/" + $0.key, $0.value["expected"])
    }
    return Dictionary(uniqueKeysWithValues: own + reported.filter { $0.1["steps"] != .null || $0.0.hasSuffix(".zwo") })

}()

@Suite(.enabled(if: Shared.isPresent)) struct WorkoutSampleTests {
    @Test(arguments: samples.keys.sorted())
    func givesItsValuesOrItsRefusal(path: String) throws {
        let (wanted, bytes) = try (samples[path] ?? .null, Shared.bytes(path))
        let name = String(path.split(separator: "/").last ?? "")
        let read = Result { try WorkoutFile.read(bytes, fileName: name).workout }
        if wanted["expect"].text == "reject" { #expect(throws: Problem.self) { try read.get() } }
        if (try? read.get()) == nil, wanted["expect"].text?.contains("reject") == true { return }
        let workout = try read.get()
        let timeline = Timeline(workout)
        let isNamedOddly = wanted["features"].list.contains(.text("name-in-<n>"))
        #expect(
            wanted["name"].text.map { $0 == workout.name } ?? (isNamedOddly || name.hasPrefix(workout.name)),
            "\(workout.name)")
        #expect(isClose(timeline.seconds, to: wanted["total_s"].number, within: 1))
        #expect(timeline.entries.count == wanted["steps"].whole)
        #expect(workout.cues.count == wanted["text_cues"].whole ?? 0)
        if let last = wanted["last_cue_at_s"].number { #expect(isClose(workout.cues.last?.at, to: last, within: 1)) }
        if wanted["step_seconds"] != .null {
            #expect(timeline.entries.map(\.step.seconds) == wanted["step_seconds"].list.map(\.number))
        }
        for sample in wanted["samples"].list {
            let time = sample["t"].number ?? 0
            let entry = try #require(timeline.entries.last { $0.start <= time })
            let target = entry.step.target.flatMap { $0.unit == .grade && sample["target"] == .null ? nil : $0 }
            // 2 W, because the answers for ramps use times that are not rounded to the second.
            let value = target?.value(at: (time - entry.start) / (entry.step.seconds ?? 1))
            #expect(
                isClose(value, to: sample["target"].number, within: target?.unit == .watts ? 2 : 0.005), "at \(time) s")
        }
    }

    @Test(arguments: samples.keys.sorted())
    func cutOffAtAnyByteItIsRefusedOrWhole(path: String) throws {
        let bytes = try Shared.bytes(path)
        let whole = try? WorkoutFile.read(bytes, fileName: path).workout
        // Every byte of a short file and of a long one's end; a long one's middle is sampled.
        for length in bytes.indices
        where bytes.count < 1500 || length > bytes.count - 150 || length % (bytes.count / 150) == 0 {
            let part = try? WorkoutFile.read(Array(bytes[..<length]), fileName: path).workout
            #expect(part == nil || part?.blocks == whole?.blocks, "cut at \(length)")
        }
    }

    @Test func mutatedFilesNeverTrapOrPassTheLimits() throws {
        var random = SeededRandom(seed: 6)
        for path in samples.keys.sorted() {
            let bytes = try Shared.bytes(path)
            for _ in 0..<25 {
                let workout = try? WorkoutFile.read(bytes.mutated(using: &random), fileName: path).workout
                #expect(Timeline(workout).seconds <= WorkoutLimits.seconds)
            }
        }
    }
}
