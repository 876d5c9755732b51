import Quantities
import TestSupport
import Testing
import Workouts

/// What a format says nothing of losing must come back.
struct WorkoutRoundTripTests {
    private static let endings = WorkoutFormat.all.map(\.ending)

    @Test(arguments: endings)
    func anyWorkoutSurvivesAsFarAsTheFormatCanHoldIt(ending: String) throws {
        for seed in 0..<150 {
            let trip = try RoundTrip(seed: seed, ending: ending)
            trip.checkWords()
            trip.checkShape()
            try trip.checkSteps()
        }
    }

    @Test func textHoldsEverything() throws {
        for seed in 0..<150 {
            let trip = try RoundTrip(seed: seed, ending: "txt")
            #expect(trip.read == trip.original, "\(trip.file.text)")
        }
    }

    /// Text has no mark for its end, so a part of one is a shorter workout.
    @Test(arguments: ["zwo", "erg", "mrc", "fit"])
    func aFileThatIsCutOffIsRefusedOrWhole(ending: String) throws {
        let workout = try Workout(typed: "- Go 5m ramp 50-70%\n\n2x\n- 1m 100% 95rpm\n- 1m 50%")
        let bytes = try workout.written(as: ending).bytes
        let whole = try WorkoutFile.read(bytes, fileName: "a.\(ending)").workout
        for length in bytes.indices {
            let part = try? WorkoutFile.read(Array(bytes[..<length]), fileName: "a.\(ending)").workout
            #expect(part == nil || part?.blocks == whole.blocks, "cut at \(length)")
        }
    }

    @Test(arguments: endings)
    func aDamagedFileNeverTrapsOrPassesTheLimits(ending: String) throws {
        var random = SeededRandom(seed: 13)
        for seed in 0..<20 {
            let bytes = try RandomWorkout.make(seed: seed).written(as: ending).bytes
            for _ in 0..<10 {
                let workout = try? WorkoutFile.read(bytes.mutated(using: &random), fileName: "a.\(ending)").workout
                #expect(Timeline(workout).seconds <= WorkoutLimits.seconds)
            }
        }
    }
}

private struct RoundTrip {
    let original: Workout
    let file: WrittenWorkout
    let read: Workout
    private let ending: String
    private let seed: Comment
    private let before: Timeline
    private let after: Timeline

    init(seed: Int, ending: String) throws {
        self.ending = ending
        self.seed = "seed \(seed)"
        original = RandomWorkout.make(seed: seed)
        file = try original.written(as: ending)
        read = try WorkoutFile.read(file.bytes, fileName: "a.\(ending)").workout
        before = Timeline(original)
        after = Timeline(read)
    }

    func checkWords() {
        #expect(read.name == original.name, seed)
        #expect(read.description == original.description, seed)
        guard !file.admitsLosing("cue") else { return }
        #expect(read.cues.map(\.text) == original.cues.map(\.text), seed)
        // FIT has no place for how long a cue shows.
        guard !file.admitsLosing("button"), ending != "fit" else { return }
        #expect(read.cues == original.cues, seed)
    }

    func checkShape() {
        if !file.admitsLosing("repeats"), !file.admitsLosing("ramps") {
            #expect(read.stepPaths == original.stepPaths, seed)
        }
        if !file.admitsLosing("button") {
            #expect(abs(before.seconds - after.seconds) < 0.5, seed)
        }
    }

    func checkSteps() throws {
        guard !file.admitsLosing("ramps") else { return }
        try #require(before.entries.count == after.entries.count, seed)
        for (old, new) in zip(before.entries, after.entries) {
            check(new.step, against: old.step)
            checkPower(of: new.step, against: old.step, at: 0)
            checkPower(of: new.step, against: old.step, at: 1)
        }
    }

    private func check(_ new: Step, against old: Step) {
        if old.seconds != nil || !file.admitsLosing("button") {
            #expect(new.seconds == old.seconds, seed)
        }
        if !file.admitsLosing("cadence") {
            #expect(new.cadence == old.cadence, seed)
        }
        if old.target?.unit == .grade, !file.admitsLosing("slopes") {
            #expect(new.target == old.target, seed)
        }
    }

    private func checkPower(of new: Step, against old: Step, at progress: Double) {
        let wanted = before.power(of: old, at: progress, ftp: WrittenWorkout.ftp).map { Double($0.value) }
        let found = after.power(of: new, at: progress, ftp: WrittenWorkout.ftp).map { Double($0.value) }
        if wanted != nil || !file.admitsLosing("free rides") {
            #expect(isClose(found, to: wanted, within: 1), seed)
        }
    }
}
