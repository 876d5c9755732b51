import FITCodec
import Quantities
import TextFormats

/// Flattens a workout's tree into FIT's list of steps.
struct FITWorkoutWriter {
    private typealias Fields = [FITField<FITWorkoutStep>]

    /// In Unix seconds. Devices list workouts by serial number and time, so the time is any fixed one.
    private static let creationTime = 1_631_065_600
    /// A cue this near a step's start is taken to be at it.
    private static let cueToleranceSeconds = 0.5

    private let sport: Sport
    private var steps: [Fields] = []
    /// FIT has no cues, only notes on a step. These have not become one.
    private var unplacedCues: [Cue]

    @Sendable static func write(_ conversion: inout Conversion) -> [UInt8] {
        conversion.simplifyForFIT()
        let workout = conversion.workout
        var writer = FITWorkoutWriter(sport: workout.sport, unplacedCues: workout.cues)
        writer.add(workout.blocks, at: 0)

        conversion.note(
            "Only a cue at the start of a step is kept, and in a repeat only in its first round.",
            if: !writer.unplacedCues.isEmpty
        )
        let texts = [workout.name, workout.description] + workout.cues.map(\.text)
        let hasLongText = texts.contains { $0.utf8.count > FITWriter.mostTextBytes }
        conversion.note("Long texts are cut to \(FITWriter.mostTextBytes) bytes.", if: hasLongText)
        conversion.note("It is no longer marked as an FTP test.", if: workout.test != nil)
        return writer.file(of: workout)
    }

    private func file(of workout: Workout) -> [UInt8] {
        var writer = FITWriter()
        let creator = FITCreator(contentName: workout.name)
        writer.write(FITFileID.self, creator.fileID(type: .workout, created: Self.creationTime))

        let isForErg = sport.isStroked || workout.blocks.steps.contains { $0.target?.unit == .pace || $0.isTimedRest }
        let heading: [FITField<FITWorkout>] = [
            .enumeration(.sport, sport.fitSport),
            .enumeration(.subSport, isForErg ? sport.indoorFITSubSport : .generic),
            .uint16(.stepCount, steps.count),
            .string(.name, workout.name),
            .string(.description, workout.description.singleLine),
        ]
        writer.write(FITWorkout.self, heading)
        for (index, fields) in steps.enumerated() {
            writer.write(FITWorkoutStep.self, [.uint16(.messageIndex, index)] + fields)
        }
        return writer.file
    }

    private mutating func add(_ blocks: [Block], at start: Double) {
        var time = start
        for block in blocks {
            switch block {
            case .step(let step):
                let cue = takeCue(at: time)
                steps.append(fields(of: step, notes: cue?.text))
            case .repeating(let times, let round):
                let firstIndex = steps.count
                add(round, at: time)
                steps.append(Self.repeatFields(from: firstIndex, times: times))
            }
            time += block.size.seconds
        }
    }

    private mutating func takeCue(at time: Double) -> Cue? {
        let index = unplacedCues.firstIndex { abs($0.at - time) < Self.cueToleranceSeconds }
        guard let index else { return nil }
        return unplacedCues.remove(at: index)
    }

    private static func repeatFields(from firstIndex: Int, times: Int) -> Fields {
        [
            .enumeration(.durationType, FITWorkoutStep.DurationType.repeatCount),
            .uint32(.durationValue, firstIndex),
            .enumeration(.targetType, FITWorkoutStep.TargetType.open),
            .uint32(.targetValue, times),
        ]
    }

    private func fields(of step: Step, notes: String?) -> Fields {
        let duration = Self.duration(of: step)
        var fields: Fields = [
            .enumeration(.durationType, duration.type),
            .uint32(.durationValue, duration.value.map(Int.init(rounding:))),
            .enumeration(.intensity, step.isTimedRest ? .rest : Self.intensity(of: step.kind)),
        ]
        fields += targetFields(of: step)
        if let notes {
            fields.append(.string(.notes, notes))
        }
        return fields
    }

    private static func duration(of step: Step) -> (type: FITWorkoutStep.DurationType, value: Double?) {
        if let goal = step.goal {
            return goal.unit == .metres ? (.distance, goal.amount * 100) : (.calories, goal.amount)
        }
        guard let seconds = step.seconds else { return (.open, nil) }
        return (.time, seconds * 1000)
    }

    private func primaryFields(for target: Target) -> Fields {
        guard target.unit == .pace else {
            let type: FITWorkoutStep.TargetType = target.unit.isHeartRate ? .heartRate : .power
            return Self.fields(.primary, type: type, range: Self.range(around: target))
        }

        let speed = Int(rounding: ErgPace(seconds: target.from).metresPerSecond(in: sport) * 1000)
        return Self.fields(.primary, type: .speed, range: speed...speed)
    }

    /// Power or pace comes first. Cadence is the second target, or the first where it is the only one.
    private func targetFields(of step: Step) -> Fields {
        switch (step.target, step.cadence) {
        case (let target?, let cadence?):
            primaryFields(for: target) + Self.fields(.secondary, type: .cadence, range: cadence)
        case (let target?, nil):
            primaryFields(for: target)
        case (nil, let cadence?):
            Self.fields(.primary, type: .cadence, range: cadence)
        case (nil, nil):
            [.enumeration(.targetType, FITWorkoutStep.TargetType.open)]
        }
    }

    private static func fields(
        _ target: FITWorkoutStep.TargetFields,
        type: FITWorkoutStep.TargetType,
        range: ClosedRange<Int>
    ) -> Fields {
        let noZone = 0
        return [
            .enumeration(target.type, type),
            .uint32(target.zone, noZone),
            .uint32(target.low, range.lowerBound),
            .uint32(target.high, range.upperBound),
        ]
    }

    /// A half is written as the whole numbers on either side of it.
    private static func range(around target: Target) -> ClosedRange<Int> {
        // No watts are written as no percent, because the offset alone would be read as 1000%.
        let isPercent = target.unit.isShare || target.from == 0
        let percent = (target.from * 100).rounded(places: 3)
        let offset = target.unit == .bpm ? FITWorkoutStep.bpmOffset : FITWorkoutStep.wattsOffset
        let value = isPercent ? percent : target.from + Double(offset)
        return Int(rounding: value.rounded(.down))...Int(rounding: value.rounded(.up))
    }

    private static func intensity(of kind: Step.Kind) -> FITWorkoutStep.Intensity {
        switch kind {
        case .rest: .recovery
        case .warmUp: .warmUp
        case .coolDown: .coolDown
        case .work: .interval
        case .steady, .ramp, .freeRide, .maxEffort: .active
        }
    }
}
