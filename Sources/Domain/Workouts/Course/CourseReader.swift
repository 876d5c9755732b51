import Foundation
import Quantities
import TextFormats

extension WorkoutFormat {
    static let erg = WorkoutFormat(ending: "erg", reader: .text(CourseReader.read)) {
        CourseWriter.write(&$0, in: .watts)
    }
    static let mrc = WorkoutFormat(ending: "mrc", reader: .text(CourseReader.read)) {
        CourseWriter.write(&$0, in: .ftp)
    }
}

/// .erg and .mrc: a list of points, with the target running straight from each to the next.
struct CourseReader {
    private var header: [String: String] = [:]
    private var unit: Target.Unit?
    private var points: [(seconds: Double, target: Target)] = []
    private var file = WorkoutFile(workout: Workout(name: "", blocks: []), warnings: [])

    @Sendable static func read(_ text: String) throws(Problem) -> WorkoutFile {
        var (reader, section, hasData) = (CourseReader(), "", false)
        for (index, raw) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated() {
            let line = raw.trimmingCharacters(in: .whitespaces)
            guard !line.isEmpty, !line.hasPrefix(";") else { continue }
            if line.hasPrefix("[") {
                let name = line.uppercased().filter(\.isLetter)
                hasData = hasData || (section == "COURSEDATA" && line.contains("]"))
                section = name.hasPrefix("END") && line.contains("]") ? "" : name
                continue
            }
            do { try reader.read(line, in: section) } catch { throw Problem("Line \(index + 1): \(error)") }
        }
        guard hasData || !reader.points.isEmpty else {
            throw Problem("It is not an ERG or MRC workout: there is no [COURSE DATA] in it.")
        }
        guard hasData, section != "COURSETEXT" else {
            throw Problem("It is cut off: its last section has no [END …] line. Download or save it again.")
        }
        return try reader.finish()
    }

    private mutating func read(_ line: String, in section: String) throws(Problem) {
        switch section {
        case "COURSEHEADER":
            let parts = line.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map {
                String($0).singleLine
            }
            guard parts.count == 1 else { return header[parts[0].uppercased()] = parts[1] }
            let words = line.uppercased()
            guard !words.hasPrefix("DISTANCE") else {
                throw Problem("this is a slope course by distance, not a workout by time.")
            }
            if words.hasPrefix("MINUTES") { unit = words.contains("WATTS") ? .watts : .ftp }
        case "COURSEDATA": try addPoint(line)
        case "COURSETEXT": addCue(line)
        default: break
        }
    }

    private mutating func addPoint(_ line: String) throws(Problem) {
        var cells = line.split { $0.isWhitespace || $0 == ";" }.map { $0.trimmingCharacters(in: [",", "\""]) }
        if cells.count == 1 { cells = line.split(separator: ",").map(String.init) }
        guard cells[safe: 1]?.uppercased() != "LAP" else { return }
        guard let unit = cells[safe: 1]?.hasSuffix("%") == true ? .ftp : unit else {
            throw Problem("the header has no line MINUTES WATTS or MINUTES PERCENT to say what the numbers are.")
        }
        let limits = unit == .ftp ? 0...WorkoutLimits.shareOfFTP.upperBound * 100 : WorkoutLimits.watts
        guard cells.count == 2 || Double(typed: cells[safe: 2] ?? "0") == nil, let minutes = Double(typed: cells[0]),
            let value = Double(typed: cells[1].filter { $0 != "%" }), 0...WorkoutLimits.seconds / 60 ~= minutes,
            limits ~= value
        else {
            throw Problem(
                "\"\(line.singleLine.prefix(40))\" must be minutes up to 2880, then a target up to \(Figure.whole(limits.upperBound))."
            )
        }
        // Minutes are cut to two places, so 0.33 means 20 s.
        let seconds = (minutes * 60).rounded()
        guard seconds >= points.last?.seconds ?? 0 else { throw Problem("the time goes backward.") }
        points.append((seconds, Target(unit, unit == .ftp ? value / 100 : value)))
    }

    private mutating func addCue(_ line: String) {
        var words = line.split(whereSeparator: \.isWhitespace)[...]
        guard let at = words.popFirst().flatMap({ Double(typed: $0) }), 0...WorkoutLimits.seconds ~= at else {
            if file.warnings.count < 20 {
                file.warnings.append("The cue \"\(line.singleLine.prefix(40))\" has no time and was left out.")
            }
            return
        }
        let shown = words.count > 1 ? words.last.flatMap { Double(typed: $0) } : nil
        let text = words.dropLast(shown == nil ? 0 : 1).joined(separator: " ").singleLine
        file.workout.cues.append(
            Cue(at: at, text, seconds: shown.flatMap { $0 > 0 ? min($0, WorkoutLimits.seconds) : nil } ?? 10))
    }

    private func finish() throws(Problem) -> WorkoutFile {
        var result = file
        let all = points.prefix(1).map { (seconds: 0, target: $0.target) } + points
        for (first, second) in zip(all, all.dropFirst()) where second.seconds > first.seconds {
            guard first.target.unit == second.target.unit else {
                throw Problem("A ramp in it runs from watts to percent. Use one unit.")
            }
            let target = Target(first.target.unit, first.target.from, to: second.target.from)
            result.workout.blocks.append(
                .step(
                    Step(
                        target.from == target.to ? .steady : .ramp, seconds: second.seconds - first.seconds,
                        target: target)))
        }
        // FILE NAME is mostly a leftover such as "none", so it is believed only where the description agrees.
        let agreed = header["FILE NAME"] == header["DESCRIPTION"] ? header["FILE NAME"] : nil
        result.workout.name = Workout.title(from: header["NAME"] ?? agreed ?? "")
        result.workout.description = header["DESCRIPTION"] ?? ""
        result.workout.cues.sort { $0.at < $1.at }
        if unit == .watts, let written = header["FTP"], let ftp = Double(typed: written).map(Watts.init(rounding:)),
            WorkoutLimits.ftp ~= ftp.value
        {
            result.workout.authorFTP = ftp
            result.warnings.append("Its watts are for an FTP of \(ftp), and are scaled to yours.")
        }
        return result
    }
}
