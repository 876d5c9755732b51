import Quantities

/// Makes a recipe's workout: a warm-up, the main set, steady riding for any time that is left, and a cool-down.
struct WorkoutMaker {
    private static let restShare = 0.5
    private static let steadyShare = 0.65
    /// Less time than this goes to the cool-down.
    private static let leastSteadySeconds = 120.0
    /// Easy riding comes in waves of about this long.
    private static let waveSeconds = 600.0
    private static let waveHeight = 0.01
    /// An over-under is two parts under and one over, and this far from its mean.
    private static let overUnderDrop = 0.04

    private let recipe: Recipe

    init(_ recipe: Recipe) {
        self.recipe = recipe
    }

    var workout: Workout {
        let set = shape.map { IntervalSet($0, level: recipe.level, available: mainSeconds) }
        var workout = Workout(
            name: name(with: set),
            description: recipe.family.purpose,
            author: "paincave",
            blocks: []
        )
        workout.blocksWithCues = [warmUp] + (set.map(parts(with:)) ?? easyParts)
        return workout
    }

    /// Nil for a family that has no intervals.
    private var shape: IntervalSet.Shape? {
        switch recipe.family {
        case .recovery, .endurance:
            nil
        case .tempo:
            .init(share: 0.76...0.84, intervalSeconds: 480...1500, workSeconds: 600...4500, rest: 0.2, stepSeconds: 30)
        case .sweetSpot:
            .init(share: 0.85...0.94, intervalSeconds: 300...1200, workSeconds: 540...3600, rest: 0.25, stepSeconds: 30)
        case .threshold:
            .init(share: 0.95...1.01, intervalSeconds: 240...1080, workSeconds: 420...3000, rest: 0.4, stepSeconds: 30)
        case .overUnder:
            .init(share: 0.96...1.01, intervalSeconds: 360...900, workSeconds: 360...2700, rest: 0.4, stepSeconds: 180)
        case .vo2Max:
            .init(share: 1.07...1.15, intervalSeconds: 90...210, workSeconds: 270...1440, rest: 1, stepSeconds: 15)
        case .thirtyThirty:
            .init(share: 1.14...1.23, intervalSeconds: 300...600, workSeconds: 480...2400, rest: 0.4, stepSeconds: 60)
        case .anaerobic:
            .init(share: 1.27...1.45, intervalSeconds: 30...60, workSeconds: 120...600, rest: 3.5, stepSeconds: 5)
        case .sprint:
            .init(share: 1...1, intervalSeconds: 11...19, workSeconds: 30...190, rest: 15, stepSeconds: 1)
        }
    }

    private var seconds: Double { Double(recipe.minutes) * 60 }

    private var warmUpSeconds: Double { wholeMinutes(of: 0.2, within: 5...12) }

    private var coolDownSeconds: Double { wholeMinutes(of: 0.08, within: 2...5) }

    private var mainSeconds: Double { seconds - warmUpSeconds - coolDownSeconds }

    private var share: Double {
        let easyShares = recipe.family == .recovery ? 0.47...0.56 : 0.62...0.71
        return (shape?.share ?? easyShares).value(atLevel: recipe.level).rounded(places: 3)
    }

    private func wholeMinutes(of part: Double, within limits: ClosedRange<Double>) -> Double {
        (Double(recipe.minutes) * part).rounded().clamped(to: limits) * 60
    }

    private func name(with set: IntervalSet?) -> String {
        let family = recipe.family.name
        guard let set else { return "\(family) \(recipe.minutes)" }
        if set.intervalSeconds < 60 {
            return "\(family) \(set.count) × \(Figure.whole(set.intervalSeconds)) s"
        }
        let clock = Figure.clock(set.intervalSeconds)
        return "\(family) \(set.count) × \(clock.hasSuffix(":00") ? String(clock.dropLast(3)) : clock)"
    }

    // MARK: Parts

    private var warmUp: CuedBlock {
        let target = shape == nil ? Target(.ftp, 0.4, to: share) : Target(.ftp, 0.45, to: 0.75)
        let step = Step(.warmUp, seconds: warmUpSeconds, target: target)
        return CuedBlock(block: .step(step), cues: [Cue(at: 0, "Ease in, and let your legs come round.")])
    }

    private func coolDown(seconds: Double) -> CuedBlock {
        let step = Step(.coolDown, seconds: seconds, target: Target(.ftp, min(share, 0.6), to: 0.4))
        return CuedBlock(block: .step(step), cues: [Cue(at: 0, "Well done. Spin it out.")])
    }

    private var easyParts: [CuedBlock] {
        waves(around: share, seconds: mainSeconds, cue: recipe.family.cue) + [coolDown(seconds: coolDownSeconds)]
    }

    private func parts(with set: IntervalSet) -> [CuedBlock] {
        let spare = mainSeconds - set.seconds
        guard spare >= Self.leastSteadySeconds else {
            return intervals(of: set) + [coolDown(seconds: coolDownSeconds + spare)]
        }
        let steady = waves(around: Self.steadyShare, seconds: spare, cue: Family.endurance.cue)
        return intervals(of: set) + steady + [coolDown(seconds: coolDownSeconds)]
    }

    private func intervals(of set: IntervalSet) -> [CuedBlock] {
        let rest = Step(.rest, seconds: set.restSeconds, target: Target(.ftp, Self.restShare))
        let round = interval(seconds: set.intervalSeconds) + [.step(rest)]
        let cues = (0..<set.count).map { index in
            let isLast = index > 0 && index == set.count - 1
            return Cue(
                at: Double(index) * (set.intervalSeconds + set.restSeconds),
                isLast ? "The last one." : recipe.family.cue)
        }
        guard set.count == 1 else { return [CuedBlock(block: .repeating(times: set.count, blocks: round), cues: cues)] }
        return round.enumerated().map { CuedBlock(block: $1, cues: $0 == 0 ? cues : []) }
    }

    private func interval(seconds: Double) -> [Block] {
        switch recipe.family {
        case .overUnder:
            let under = work(seconds: 120, at: share - Self.overUnderDrop)
            let over = work(seconds: 60, at: share + 2 * Self.overUnderDrop)
            return [.repeating(times: Int(rounding: seconds / 180), blocks: [under, over])]
        case .thirtyThirty:
            let easy = Step(.rest, seconds: 30, target: Target(.ftp, Self.restShare))
            return [
                .repeating(times: Int(rounding: seconds / 60), blocks: [work(seconds: 30, at: share), .step(easy)])
            ]
        case .sprint:
            return [.step(Step(.maxEffort, seconds: seconds))]
        case .recovery, .endurance, .tempo, .sweetSpot, .threshold, .vo2Max, .anaerobic:
            return [work(seconds: seconds, at: share)]
        }
    }

    private func work(seconds: Double, at share: Double) -> Block {
        let cadence = recipe.family.type == .vo2Max || recipe.family == .anaerobic ? 95...110 : nil
        return .step(Step(.work, seconds: seconds, target: Target(.ftp, share.rounded(places: 3)), cadence: cadence))
    }

    /// The last wave takes the seconds that are left over.
    private func waves(around share: Double, seconds: Double, cue: String) -> [CuedBlock] {
        let count = max(1, Int(rounding: seconds / Self.waveSeconds))
        let usual = (seconds / Double(count) / 60).rounded(.down) * 60
        return (0..<count).map { index in
            let length = index == count - 1 ? seconds - usual * Double(count - 1) : usual
            let height = index.isMultiple(of: 2) ? -Self.waveHeight : Self.waveHeight
            let step = Step(.steady, seconds: length, target: Target(.ftp, (share + height).rounded(places: 3)))
            return CuedBlock(block: .step(step), cues: index.isMultiple(of: 3) ? [Cue(at: 0, cue)] : [])
        }
    }
}
