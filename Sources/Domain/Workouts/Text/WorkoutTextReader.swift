import Foundation
import Quantities
import TextFormats

/// Decides what each line of a workout's text is: a step, a cue, a field, a repeat or prose.
struct WorkoutTextReader {
    private struct Line {
        let number: Int
        let raw: Substring
        /// Trimmed, and with single spaces.
        let text: String

        init(_ raw: Substring, number: Int) {
            self.number = number
            self.raw = raw
            text = String(raw).singleLine
        }

        var indent: Int {
            raw.prefix(while: \.isWhitespace).count
        }

        var isStep: Bool {
            StepLine.isOne(text)
        }

        /// A field such as "Name: 4x4" only looks like a repeat.
        var startsBlock: Bool {
            if isStep {
                return true
            }
            return ProseLine(text).repeating?.isPlain == true && !text.contains(": ")
        }
    }

    private static let mostFaults = 20

    private(set) var workout = Workout(name: "", blocks: [])
    private(set) var faults: [WorkoutText.Fault] = []
    private var builder = BlockBuilder()
    /// Of the steps below a heading such as "Warm up".
    private var headingKind: Step.Kind?
    /// The line just read, if it heads the block that follows.
    private var headingCue: Cue?

    mutating func read(_ text: String) {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        // One more empty line closes the repeats that are still open.
        for index in 0...lines.count where faults.count < Self.mostFaults {
            let line = Line(lines[safe: index] ?? "", number: index + 1)
            do {
                try read(line, next: lines[safe: index + 1] ?? "")
            } catch {
                report(error, line: line.number)
            }
        }
        finish(lastLine: lines.count)
    }

    private mutating func finish(lastLine: Int) {
        workout.blocksWithCues = builder.blocks
        // Each line of the description was added with a line feed.
        workout.description = String(workout.description.dropLast())
        guard faults.isEmpty, !workout.blocks.isEmpty else { return }
        do {
            try workout.checkLimits()
        } catch {
            report(error, line: lastLine)
        }
    }

    private mutating func report(_ problem: Problem, line: Int) {
        faults.append(WorkoutText.Fault(line: line, message: problem.description))
        builder.lastFaultLine = line
    }

    private mutating func read(_ line: Line, next: Substring) throws(Problem) {
        let openingCues = headingCue.map { [$0] } ?? []
        headingCue = nil
        if line.text.isEmpty {
            headingKind = nil
            try builder.closeAllRepeats()
        } else if line.isStep {
            try readStep(line, openingCues: openingCues)
        } else if line.text.hasPrefix(">") {
            try builder.add(CueLine.cue(in: line.text.dropFirst()))
        } else if let field = FieldLine(line.raw) {
            try field.apply(to: &workout)
        } else {
            try readWords(line, next: Line(next, number: line.number + 1), openingCues: openingCues)
        }
    }

    private mutating func readStep(_ line: Line, openingCues: [Cue]) throws(Problem) {
        let isOnlyARule = !line.text.contains { $0.isLetter || $0.isNumber }
        guard !isOnlyARule else { return }
        try builder.closeRepeats(forStepAt: line.indent)
        let stepLine = try StepLine(line.text.dropFirst())
        let step = try stepLine.step(headingKind: headingKind, isRepeated: builder.isInRepeat)
        var cues = openingCues
        if !stepLine.cueText.isEmpty {
            cues.append(Cue(at: 0, stepLine.cueText))
        }
        builder.add(CuedBlock(block: .step(step), cues: cues))
    }

    private mutating func readWords(_ line: Line, next: Line, openingCues: [Cue]) throws(Problem) {
        let prose = ProseLine(line.text)
        guard let repeating = prose.repeating, next.startsBlock || !prose.isSentence else {
            try readProse(prose, next: next)
            return
        }
        guard !prose.hasPercentSign else {
            throw Problem.repeatSharesItsLine
        }
        guard repeating.isPlain else {
            throw Problem(
                "is this a repeat? Put its count, such as \"4x\", on a line of its own, or an empty line below prose."
            )
        }
        try openRepeat(repeating, at: line, openingCues: openingCues)
    }

    private mutating func openRepeat(_ repeating: ProseLine.Repeat, at line: Line, openingCues: [Cue]) throws(Problem) {
        let name = ProseLine(repeating.name)
        let hasName = !name.text.isEmpty
        var cues = openingCues
        if hasName, !name.isOnlyKind {
            cues.append(Cue(at: 0, name.text))
        }

        let depthBefore = builder.depth
        try builder.closeRepeats(forRepeatAt: line.indent)
        let followsAnotherRepeat = builder.depth < depthBefore
        try builder.openRepeat(times: repeating.times, indent: line.indent, line: line.number, cues: cues)
        if hasName || followsAnotherRepeat {
            headingKind = name.kind
        }
    }

    private mutating func readProse(_ prose: ProseLine, next: Line) throws(Problem) {
        let maySpeakOfTargets = prose.isSentence && !builder.isInRepeat
        let looksLikeStep = prose.startsWithNumber || (prose.hasPercentage && !maySpeakOfTargets)
        guard !looksLikeStep else {
            throw Problem(
                "this looks like a step. Begin it with \"- \", or put a repeat such as \"4x\" on a line of its own."
            )
        }
        headingKind = prose.kind
        if headingKind == nil, builder.isInRepeat, next.isStep {
            throw Problem(
                "does the repeat end here? Put an empty line above this one, or begin it with \">\" for a cue."
            )
        }
        if !prose.isOnlyKind {
            keepWords(of: prose, next: next)
        }
        if headingKind != nil {
            try builder.closeAllRepeats()
        }
    }

    private mutating func keepWords(of prose: ProseLine, next: Line) {
        let isHeading = next.startsBlock && !prose.isSentence
        if isHeading {
            headingCue = Cue(at: 0, prose.text)
        } else {
            workout.description += prose.text + "\n"
        }
    }
}
