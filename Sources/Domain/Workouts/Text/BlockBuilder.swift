import Quantities

/// Builds the tree of blocks as a text's repeats open and close.
struct BlockBuilder {
    private struct OpenRepeat {
        let times: Int
        let indent: Int
        let line: Int
        /// From its heading. They show once, where those of its blocks show in every round.
        let cues: [Cue]
        var blocks: [CuedBlock] = []
    }

    /// The outermost blocks that are finished.
    private(set) var blocks: [CuedBlock] = []
    var lastFaultLine = 0
    /// Outermost first.
    private var openRepeats: [OpenRepeat] = []
    /// Timed from the start of the outermost repeat that is open.
    private var pendingCues: [Cue] = []
    /// What all repeats so far have added, which bounds the cues that are written out.
    private var repeatedSteps = 0.0

    var depth: Int {
        openRepeats.count
    }

    var isInRepeat: Bool {
        !openRepeats.isEmpty
    }

    mutating func add(_ block: CuedBlock) {
        if isInRepeat {
            openRepeats[depth - 1].blocks.append(block)
        } else {
            blocks.append(block)
        }
    }

    /// The cue is timed from the start of the latest outermost block.
    mutating func add(_ cue: Cue) throws(Problem) {
        if isInRepeat {
            pendingCues.append(cue)
        } else if let last = blocks.indices.last {
            blocks[last].cues.append(cue)
        } else {
            throw Problem("a cue goes below the step that it belongs to.")
        }
    }

    mutating func openRepeat(times: Double, indent: Int, line: Int, cues: [Cue]) throws(Problem) {
        let counts = 1...WorkoutLimits.steps
        guard let times = Int(exactly: times), counts.contains(times), depth < WorkoutLimits.nesting else {
            throw Problem("a repeat runs 1 to \(WorkoutLimits.steps) times, at most \(WorkoutLimits.nesting) deep.")
        }
        openRepeats.append(OpenRepeat(times: times, indent: indent, line: line, cues: cues))
    }

    mutating func closeAllRepeats() throws(Problem) {
        while isInRepeat {
            try closeInnermostRepeat()
        }
    }

    /// The steps of an outermost repeat need no indentation, so a step never closes that one.
    mutating func closeRepeats(forStepAt indent: Int) throws(Problem) {
        while depth > 1, let innermost = openRepeats.last, indent <= innermost.indent {
            try closeInnermostRepeat()
        }
    }

    mutating func closeRepeats(forRepeatAt indent: Int) throws(Problem) {
        while let innermost = openRepeats.last, indent <= innermost.indent {
            try closeInnermostRepeat()
        }
    }

    mutating func closeInnermostRepeat() throws(Problem) {
        guard let closed = openRepeats.popLast() else { return }
        guard !closed.blocks.isEmpty else {
            // Its steps may be the lines that were found wrong.
            guard lastFaultLine <= closed.line else { return }
            throw Problem("the repeat on line \(closed.line) has no steps. Put them right below it.")
        }
        let block = Block.repeating(times: closed.times, blocks: closed.blocks.blocks)
        let size = block.size
        repeatedSteps += size.steps * (1 - 1 / Double(closed.times))
        guard max(size.steps, repeatedSteps) <= Double(WorkoutLimits.steps) else {
            throw Problem("the repeat on line \(closed.line) makes over \(WorkoutLimits.steps) steps.")
        }

        var cues = closed.cues + Self.cuesOfEveryRound(of: closed, seconds: size.seconds)
        if !isInRepeat {
            cues += pendingCues
            pendingCues = []
        }
        add(CuedBlock(block: block, cues: cues))
    }

    private static func cuesOfEveryRound(of closed: OpenRepeat, seconds: Double) -> [Cue] {
        let roundSeconds = seconds / Double(closed.times)
        let oneRound = closed.blocks.cues
        return (0..<closed.times).flatMap { round in
            oneRound.map { Cue(at: $0.at + Double(round) * roundSeconds, $0.text) }
        }
    }
}
