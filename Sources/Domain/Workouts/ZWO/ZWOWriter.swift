import Quantities
import TextFormats

/// Writes a Zwift workout file.
enum ZWOWriter {
    @Sendable static func write(_ conversion: inout Conversion) -> [UInt8] {
        conversion.removeErgFeatures()
        conversion.replaceHeartRates()
        conversion.closeOpenSteps()
        removeWatts(from: &conversion)
        flattenRepeats(in: &conversion)
        conversion.note("Slopes are written as the Auuki app reads them. Zwift does not.", if: conversion.has(.grade))
        return Array(document(conversion.workout).text.utf8)
    }

    /// Zwift knows only shares of FTP.
    private static func removeWatts(from conversion: inout Conversion) {
        guard conversion.has(.watts) else { return }
        conversion.settleUnits()
        if conversion.has(.ftp) {
            conversion.expressInShares()
        } else {
            conversion.expressInSharesOfOverride()
        }
    }

    private static func flattenRepeats(in conversion: inout Conversion) {
        let blocks = conversion.workout.blocks.flatMap(flattened)
        let hasChanged = blocks != conversion.workout.blocks
        conversion.note("Repeats of anything but two steady steps are written out in full.", if: hasChanged)
        conversion.workout.blocks = blocks
    }

    private static func flattened(_ block: Block) -> [Block] {
        guard case .repeating(let times, let blocks) = block, ZWOIntervals(block) == nil else { return [block] }
        return blocks.flatMap(flattened).repeated(times: times)
    }

    private static func document(_ workout: Workout) -> Markup {
        let ftpOverride = workout.ftpOverride.map { ftp -> Markup in
            "\n  <ftpOverride>\(ftp.value)</ftpOverride>"
        }
        let tags = workout.tags.map { tag -> Markup in
            "<tag name=\"\(tag)\"/>"
        }
        let blocks = workout.blocksWithCues.compactMap { cued in
            ZWOElement(cued.block, test: workout.test)?.markup(with: cued.cues)
        }
        return """
            <workout_file>
              <author>\(workout.author)</author>
              <name>\(workout.name)</name>
              <description>\(workout.description)</description>
              <sportType>bike</sportType>\(ftpOverride)
              <tags>\(tags)</tags>
              <workout>
            \(blocks)  </workout>
            </workout_file>

            """
    }
}
