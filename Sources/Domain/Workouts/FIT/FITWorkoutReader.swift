import FITCodec
import Physiology
import Quantities
import TextFormats

extension WorkoutFormat {
    static let fit = WorkoutFormat(ending: "fit", reader: .bytes(FITWorkoutReader.read), write: FITWorkoutWriter.write)
}

/// FIT lists its steps flat. A repeat comes after the steps that it repeats, and points back to the first of them.
struct FITWorkoutReader {
    private typealias Message = FITMessage<FITWorkoutStep>

    private struct ReadBlock {
        /// The index of its first step, which is what a repeat points back to.
        let firstIndex: Int
        let block: Block
        /// Timed from the block's start.
        let cues: [Cue]
        /// How many repeats deep it goes.
        let depth: Int
    }

    /// Nil where a speed is one on the road, and so no pace on a machine.
    private let ergSport: Sport?
    private var blocks: [ReadBlock] = []
    private var warnings: Set<String> = []

    @Sendable static func read(_ bytes: [UInt8]) throws(Problem) -> WorkoutFile {
        guard let file = FITFile(bytes) else { throw Problem("It is not a FIT file.") }
        if let damage = file.damage { throw Problem("\(damage). Download or save it again.") }
        guard file.kind == .workout else { throw Problem("It is a FIT file, but not a workout.") }
        let heading = file.messages(FITWorkout.self).first
        let fitSport: FITSport = heading?.enumeration(.sport) ?? .generic
        let subSport: FITSubSport? = heading?.enumeration(.subSport)
        let sport = fitSport == .generic ? .cycling : Sport(fitSport, subSport: subSport)
        guard sport.isGuided else {
            throw Problem("It is a workout for another sport. paincave guides cycling, rowing and skiing.")
        }

        var reader = FITWorkoutReader(ergSport: sport.isStroked || subSport == .indoorCycling ? sport : nil)
        for (position, message) in file.messages(FITWorkoutStep.self).enumerated() {
            let statedIndex = message[.messageIndex].map { $0 & FITWorkoutStep.indexMask }
            do {
                try reader.add(message, index: statedIndex ?? position)
            } catch {
                throw Problem("Step \(position + 1): \(error)")
            }
        }

        var workout = workout(of: reader.blocks)
        workout.sport = sport
        workout.name = Workout.title(from: heading?.text(.name) ?? "")
        workout.description = heading?.text(.description).singleLine ?? ""
        return WorkoutFile(workout: workout, warnings: reader.warnings.sorted())
    }

    /// The blocks end to end, with their cues timed from the start of the first.
    private static func workout(of blocks: some Sequence<ReadBlock>) -> Workout {
        var workout = Workout(name: "", blocks: [])
        workout.blocksWithCues = blocks.map { CuedBlock(block: $0.block, cues: $0.cues) }
        return workout
    }

    private mutating func add(_ message: Message, index: Int) throws(Problem) {
        let durationType: FITWorkoutStep.DurationType = message.enumeration(.durationType) ?? .open
        switch durationType {
        case .time:
            let seconds = message[.durationValue].map { Double($0) / 1000 }
            try addStep(message, index: index, seconds: seconds)
        case .distance:
            try addStep(message, index: index, goal: Goal(Double(message[.durationValue] ?? 0) / 100, .metres))
        case .calories:
            try addStep(message, index: index, goal: Goal(Double(message[.durationValue] ?? 0), .kilocalories))
        case .open:
            try addStep(message, index: index, seconds: nil)
        case .repeatCount:
            try addRepeat(message, times: message[.targetValue] ?? 1)
        case _ where durationType.isConditionalRepeat:
            warnings.insert("A repeat that runs until some condition is met is ridden once.")
            try addRepeat(message, times: 1)
        default:
            warnings.insert("Steps that end by heart rate or power end on the skip button.")
            try addStep(message, index: index, seconds: nil)
        }
    }

    private mutating func addStep(_ message: Message, index: Int, seconds: Double? = nil, goal: Goal? = nil)
        throws(Problem)
    {
        if let seconds {
            guard seconds != 0 else { return }
            guard seconds <= WorkoutLimits.seconds else { throw Problem("it lasts more than 48 hours.") }
        }
        var step = Step(.freeRide, seconds: seconds)
        step.goal = goal?.isWithinLimits == true ? goal : nil
        try readTarget(.primary, of: message, into: &step)
        try readTarget(.secondary, of: message, into: &step)
        let intensity: FITWorkoutStep.Intensity = message.enumeration(.intensity) ?? .active
        // On the road, a rest with no target is pedalled through.
        let isTimedRest = ergSport != nil && intensity == .rest && seconds != nil && step.cadence == nil
        if step.target != nil || step.goal != nil || isTimedRest {
            step.kind = Step.Kind(intensity)
        }
        let notes = message.text(.notes).singleLine
        let cues = notes.isEmpty ? [] : [Cue(at: 0, notes)]
        blocks.append(ReadBlock(firstIndex: index, block: .step(step), cues: cues, depth: 0))
    }

    private mutating func readTarget(
        _ fields: FITWorkoutStep.TargetFields,
        of message: Message,
        into step: inout Step
    ) throws(Problem) {
        let type: FITWorkoutStep.TargetType = message.enumeration(fields.type) ?? .open
        let bounds = [message[fields.low], message[fields.high]].compactMap { $0 }
        switch type {
        case .power, .threeSecondPower, .tenSecondPower, .thirtySecondPower, .lapPower:
            step.target = try Self.powerTarget(zone: message[fields.zone], bounds: bounds) ?? step.target
        case .cadence:
            step.cadence = Self.cadenceRange(bounds: bounds) ?? step.cadence
        case .speed where ergSport != nil:
            step.target = paceTarget(millimetresPerSecond: bounds) ?? step.target
        case .heartRate:
            // Where a step has both, its power is ridden.
            step.target = step.target ?? heartRateTarget(zone: message[fields.zone], bounds: bounds)
        case .open:
            break
        default:
            warnings.insert("Targets of speed are left out; those steps are free rides.")
        }
    }

    /// The middle of the zone, or of the range.
    private mutating func heartRateTarget(zone: Int?, bounds: [Int]) -> Target? {
        if let zone = zone.flatMap(HeartRateZone.init) {
            return Target(.maximumHeartRate, zone.usualShare)
        }
        let offset = FITWorkoutStep.bpmOffset
        let middle = bounds.mean ?? 0
        let isInBeats = bounds.contains { $0 > offset }
        let target = isInBeats ? Target(.bpm, middle - Double(offset)) : Target(.maximumHeartRate, middle / 100)
        guard target.isWithinLimits else {
            warnings.insert("A heart rate that nobody could hold is left out; that step is a free ride.")
            return nil
        }
        return target
    }

    /// A zone's usual share of FTP, or else the middle of the range.
    private static func powerTarget(zone: Int?, bounds: [Int]) throws(Problem) -> Target? {
        if let zone, zone > 0 {
            let knownZone = Zone(rawValue: zone) ?? .anaerobic
            return Target(.ftp, knownZone.usualShare)
        }
        let offset = FITWorkoutStep.wattsOffset
        if bounds.contains(where: { $0 > offset }) {
            guard let watts = bounds.map({ max(0, $0 - offset) }).mean else { return nil }
            guard watts <= WorkoutLimits.watts.upperBound else { throw Problem("its target is over 4000 W.") }
            return Target(.watts, watts)
        }
        guard let percent = bounds.mean else { return nil }
        return Target(.ftp, percent / 100)
    }

    private func paceTarget(millimetresPerSecond bounds: [Int]) -> Target? {
        guard let ergSport, let speed = bounds.mean else { return nil }
        guard let pace = ErgPace(metresPerSecond: speed / 1000, in: ergSport) else { return nil }
        let target = Target(.pace, pace.seconds.rounded(places: 1))
        return target.isWithinLimits ? target : nil
    }

    private static func cadenceRange(bounds: [Int]) -> ClosedRange<Int>? {
        guard let low = bounds.min(), let high = bounds.max() else { return nil }
        guard bounds.allSatisfy(WorkoutLimits.cadence.contains) else { return nil }
        return low...high
    }

    private mutating func addRepeat(_ message: Message, times: Int) throws(Problem) {
        let firstIndex = message[.durationValue] ?? 0
        let count = blocks.reversed().prefix { $0.firstIndex >= firstIndex }.count
        let repeated = blocks.suffix(count)
        let innerDepth = repeated.map(\.depth).max() ?? 0
        let depth = innerDepth + 1
        guard count > 0, times <= WorkoutLimits.steps, depth <= WorkoutLimits.nesting else {
            throw Problem(
                "its repeat points nowhere, is nested too deeply, or runs more than \(WorkoutLimits.steps) times."
            )
        }
        let round = Self.workout(of: repeated)
        blocks.removeLast(count)
        guard times > 0 else { return }
        let block = Block.repeating(times: times, blocks: round.blocks)
        blocks.append(ReadBlock(firstIndex: firstIndex, block: block, cues: round.cues, depth: depth))
    }
}

extension Step.Kind {
    fileprivate init(_ intensity: FITWorkoutStep.Intensity) {
        switch intensity {
        case .rest, .recovery: self = .rest
        case .warmUp: self = .warmUp
        case .coolDown: self = .coolDown
        case .interval: self = .work
        default: self = .steady
        }
    }
}
