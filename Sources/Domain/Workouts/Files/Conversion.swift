import Quantities

/// A workout on its way into a format. Each thing that the format cannot hold is taken out, and noted.
struct Conversion {
    var workout: Workout
    let ftp: Watts
    private(set) var losses: [String] = []

    init(workout: Workout, ftp: Watts) {
        self.workout = workout
        self.ftp = ftp
    }

    mutating func note(_ loss: String, if applies: Bool) { if applies, !losses.contains(loss) { losses.append(loss) } }

    mutating func change(noting loss: String, _ change: (Step) -> [Step]) {
        let blocks = workout.blocks.mappingSteps(change)
        note(loss, if: blocks != workout.blocks)
        workout.blocks = blocks
    }

    mutating func edit(noting loss: String, _ edit: (inout Step) -> Void) {
        change(noting: loss) { step in
            var step = step
            edit(&step)
            return [step]
        }
    }

    /// Cues after such a step move with it.
    mutating func closeOpenSteps() {
        let opens = Timeline(workout).entries.filter { $0.step.seconds == nil }.map(\.start)
        for index in workout.cues.indices {
            workout.cues[index].at += 300 * Double(opens.count { $0 < workout.cues[index].at })
        }
        edit(noting: "Steps that end on a button last 5 minutes.") { $0.seconds = $0.seconds ?? 300 }
    }

    /// Folds the workout's own FTPs into its targets, so that shares are the rider's and watts are fixed.
    mutating func settleUnits() {
        let (override, author) = (workout.ftpOverride, workout.authorFTP)
        workout.blocks = workout.blocks.mappingSteps { step in
            var step = step
            if let override, step.target?.unit == .ftp {
                step.target?.convert(to: .watts, times: Double(override.value))
            } else if let author, step.target?.unit == .watts {
                step.target?.convert(to: .ftp, times: 1 / Double(author.value))
            }
            return [step]
        }
        (workout.ftpOverride, workout.authorFTP) = (nil, nil)
    }

    mutating func express(in unit: Target.Unit) {
        let (other, factor): (Target.Unit, Double) =
            unit == .ftp ? (.watts, 1 / Double(ftp.value)) : (.ftp, Double(ftp.value))
        let loss =
            unit == .ftp
            ? "Targets in watts became shares of an FTP of \(ftp)." : "Shares of FTP became watts at an FTP of \(ftp)."
        edit(noting: loss) { if $0.target?.unit == other { $0.target?.convert(to: unit, times: factor) } }
    }

    func has(_ unit: Target.Unit) -> Bool { workout.blocks.steps.contains { $0.target?.unit == unit } }
}

extension Target {
    fileprivate mutating func convert(to unit: Unit, times factor: Double) {
        self = Target(unit, from * factor, to: to * factor)
    }
}

extension Workout {
    /// Each block with the cues that fall in it, timed from its start. The last block also takes those past the end.
    var cuedBlocks: [(block: Block, cues: [Cue])] {
        get {
            var (start, rest) = (0.0, cues.sorted { $0.at < $1.at }[...])
            return blocks.enumerated().map { index, block in
                let end = (start + block.size.seconds).rounded(places: 3)
                let own = rest.prefix { $0.at < end || index == blocks.count - 1 }
                defer { (start, rest) = (end, rest.dropFirst(own.count)) }
                return (block, own.map { Cue(at: ($0.at - start).rounded(places: 3), $0.text, seconds: $0.seconds) })
            }
        }
        set {
            var start = 0.0
            blocks = newValue.map(\.block)
            cues = newValue.flatMap { block, own in
                defer { start = (start + block.size.seconds).rounded(places: 3) }
                return own.map { Cue(at: (start + $0.at).rounded(places: 3), $0.text, seconds: $0.seconds) }
            }.sorted { $0.at < $1.at }
        }
    }
}
