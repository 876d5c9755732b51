import Quantities

extension Workout {
    /// The whole workout in the notation that ``WorkoutText`` reads.
    public var text: String {
        var lines = FieldLine.all(of: self).map(\.text)
        lines.append("")
        for cued in blocksWithCues {
            // A repeat stands between empty lines.
            if cued.block.isRepeat, lines.last != "" {
                lines.append("")
            }
            lines += cued.block.lines(depth: 0, sport: sport)
            lines += cued.cues.map(CueLine.text(of:))
            if cued.block.isRepeat {
                lines.append("")
            }
        }
        if lines.last == "" {
            lines.removeLast()
        }
        return lines.joined(separator: "\n") + "\n"
    }
}

extension Block {
    /// `depth` is the number of repeats round this block.
    fileprivate func lines(depth: Int, sport: Sport) -> [String] {
        let indent = String(repeating: "  ", count: depth)
        switch self {
        case .step(let step):
            let line = "- " + step.text(isRepeated: depth > 0, sport: sport)
            // The steps of an outermost repeat are not indented.
            return [depth > 1 ? indent + line : line]
        case .repeating(let times, let blocks):
            let inner = blocks.flatMap { $0.lines(depth: depth + 1, sport: sport) }
            return ["\(indent)\(times)x"] + inner
        }
    }
}

extension Step {
    fileprivate func text(isRepeated: Bool, sport: Sport) -> String {
        guard !isTimedRest else { return "\(durationText) timed rest" }
        let words = [durationText, target?.text(in: sport), cadenceText(in: sport), kindText(isRepeated: isRepeated)]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    private var durationText: String {
        guard let seconds else { return goal.map(ErgWords.text) ?? "lap" }
        return DurationText.text(ofSeconds: seconds)
    }

    private func cadenceText(in sport: Sport) -> String? {
        guard let cadence else { return nil }
        let unit = sport.isStroked ? "spm" : "rpm"
        guard cadence.lowerBound < cadence.upperBound else { return "\(cadence.upperBound)\(unit)" }
        return "\(cadence.lowerBound)-\(cadence.upperBound)\(unit)"
    }

    /// Nil where the target implies the kind.
    private func kindText(isRepeated: Bool) -> String? {
        guard target != nil || goal != nil else {
            return StepWords.name(of: kind == .maxEffort ? .maxEffort : .freeRide)
        }
        guard kind != StepWords.impliedKind(of: target, hasGoal: goal != nil, isRepeated: isRepeated) else {
            return nil
        }
        return StepWords.name(of: kind)
    }
}

extension Target {
    /// "75%", "200w", "1:45/500m" or "ramp slope 2-4%".
    func text(in sport: Sport) -> String {
        if unit == .pace {
            let paces = (isRamp ? [from, to] : [from]).map { ErgPace(seconds: $0).text }
            return (isRamp ? "ramp " : "") + paces.joined(separator: "-") + "/\(Figure.whole(sport.paceMetres))m"
        }
        let numbers = (isRamp ? [from, to] : [from]).map { Figure.exact(unit.written($0), places: 4) }
        return (isRamp ? "ramp " : "") + withUnit(numbers.joined(separator: "-"))
    }

    func withUnit(_ numbers: String) -> String {
        (unit == .grade ? "slope " : "") + numbers + sign
    }

    private var sign: String {
        switch unit {
        case .ftp, .grade: "%"
        case .pace: ""
        case .watts: "w"
        case .bpm: "bpm"
        case .thresholdHeartRate: "% LTHR"
        case .maximumHeartRate: "% HR"
        }
    }
}
