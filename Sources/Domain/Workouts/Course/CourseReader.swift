import Foundation
import Quantities
import TextFormats

extension WorkoutFormat {
    static let erg = WorkoutFormat(ending: "erg", reader: .text(CourseReader.read), write: CourseWriter.writeERG)
    static let mrc = WorkoutFormat(ending: "mrc", reader: .text(CourseReader.read), write: CourseWriter.writeMRC)
}

/// .erg and .mrc: a list of points, with the target running straight from each to the next.
struct CourseReader {
    /// By the letters in its heading.
    private enum Section: String {
        case header = "COURSEHEADER"
        case data = "COURSEDATA"
        case text = "COURSETEXT"
    }

    private static let wattsNames: Set = ["WATTS", "WATT"]
    private static let shareNames: Set = ["PERCENT", "PERCENTAGE", "PCT", "OF", "FTP"]

    /// Nil between sections, and in one that is not known.
    private var section: Section?
    private var hasDataEnded = false
    /// The latest heading has lost its closing bracket.
    private var isHeadingCutOff = false
    private var header: [String: String] = [:]
    /// From the header's line of column names. A file's ending is not to be trusted.
    private var unit: Target.Unit?
    private var points: [CoursePoint] = []
    private var file = WorkoutFile.empty

    @Sendable static func read(_ text: String) throws(Problem) -> WorkoutFile {
        var reader = CourseReader()
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        for (index, line) in lines.enumerated() {
            do {
                try reader.read(line: line.trimmingCharacters(in: .whitespaces))
            } catch {
                throw Problem("Line \(index + 1): \(error)")
            }
        }
        return try reader.finish()
    }

    private mutating func read(line: String) throws(Problem) {
        let isComment = line.hasPrefix(";")
        guard !line.isEmpty, !isComment else { return }
        if line.hasPrefix("[") {
            readHeading(line)
            return
        }
        switch section {
        case .header: try readHeader(line)
        case .data: try addPoint(line)
        case .text: addCue(line)
        case nil: break
        }
    }

    private mutating func readHeading(_ line: String) {
        isHeadingCutOff = !line.contains("]")
        if section == .data, !isHeadingCutOff {
            hasDataEnded = true
        }
        section = Section(rawValue: line.uppercased().filter(\.isLetter))
    }

    private mutating func readHeader(_ line: String) throws(Problem) {
        if let equals = line.firstIndex(of: "=") {
            let key = String(line[..<equals]).singleLine.uppercased()
            header[key] = String(line[equals...].dropFirst()).singleLine
            return
        }
        let columns = line.uppercased()
        if columns.hasPrefix("DISTANCE") {
            throw Problem("this is a slope course by distance, not a workout by time.")
        }
        if columns.hasPrefix("MINUTES") {
            unit = try Self.unit(inColumns: columns)
        }
    }

    private static func unit(inColumns columns: String) throws(Problem) -> Target.Unit {
        let withoutComment = columns.components(separatedBy: " ;").first ?? columns
        let names = Set(withoutComment.split { !$0.isLetter }.dropFirst().map(String.init))
        if !names.isDisjoint(with: wattsNames) {
            return .watts
        }
        guard names.isSubset(of: shareNames) else {
            throw Problem("\(columns.quotedExcerpt) names no power. The targets must be WATTS, or PERCENT of FTP.")
        }
        return .ftp
    }

    private mutating func addPoint(_ line: String) throws(Problem) {
        guard let point = try CoursePoint(line: line, headerUnit: unit) else { return }
        if let last = points.last, point.seconds < last.seconds {
            throw Problem("the time goes backward.")
        }
        points.append(point)
    }

    /// Seconds from the start, the text, and perhaps for how many seconds it shows.
    private mutating func addCue(_ line: String) {
        var words = line.split(whereSeparator: \.isWhitespace)[...]
        let first = words.popFirst() ?? ""
        guard let start = Double(typed: first), (0...WorkoutLimits.seconds).contains(start) else {
            file.warn("The cue \(line.quotedExcerpt) has no time and was left out.")
            return
        }
        var seconds = Cue.defaultSeconds
        if words.count > 1, let last = words.last, let written = Double(typed: last) {
            words.removeLast()
            if written > 0 {
                seconds = min(written, WorkoutLimits.seconds)
            }
        }
        let text = words.joined(separator: " ").singleLine
        file.workout.cues.append(Cue(at: start, text, seconds: seconds))
    }

    private mutating func finish() throws(Problem) -> WorkoutFile {
        guard hasDataEnded || !points.isEmpty else {
            throw Problem("It is not an ERG or MRC workout: there is no [COURSE DATA] in it.")
        }
        guard hasDataEnded, section != .text, !isHeadingCutOff else {
            throw Problem("It is cut off: its last section has no [END …] line. Download or save it again.")
        }
        file.workout.blocks = try steps().map(Block.step)
        file.workout.name = Workout.title(from: name ?? "")
        file.workout.description = header["DESCRIPTION"] ?? ""
        file.workout.cues = file.workout.cues.sortedByTime
        if let authorFTP {
            file.workout.authorFTP = authorFTP
            file.warnings.append("Its watts are for an FTP of \(authorFTP), and are scaled to yours.")
        } else if let statedFTP, statedFTP != Watts(0) {
            file.warnings.append("Its FTP of \(statedFTP) is not from 30 to 1000, so its watts are not scaled.")
        }
        return file
    }

    private func steps() throws(Problem) -> [Step] {
        guard var previous = points.first else { return [] }
        // A first point that comes late holds its value from the start.
        previous.seconds = 0
        var steps: [Step] = []
        for point in points {
            if point.seconds > previous.seconds {
                try steps.append(previous.step(to: point))
            }
            previous = point
        }
        return steps
    }

    private var name: String? {
        if let name = header["NAME"] {
            return name
        }
        // FILE NAME is mostly a leftover such as "none", so it is believed only where the description agrees.
        return header["FILE NAME"] == header["DESCRIPTION"] ? header["FILE NAME"] : nil
    }

    private var statedFTP: Watts? {
        guard unit == .watts, let text = header["FTP"], let watts = Double(typed: text) else { return nil }
        return Watts(rounding: watts)
    }

    private var authorFTP: Watts? {
        statedFTP?.isCredibleFTP == true ? statedFTP : nil
    }
}
