import Quantities
import TextFormats

extension WorkoutFormat {
    static let zwo = WorkoutFormat(ending: "zwo", reader: .bytes(ZWOReader.read), write: ZWOWriter.write)
}

enum ZWOWriter {
    @Sendable static func write(_ conversion: inout Conversion) -> [UInt8] {
        conversion.closeOpenSteps()
        if conversion.has(.watts) {
            conversion.settleUnits()
            // With watts alone, an override keeps them the same for every rider.
            if conversion.has(.ftp) {
                conversion.express(in: .ftp)
            } else {
                var fixed = conversion
                fixed.express(in: .ftp)
                (conversion.workout.blocks, conversion.workout.ftpOverride) = (fixed.workout.blocks, conversion.ftp)
            }
        }
        let blocks = conversion.workout.blocks.flatMap(flattened)
        conversion.note(
            "Repeats of anything but two steady steps are written out in full.", if: blocks != conversion.workout.blocks
        )
        conversion.note("Slopes are written as the Auuki app reads them. Zwift does not.", if: conversion.has(.grade))
        conversion.workout.blocks = blocks

        let workout = conversion.workout
        let body = workout.cuedBlocks.map { block, cues -> Markup in
            let (name, attributes) = tag(for: block, test: workout.test)
            let events = cues.map { cue -> Markup in
                "      <textevent timeoffset=\"\(number(cue.at))\" duration=\"\(number(cue.seconds))\" message=\"\(cue.text)\"/>\n"
            }
            let written = attributes.compactMap { key, value in
                value.map { value -> Markup in " \(key)=\"\(number(value))\"" }
            }
            return cues.isEmpty ? "    <\(name)\(written)/>\n" : "    <\(name)\(written)>\n\(events)    </\(name)>\n"
        }
        let file: Markup = """
            <workout_file>
              <author>\(workout.author)</author>
              <name>\(workout.name)</name>
              <description>\(workout.description)</description>
              <sportType>bike</sportType>\(workout.ftpOverride.map { ftp -> Markup in "\n  <ftpOverride>\(ftp.value)</ftpOverride>" })
              <tags>\(workout.tags.map { tag -> Markup in "<tag name=\"\(tag)\"/>" })</tags>
              <workout>
            \(body)  </workout>
            </workout_file>

            """
        return Array(file.text.utf8)
    }

    private static func number(_ value: Double) -> String { Figure.exact(value, places: 6) }

    private static func flattened(_ block: Block) -> [Block] {
        guard case .repeating(let times, let blocks) = block else { return [block] }
        if blocks.count == 2, case .step(let on) = blocks[0], case .step(let off) = blocks[1],
            [on, off].allSatisfy({ $0.target != nil && $0.target?.from == $0.target?.to }), off.cadence?.count ?? 1 == 1
        {
            return [block]
        }
        return Array(repeatElement(blocks.flatMap(flattened), count: times).joined())
    }

    private static func tag(for block: Block, test: FTPTest?) -> (name: String, attributes: [(String, Double?)]) {
        func power(_ step: Step) -> String { step.target?.unit == .grade ? "Slope" : "Power" }
        func cadence(_ step: Step) -> [(String, Double?)] {
            guard let band = step.cadence else { return [] }
            return band.count == 1
                ? [("Cadence", Double(band.lowerBound))]
                : [("CadenceLow", Double(band.lowerBound)), ("CadenceHigh", Double(band.upperBound))]
        }
        switch block {
        case .repeating(let times, let blocks):
            let parts = zip(["On", "Off"], blocks.steps).flatMap {
                [($0 + "Duration", $1.seconds), ($0 + power($1), $1.target?.from)]
            }
            let resting = ("CadenceResting", blocks.steps[1].cadence.map { Double($0.lowerBound) })
            return ("IntervalsT", [("Repeat", Double(times))] + parts + cadence(blocks.steps[0]) + [resting])
        case .step(let step):
            let mark = (test == .ramp ? "ramptest" : "ftptest", test?.measures(step) == true ? 1.0 : nil)
            let common = [("Duration", step.seconds)] + cadence(step) + [mark]
            guard let target = step.target else {
                return (step.kind == .maxEffort && mark.1 == nil ? "MaxEffort" : "FreeRide", common)
            }
            guard target.from != target.to else { return ("SteadyState", common + [(power(step), target.from)]) }
            let name =
                step.kind == .warmUp && target.from < target.to
                ? "Warmup" : step.kind == .coolDown && target.from > target.to ? "Cooldown" : "Ramp"
            return (name, common + [(power(step) + "Low", target.from), (power(step) + "High", target.to)])
        }
    }
}
