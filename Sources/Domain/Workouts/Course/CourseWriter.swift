import Quantities
import TextFormats

/// Writes .erg, which is in watts, and .mrc, which is in percent of FTP.
enum CourseWriter {
    @Sendable static func writeERG(_ conversion: inout Conversion) -> [UInt8] {
        giveEveryStepPowerAndLength(&conversion)
        if conversion.has(.ftp) {
            conversion.settleUnits()
        }
        // An FTP in the header lets the next reader scale the watts to its rider.
        let followsFTP = conversion.has(.ftp) && !conversion.has(.watts)
        if followsFTP {
            conversion.workout.authorFTP = conversion.ftp
        }
        conversion.expressInWatts()
        return file(&conversion, columns: "MINUTES WATTS")
    }

    @Sendable static func writeMRC(_ conversion: inout Conversion) -> [UInt8] {
        giveEveryStepPowerAndLength(&conversion)
        conversion.settleUnits()
        conversion.expressInShares()
        return file(&conversion, columns: "MINUTES PERCENT")
    }

    private static func giveEveryStepPowerAndLength(_ conversion: inout Conversion) {
        conversion.removeErgFeatures()
        conversion.replaceHeartRates()
        conversion.closeOpenSteps()
        conversion.edit(noting: "Free rides, max efforts and slopes are written as 60% of FTP.") { step in
            if step.target == nil || step.target?.unit == .grade {
                step.target = Target(.ftp, 0.6)
            }
        }
    }

    private static func file(_ conversion: inout Conversion, columns: String) -> [UInt8] {
        let workout = conversion.workout
        let entries = Timeline(workout).entries
        let hasCadence = entries.contains { $0.step.cadence != nil }
        let hasPartSeconds = entries.contains { $0.start != $0.start.rounded() }
        conversion.note("Cadence targets are left out.", if: hasCadence)
        conversion.note("Repeats are written out in full.", if: workout.blocks.contains(where: \.isRepeat))
        conversion.note("Times are rounded to whole seconds.", if: hasPartSeconds)
        conversion.note("It is no longer marked as an FTP test.", if: workout.test != nil)

        var lines = section("HEADER", lines: headerLines(of: workout) + [columns])
        lines += section("DATA", lines: entries.flatMap(pointLines))
        lines += section("TEXT", lines: workout.cues.compactMap(cueLine))
        let text = lines.map { $0 + "\r\n" }.joined()
        return Array(text.utf8)
    }

    private static func section(_ name: String, lines: [String]) -> [String] {
        guard !lines.isEmpty else { return [] }
        return ["[COURSE \(name)]"] + lines + ["[END COURSE \(name)]"]
    }

    private static func headerLines(of workout: Workout) -> [String] {
        var lines = [
            "VERSION = 2",
            "UNITS = ENGLISH",
            "NAME = \(workout.name)",
            "DESCRIPTION = \(workout.description.singleLine)",
            "FILE NAME = \(workout.name.slug)",
        ]
        if let ftp = workout.authorFTP {
            lines.append("FTP = \(ftp.value)")
        }
        return lines
    }

    /// A step's start and its end.
    private static func pointLines(of entry: Timeline.Entry) -> [String] {
        guard let target = entry.step.target, let seconds = entry.step.seconds else { return [] }
        return [
            pointLine(seconds: entry.start, target: target.unit.written(target.from)),
            pointLine(seconds: entry.start + seconds, target: target.unit.written(target.to)),
        ]
    }

    private static func pointLine(seconds: Double, target: Double) -> String {
        let minutes = Figure.decimal(seconds.rounded() / 60, places: 3)
        return "\(minutes)\t\(Figure.exact(target, places: 3))"
    }

    private static func cueLine(_ cue: Cue) -> String? {
        guard !cue.text.isEmpty else { return nil }
        let start = Figure.whole(cue.at)
        let seconds = Figure.whole(max(1, cue.seconds))
        return "\(start)\t\(cue.text)\t\(seconds)"
    }
}
