import Quantities

/// A block with the cues that fall in it, timed from its start, so that they can move together.
struct CuedBlock {
    var block: Block
    var cues: [Cue] = []
}

extension [CuedBlock] {
    var blocks: [Block] {
        map(\.block)
    }

    /// Timed from the start of the first block.
    var cues: [Cue] {
        var all: [Cue] = []
        var start = 0.0
        for cued in self {
            all += cued.cues.map { $0.moved(bySeconds: start) }
            start = (start + cued.block.size.seconds).roundedToMillisecond
        }
        return all.sortedByTime
    }
}

extension Workout {
    /// The last block also takes the cues that come after the end.
    var blocksWithCues: [CuedBlock] {
        get {
            var result: [CuedBlock] = []
            var remaining = cues.sortedByTime[...]
            var start = 0.0
            for (index, block) in blocks.enumerated() {
                let end = (start + block.size.seconds).roundedToMillisecond
                let isLast = index == blocks.count - 1
                let own = remaining.prefix { $0.at < end || isLast }
                result.append(CuedBlock(block: block, cues: own.map { $0.moved(bySeconds: -start) }))
                remaining = remaining.dropFirst(own.count)
                start = end
            }
            return result
        }
        set {
            blocks = newValue.blocks
            cues = newValue.cues
        }
    }
}

extension Cue {
    fileprivate func moved(bySeconds change: Double) -> Cue {
        Cue(at: (at + change).roundedToMillisecond, text, seconds: seconds)
    }
}

extension Double {
    /// Keeps a sum of seconds from drifting off the time that its author meant.
    var roundedToMillisecond: Double {
        rounded(places: 3)
    }
}
