import FITCodec
import Quantities
import TextFormats

struct FITWorkoutWriter {
    private var steps: [[FITField]] = []
    private var cues: [Cue]

    @Sendable static func write(_ conversion: inout Conversion) -> [UInt8] {
        conversion.settleUnits()
        conversion.edit(noting: "Slopes are written as steps with no target.") {
            if $0.target?.unit == .grade { $0.target = nil }
        }
        conversion.change(noting: "Ramps are written as stairs of up to ten steps.") { step in
            guard let target = step.target, target.from != target.to else { return [step] }
            let count = Int(rounding: (step.seconds ?? 0) / 30).clamped(to: 1...10)
            return (0..<count).map { index in
                let level = Target(target.unit, target.value(at: (Double(index) + 0.5) / Double(count)))
                return Step(
                    step.kind, seconds: step.seconds.map { $0 / Double(count) }, target: level, cadence: step.cadence)
            }
        }
        conversion.edit(noting: "Targets are rounded to half a percent or half a watt.") { step in
            guard let target = step.target else { return }
            let scale = target.unit == .ftp ? 200.0 : 2
            let rounded = (target.from * scale).rounded() / scale
            if abs(rounded - target.from) > 1e-9 { step.target = Target(target.unit, rounded) }
        }
        let workout = conversion.workout
        var writer = FITWorkoutWriter(cues: workout.cues)
        writer.add(workout.blocks, at: 0)
        conversion.note(
            "Only a cue at the start of a step is kept, and in a repeat only in its first round.",
            if: !writer.cues.isEmpty)
        let texts = [workout.name, workout.description] + workout.cues.map(\.text)
        conversion.note("Long texts are cut to 199 bytes.", if: texts.contains { $0.utf8.count > 199 })
        conversion.note("It is no longer marked as an FTP test.", if: workout.test != nil)

        var file = FITWriter()
        let serial = workout.name.utf8.reduce(UInt32(17)) { $0 &* 31 &+ UInt32($1) }
        // Devices list workouts by serial number and time, so the time is any fixed one.
        file.write(
            FITMessage(
                number: 0,
                [
                    .enumeration(0, 5), .uint16(1, 255), .uint16(2, 1), .nonZeroUInt32(3, serial),
                    .uint32(4, 1_000_000_000),
                ]))
        file.write(
            FITMessage(
                number: 26,
                [
                    .enumeration(4, 2), .uint16(6, writer.steps.count), .string(8, workout.name),
                    .string(17, workout.description.singleLine),
                ]))
        for (index, fields) in writer.steps.enumerated() {
            file.write(FITMessage(number: 27, [.uint16(254, index)] + fields))
        }
        return file.file
    }

    private mutating func add(_ blocks: [Block], at start: Double) {
        var time = start
        for block in blocks {
            switch block {
            case .step(let step):
                add(step, note: cues.firstIndex { abs($0.at - time) < 0.5 }.map { cues.remove(at: $0).text })
            case .repeating(let times, let inner):
                let first = steps.count
                add(inner, at: time)
                steps.append([.enumeration(1, 6), .uint32(2, first), .enumeration(3, 2), .uint32(4, times)])
            }
            time += block.size.seconds
        }
    }

    private mutating func add(_ step: Step, note: String?) {
        func target(_ first: UInt8, type: Int, _ low: Int, _ high: Int) -> [FITField] {
            [.enumeration(first, type), .uint32(first + 1, 0), .uint32(first + 2, low), .uint32(first + 3, high)]
        }
        let intensity: [Step.Kind: Int] = [.rest: 4, .warmUp: 2, .coolDown: 3, .work: 5]
        var fields: [FITField] = [
            .enumeration(1, step.seconds == nil ? 5 : 0), .uint32(2, step.seconds.map { Int(rounding: $0 * 1000) }),
            .enumeration(7, intensity[step.kind] ?? 0),
        ]
        if let power = step.target {
            let value =
                power.unit == .ftp || power.from == 0 ? (power.from * 100).rounded(places: 3) : power.from + 1000
            fields += target(3, type: 4, Int(rounding: value.rounded(.down)), Int(rounding: value.rounded(.up)))
        }
        if let band = step.cadence {
            fields += target(step.target == nil ? 3 : 19, type: 3, band.lowerBound, band.upperBound)
        }
        if step.target == nil, step.cadence == nil { fields.append(.enumeration(3, 2)) }
        steps.append(fields + (note.map { [.string(8, $0)] } ?? []))
    }
}
