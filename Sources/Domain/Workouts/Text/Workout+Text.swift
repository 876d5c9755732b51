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
            lines += cued.block.lines(depth: 0)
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
    fileprivate func lines(depth: Int) -> [String] {
        let indent = String(repeating: "  ", count: depth)
        switch self {
        case .step(let step):
            let line = "- " + step.text(isRepeated: depth > 0)
            // The steps of an outermost repeat are not indented.
            return [depth > 1 ? indent + line : line]
        case .repeating(let times, let blocks):
            let inner = blocks.flatMap { $0.lines(depth: depth + 1) }
            return ["\(indent)\(times)x"] + inner
        }
    }
}

extension Step {
    fileprivate func text(isRepeated: Bool) -> String {
        let words = [durationText, target?.text, cadenceText, kindText(isRepeated: isRepeated)]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    private var durationText: String {
        guard let seconds else { return "lap" }
        return DurationText.text(ofSeconds: seconds)
    }

    private var cadenceText: String? {
        guard let cadence else { return nil }
        guard cadence.lowerBound < cadence.upperBound else { return "\(cadence.upperBound)rpm" }
        return "\(cadence.lowerBound)-\(cadence.upperBound)rpm"
    }

    /// Nil where the target implies the kind.
    private func kindText(isRepeated: Bool) -> String? {
        guard let target else {
            return StepWords.name(of: kind == .maxEffort ? .maxEffort : .freeRide)
        }
        guard kind != StepWords.impliedKind(of: target, isRepeated: isRepeated) else { return nil }
        return StepWords.name(of: kind)
    }
}

extension Target {
    /// "75%", "200w" or "ramp slope 2-4%".
    fileprivate var text: String {
        let slope = unit == .grade ? "slope " : ""
        let sign = unit == .watts ? "w" : "%"
        let start = Figure.exact(unit.written(from), places: 4)
        guard isRamp else { return "\(slope)\(start)\(sign)" }
        let end = Figure.exact(unit.written(to), places: 4)
        return "ramp \(slope)\(start)-\(end)\(sign)"
    }
}
