import Quantities
import TextFormats

enum CourseWriter {
    static func write(_ conversion: inout Conversion, in unit: Target.Unit) -> [UInt8] {
        conversion.closeOpenSteps()
        conversion.edit(noting: "Free rides, max efforts and slopes are written as 60% of FTP.") {
            if $0.target == nil || $0.target?.unit == .grade { $0.target = Target(.ftp, 0.6) }
        }
        if unit == .ftp || conversion.has(.ftp) { conversion.settleUnits() }
        let followsFTP = conversion.has(.ftp) && !conversion.has(.watts)
        conversion.express(in: unit)
        conversion.edit(noting: "Cadence targets are left out.") { $0.cadence = nil }

        let (workout, timeline) = (conversion.workout, Timeline(conversion.workout))
        conversion.note(
            "Repeats are written out in full.",
            if: workout.blocks.contains { if case .repeating = $0 { true } else { false } })
        conversion.note(
            "Times are rounded to whole seconds.", if: timeline.entries.contains { $0.start != $0.start.rounded() })
        conversion.note("It is no longer marked as an FTP test.", if: workout.test != nil)
        let ftp = unit == .watts ? workout.authorFTP ?? (followsFTP ? conversion.ftp : nil) : nil
        let header =
            [
                "VERSION = 2", "UNITS = ENGLISH", "NAME = \(workout.name)",
                "DESCRIPTION = \(workout.description.singleLine)",
            ]
            + ["FILE NAME = \(workout.name.slug)"] + (ftp.map { ["FTP = \($0.value)"] } ?? []) + [
                "MINUTES \(unit == .ftp ? "PERCENT" : "WATTS")"
            ]
        let points = timeline.entries.flatMap { entry in
            [(entry.start, entry.step.target?.from), (entry.start + (entry.step.seconds ?? 0), entry.step.target?.to)]
                .map { seconds, value in
                    "\(Figure.decimal(seconds.rounded() / 60, places: 3))\t\(Figure.exact((value ?? 0) * (unit == .ftp ? 100 : 1), places: 3))"
                }
        }
        let cues = workout.cues.filter { !$0.text.isEmpty }.map {
            "\(Figure.whole($0.at))\t\($0.text)\t\(Figure.whole(max(1, $0.seconds)))"
        }
        let sections = [("HEADER", header), ("DATA", points), ("TEXT", cues)].filter { !$0.1.isEmpty }
        return Array(
            sections.flatMap { ["[COURSE \($0)]"] + $1 + ["[END COURSE \($0)]"] }.map { $0 + "\r\n" }.joined().utf8)
    }
}
