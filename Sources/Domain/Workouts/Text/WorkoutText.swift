import Foundation
import Quantities
import TextFormats

extension WorkoutFormat {
    static let text = WorkoutFormat(ending: "txt", reader: .text(WorkoutText.read)) { Array($0.workout.text.utf8) }
}

/// A whole workout as text. A repeat runs to the next empty line; one that is indented lies inside the one above.
/// No words are dropped: a heading becomes its block's cue, and other prose joins the description.
public struct WorkoutText {
    private struct Group {
        let times: Int, indent: Int, line: Int
        var cues: [Cue] = []
        var blocks: [(block: Block, cues: [Cue])] = []
    }

    public private(set) var workout = Workout(name: "", blocks: [])
    /// With any of these the workout is not whole.
    public private(set) var faults: [(line: Int, message: String)] = []
    private var groups = [Group(times: 1, indent: -1, line: 0)]
    private var heading: Step.Kind?
    /// The line just read, if it heads the block that follows.
    private var label: String?
    /// What all repeats so far have added, which bounds the cues that are written out.
    private var repeatedSteps = 0.0
    /// Timed from the start of the outermost block that is open.
    private var pendingCues: [Cue] = []

    public init(_ text: String) {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        for (index, line) in (lines + [""]).enumerated() where faults.count < 20 {
            do { try read(line, number: index + 1, above: lines[safe: index + 1] ?? "") } catch {
                faults.append((index + 1, error.description))
            }
        }
        workout.cuedBlocks = groups[0].blocks
        workout.description = String(workout.description.dropLast())
        do { if faults.isEmpty, !workout.blocks.isEmpty { try workout.checkLimits() } } catch {
            faults.append((lines.count, error.description))
        }
    }

    @Sendable static func read(_ text: String) throws(Problem) -> WorkoutFile {
        let read = WorkoutText(text)
        if let fault = read.faults.first { throw Problem("Line \(fault.line): \(fault.message)") }
        return WorkoutFile(workout: read.workout, warnings: [])
    }

    private mutating func read(_ raw: Substring, number: Int, above next: Substring) throws(Problem) {
        let (line, indent) = (String(raw).singleLine, raw.prefix(while: \.isWhitespace).count)
        let opening = exchange(&label, with: nil).map { [Cue(at: 0, $0)] } ?? []
        if line.isEmpty {
            heading = nil
            return try closeGroups { _ in true }
        }
        if StepLine.isOne(line) {
            guard line.contains(where: { $0.isLetter || $0.isNumber }) else { return }
            let outermost = groups[safe: 1]?.line
            try closeGroups { indent <= $0.indent && $0.line != outermost }
            let (step, cue) = try StepLine.read(line.dropFirst(), heading: heading, isRepeated: groups.count > 1)
            return groups[groups.count - 1].blocks.append(
                (.step(step), opening + (cue.isEmpty ? [] : [Cue(at: 0, cue)])))
        }
        if line.hasPrefix(">") { return try addCue(line.dropFirst().split(separator: " ")[...]) }
        if try readField(line, raw: raw) { return }
        let (words, below) = (WordLine(line), String(next).singleLine)
        let isAboveBlock = StepLine.isOne(below) || WordLine(below).repeating?.isPlain == true && !below.contains(": ")
        if let repeating = words.repeating, isAboveBlock || !words.isSentence {
            try openGroup(words, repeating, indent: indent, line: number, cues: opening)
        } else {
            try readProse(words, isAboveStep: StepLine.isOne(below), isAboveBlock: isAboveBlock)
        }
    }

    private mutating func readProse(_ words: WordLine, isAboveStep: Bool, isAboveBlock: Bool) throws(Problem) {
        guard words.text.first?.isNumber != true, !words.hasShare || groups.count == 1 && words.isSentence else {
            throw Problem(
                "this looks like a step. Begin it with \"- \", or put a repeat such as \"4x\" on a line of its own.")
        }
        heading = words.kind
        guard heading != nil || groups.count == 1 || !isAboveStep else {
            throw Problem(
                "does the repeat end here? Put an empty line above this one, or begin it with \">\" for a cue.")
        }
        if isAboveBlock, !words.isSentence {
            label = words.isOnlyKind ? nil : words.text
        } else if !words.isOnlyKind {
            workout.description += words.text + "\n"
        }
        if heading != nil { try closeGroups { _ in true } }
    }

    private mutating func openGroup(
        _ words: WordLine, _ repeating: WordLine.Repeat, indent: Int, line: Int, cues: [Cue]
    ) throws(Problem) {
        guard !words.hasPercentSign else {
            throw Problem("put the repeat on a line of its own, and its steps below it.")
        }
        guard repeating.isPlain else {
            throw Problem(
                "is this a repeat? Put its count, such as \"4x\", on a line of its own, or an empty line below prose.")
        }
        let (depth, times, name) = (groups.count, repeating.times, WordLine(repeating.name))
        try closeGroups { $0.indent >= indent }
        guard 1...Double(WorkoutLimits.steps) ~= times, times == times.rounded(), groups.count <= WorkoutLimits.nesting
        else {
            throw Problem("a repeat runs 1 to \(WorkoutLimits.steps) times, at most \(WorkoutLimits.nesting) deep.")
        }
        if !name.text.isEmpty || groups.count < depth { heading = name.kind }
        let own = name.text.isEmpty || name.isOnlyKind ? [] : [Cue(at: 0, name.text)]
        groups.append(Group(times: Int(times), indent: indent, line: line, cues: cues + own))
    }

    private mutating func closeGroups(while shouldClose: (Group) -> Bool) throws(Problem) {
        while groups.count > 1, let group = groups.last, shouldClose(group) {
            groups.removeLast()
            guard !group.blocks.isEmpty else {
                // Its steps may be the lines that were found wrong.
                if faults.last?.line ?? 0 > group.line { continue }
                throw Problem("the repeat on line \(group.line) has no steps. Put them right below it.")
            }
            var round = Workout(name: "", blocks: [])
            round.cuedBlocks = group.blocks
            let block = Block.repeating(times: group.times, blocks: round.blocks)
            repeatedSteps += block.size.steps * (1 - 1 / Double(group.times))
            guard max(block.size.steps, repeatedSteps) <= Double(WorkoutLimits.steps) else {
                throw Problem("the repeat on line \(group.line) makes over \(WorkoutLimits.steps) steps.")
            }
            let length = block.size.seconds / Double(group.times)
            let cues = (0..<group.times).flatMap { turn in
                round.cues.map { Cue(at: $0.at + Double(turn) * length, $0.text) }
            }
            groups[groups.count - 1].blocks.append(
                (block, group.cues + cues + (groups.count == 1 ? exchange(&pendingCues, with: []) : [])))
        }
    }

    /// "> 1m30s +5s text": when, how long it shows, and what it says. Both times may be left out.
    private mutating func addCue(_ words: ArraySlice<Substring>) throws(Problem) {
        var words = words
        let at = words.first.flatMap { StepLine.seconds(in: String($0)) }
        words = words.dropFirst(at == nil ? 0 : 1)
        let shown = words.first.flatMap { $0.hasPrefix("+") ? StepLine.seconds(in: String($0.dropFirst())) : nil }
        let cue = Cue(at: at ?? 0, words.dropFirst(shown == nil ? 0 : 1).joined(separator: " "), seconds: shown ?? 10)
        guard groups.count == 1 else { return pendingCues.append(cue) }
        guard !groups[0].blocks.isEmpty else { throw Problem("a cue goes below the step that it belongs to.") }
        groups[0].blocks[groups[0].blocks.count - 1].cues.append(cue)
    }

    private mutating func readField(_ line: String, raw: Substring) throws(Problem) -> Bool {
        guard let colon = raw.firstIndex(of: ":") else { return false }
        let (key, written) = (String(raw[..<colon]).singleLine.lowercased(), String(raw[colon...].dropFirst()))
        let value = written.singleLine
        switch key {
        case "name": workout.name = Workout.title(from: written)
        case "description": workout.description += value + "\n"
        case "author": workout.author = value
        case "tag": workout.tags.append(value)
        case "test":
            workout.test = FTPTest(rawValue: value.lowercased())
            guard workout.test != nil else { throw Problem("a test is \"ramp\" or \"20min\".") }
        case "fixed ftp", "written for ftp":
            guard let ftp = Double(typed: value.filter { !$0.isLetter }).map(Watts.init(rounding:)),
                WorkoutLimits.ftp ~= ftp.value
            else { throw Problem("an FTP is from 30 to 1000w.") }
            if key == "fixed ftp" { workout.ftpOverride = ftp } else { workout.authorFTP = ftp }
        default: return false
        }
        return true
    }
}

extension Workout {
    public var text: String {
        var fields: [(String, String?)] = [("Name", name)]
        fields += description.split(separator: "\n", omittingEmptySubsequences: description.isEmpty).map {
            ("Description", String($0))
        }
        fields.append(("Author", author.isEmpty ? nil : author))
        fields += tags.map { ("Tag", $0) }
        fields += [
            ("Fixed FTP", ftpOverride.map { "\($0.value)w" }), ("Written for FTP", authorFTP.map { "\($0.value)w" }),
            ("Test", test?.rawValue),
        ]
        var lines = fields.compactMap { key, value in value.map { "\(key): \($0)" } } + [""]
        for (block, cues) in cuedBlocks {
            let isRepeat = if case .repeating = block { true } else { false }
            if isRepeat, lines.last != "" { lines.append("") }
            lines += Self.lines(of: block, depth: 0)
            lines += cues.map { cue in
                let shown =
                    cue.seconds == 10 && !cue.text.hasPrefix("+") ? "" : " +" + StepLine.text(ofSeconds: cue.seconds)
                return "> \(StepLine.text(ofSeconds: cue.at))\(shown) \(cue.text)"
            }
            if isRepeat { lines.append("") }
        }
        return lines.dropLast(lines.last == "" ? 1 : 0).joined(separator: "\n") + "\n"
    }

    private static func lines(of block: Block, depth: Int) -> [String] {
        switch block {
        case .step(let step):
            [
                String(repeating: "  ", count: depth > 1 ? depth : 0) + "- "
                    + StepLine.text(of: step, isRepeated: depth > 0)
            ]
        case .repeating(let times, let blocks):
            [String(repeating: "  ", count: depth) + "\(times)x"] + blocks.flatMap { lines(of: $0, depth: depth + 1) }
        }
    }
}
