import FITCodec
import Physiology
import Quantities
import TextFormats

extension WorkoutFormat {
    static let fit = WorkoutFormat(ending: "fit", reader: .bytes(FITWorkoutReader.read), write: FITWorkoutWriter.write)
}

struct FITWorkoutReader {
    /// Each block with the index of its first step, which is what a repeat points back to.
    private var blocks: [(first: Int, block: Block, cues: [Cue], depth: Int)] = []
    private var warnings: Set<String> = []

    @Sendable static func read(_ bytes: [UInt8]) throws(Problem) -> WorkoutFile {
        guard let file = FITFile(bytes) else { throw Problem("It is not a FIT file.") }
        if let damage = file.damage { throw Problem("\(damage). Download or save it again.") }
        guard file.type == 5 else { throw Problem("It is a FIT file, but not a workout.") }
        let head = file.messages(26).first
        guard [nil, 0, 2].contains(head?[4]) else {
            throw Problem("It is a workout for another sport. paincave rides bike workouts only.")
        }
        var reader = FITWorkoutReader()
        for (index, message) in file.messages(27).enumerated() {
            do { try reader.add(message, index: message[254].map { $0 & 0xFFF } ?? index) } catch {
                throw Problem("Step \(index + 1): \(error)")
            }
        }
        var workout = Workout(
            name: Workout.title(from: head?.text(8) ?? ""), description: head?.text(17).singleLine ?? "", blocks: [])
        workout.cuedBlocks = reader.blocks.map { ($0.block, $0.cues) }
        return WorkoutFile(workout: workout, warnings: reader.warnings.sorted())
    }

    private mutating func add(_ message: FITFile.Message, index: Int) throws(Problem) {
        let ending = message[1] ?? 5
        guard !(6...13 ~= ending) else {
            if ending != 6 { warnings.insert("A repeat that runs until some condition is met is ridden once.") }
            return try repeatSteps(from: message[2] ?? 0, times: ending == 6 ? message[4] ?? 1 : 1)
        }
        if ending != 0, ending != 5 {
            warnings.insert("Steps that end by distance, heart rate or energy end on the skip button.")
        }
        let seconds = ending == 0 ? message[2].map { Double($0) / 1000 } : nil
        guard seconds != 0 else { return }
        guard seconds ?? 0 <= WorkoutLimits.seconds else { throw Problem("it lasts more than 48 hours.") }
        var step = Step(.freeRide, seconds: seconds)
        for first in [3, 19] as [UInt8] {
            try addTarget(to: &step, (message[first], message[first + 1], message[first + 2], message[first + 3]))
        }
        if step.target != nil {
            step.kind = [1: .rest, 2: .warmUp, 3: .coolDown, 4: .rest, 5: .work][message[7] ?? 0] ?? .steady
        }
        let note = message.text(8).singleLine
        blocks.append((index, .step(step), note.isEmpty ? [] : [Cue(at: 0, note)], 0))
    }

    private mutating func addTarget(to step: inout Step, _ fields: (type: Int?, zone: Int?, low: Int?, high: Int?))
        throws(Problem)
    {
        let ends = [fields.low, fields.high].compactMap(\.self)
        switch fields.type {
        case 4, 7, 8, 9, 10:
            if let zone = fields.zone, zone > 0 {
                return step.target = Target(.ftp, (Zone(rawValue: zone) ?? .anaerobic).usualShare)
            }
            // Above 1000 a value is watts plus 1000.
            let isWatts = ends.contains { $0 > 1000 }
            guard let middle = ends.map({ isWatts ? max(0, $0 - 1000) : $0 }).mean else { return }
            guard middle <= WorkoutLimits.watts.upperBound else { throw Problem("its target is over 4000 W.") }
            step.target = isWatts ? Target(.watts, middle) : Target(.ftp, middle / 100)
        case 3:
            if let low = ends.min(), let high = ends.max(), ends.allSatisfy(WorkoutLimits.cadence.contains) {
                step.cadence = low...high
            }
        case nil, 2: break
        default: warnings.insert("Targets of heart rate or speed are left out; those steps are free rides.")
        }
    }

    private mutating func repeatSteps(from first: Int, times: Int) throws(Problem) {
        let count = blocks.reversed().prefix { $0.first >= first }.count
        let (repeated, depth) = (blocks.suffix(count), 1 + (blocks.suffix(count).map(\.depth).max() ?? 0))
        guard count > 0, times <= WorkoutLimits.steps, depth <= WorkoutLimits.nesting else {
            throw Problem(
                "its repeat points nowhere, is nested too deeply, or runs more than \(WorkoutLimits.steps) times.")
        }
        var group = Workout(name: "", blocks: [])
        group.cuedBlocks = repeated.map { ($0.block, $0.cues) }
        blocks.removeLast(count)
        if times > 0 { blocks.append((first, .repeating(times: times, blocks: group.blocks), group.cues, depth)) }
    }
}
