import Quantities
import Workouts

/// Makes workouts with every kind of step, nested repeats, and words that need escaping.
struct RandomWorkout {
    private static let texts = ["Go \"now\" & <smile> 💪", "Ünï 'quoted' 5", "a=b; c: 30s", "+5s left", "Plain"]
    private static let deepestRepeat = 2

    private var random: SeededRandom

    static func make(seed: Int) -> Workout {
        var maker = RandomWorkout(random: SeededRandom(seed: UInt64(seed)))
        var workout = Workout(
            name: texts[seed % texts.count],
            description: texts[(seed + 1) % texts.count],
            blocks: maker.blocks(depth: 0)
        )
        workout.cues = maker.cues(within: Int(Timeline(workout).seconds))
        workout.ftpOverride = seed.isMultiple(of: 7) ? Watts(300) : nil
        workout.authorFTP = seed.isMultiple(of: 5) ? Watts(260) : nil
        return workout
    }

    private mutating func blocks(depth: Int) -> [Block] {
        let count = number(in: 1...3)
        return (0..<count).map { _ in block(depth: depth) }
    }

    private mutating func block(depth: Int) -> Block {
        guard depth < Self.deepestRepeat, happens(onceIn: 3) else { return .step(step()) }
        return .repeating(times: number(in: 2...3), blocks: blocks(depth: depth + 1))
    }

    private mutating func step() -> Step {
        let target = target()
        let seconds = happens(onceIn: 10) ? nil : Double(number(in: 1...4000))
        let cadences: [ClosedRange<Int>?] = [nil, 90...90, 85...95]
        return Step(kind(for: target), seconds: seconds, target: target, cadence: pick(from: cadences))
    }

    private mutating func target() -> Target? {
        let share = Double(number(in: 30...300)) / 100
        let watts = Double(number(in: 50...900))
        let targets: [Target?] = [
            Target(.ftp, share),
            Target(.ftp, share),
            Target(.ftp, share, to: 0.755),
            Target(.watts, watts),
            Target(.grade, -2.5, to: -1),
            nil,
        ]
        return pick(from: targets)
    }

    private mutating func kind(for target: Target?) -> Step.Kind {
        guard let target else { return .maxEffort }
        guard target.from == target.to else { return .coolDown }
        return pick(from: [.steady, .work, .rest])
    }

    private mutating func cues(within seconds: Int) -> [Cue] {
        let cues = Self.texts.map { Cue(at: Double(number(in: 0...seconds)), $0, seconds: 7) }
        return cues.sorted { $0.at < $1.at }
    }

    private mutating func number(in range: ClosedRange<Int>) -> Int {
        Int.random(in: range, using: &random)
    }

    private mutating func happens(onceIn count: Int) -> Bool {
        number(in: 1...count) == 1
    }

    private mutating func pick<Value>(from values: [Value]) -> Value {
        values[Int.random(in: values.indices, using: &random)]
    }
}
