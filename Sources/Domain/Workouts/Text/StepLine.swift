import Physiology
import Quantities

/// One step in the notation of intervals.icu, such as "3m 110% 95rpm". Words before the duration are its cue.
struct StepLine {
    /// In the numbers that were typed: a percentage is not yet a share.
    private struct TypedTarget {
        let unit: Target.Unit
        let span: StepWords.Span
    }

    private static let listMarks = "-–—•*"

    private let cueWords: [String]
    private var seconds: Double?
    private var endsOnButton: Bool
    private var typedTarget: TypedTarget?
    private var isRamp: Bool
    private var isSlope = false
    private var cadence: ClosedRange<Int>?
    private var kind: Step.Kind?

    /// It begins with a list's mark, and not with Markdown's bold.
    static func isOne(_ line: String) -> Bool {
        guard let first = line.first else { return false }
        return listMarks.contains(first) && !line.hasPrefix("**")
    }

    /// `line` is without its list mark.
    init(_ line: Substring) throws(Problem) {
        let words = StepWords.words(in: line)
        guard let durationIndex = words.firstIndex(where: Self.isDuration) else {
            throw Problem("a step needs a duration, such as 5m, 30s or 1h, or \"lap\" to end on a button.")
        }
        cueWords = Array(words[..<durationIndex])
        guard ProseLine(cueWords.joined(separator: " ")).repeating == nil else {
            throw Problem.repeatSharesItsLine
        }
        seconds = DurationText.seconds(in: words[durationIndex])
        endsOnButton = seconds == nil
        isRamp = cueWords.last?.lowercased() == "ramp"
        for word in words.dropFirst(durationIndex + 1) {
            try read(word.lowercased())
        }
    }

    /// Empty if there is none. The "Press" of "Press lap" is part of the duration.
    var cueText: String {
        let words = endsOnButton ? cueWords.filter { $0.lowercased() != "press" } : cueWords
        return words.joined(separator: " ")
    }

    /// `headingKind` is that of the heading above, such as "Warm up".
    func step(headingKind: Step.Kind?, isRepeated: Bool) throws(Problem) -> Step {
        let length = endsOnButton ? nil : seconds
        if let length, !(WorkoutLimits.shortestStepSeconds...WorkoutLimits.seconds).contains(length) {
            throw Problem("a step lasts from a second to 48 hours.")
        }
        let target = try target()
        let needsTarget = kind?.needsTarget ?? true
        if needsTarget, target == nil {
            throw Problem("a step needs a target, such as 75% or 200w, or the word \"freeride\" or \"max\".")
        }
        let impliedKind = headingKind ?? StepWords.impliedKind(of: target, isRepeated: isRepeated)
        return Step(kind ?? impliedKind, seconds: length, target: target, cadence: cadence)
    }

    private static func isDuration(_ word: String) -> Bool {
        DurationText.seconds(in: word) != nil || word.lowercased() == "lap"
    }

    private mutating func read(_ word: String) throws(Problem) {
        if let more = DurationText.seconds(in: word) {
            try lengthen(bySeconds: more)
        } else if let rpm = StepWords.span(in: word, unit: "rpm") {
            try setCadence(rpm)
        } else if typedTarget == nil, let target = Self.typedTarget(in: word) {
            typedTarget = target
        } else if let named = StepWords.kind(named: word) {
            kind = named
        } else {
            try readModifier(word)
        }
    }

    /// "1m 30s" is one duration. One that comes after the target is another step's.
    private mutating func lengthen(bySeconds more: Double) throws(Problem) {
        guard typedTarget == nil, kind == nil else {
            throw Problem("it has a second duration. Give each step a line of its own.")
        }
        seconds = (seconds ?? 0) + more
    }

    private mutating func setCadence(_ rpm: StepWords.Span) throws(Problem) {
        let low = Int(rounding: min(rpm.from, rpm.to))
        let high = Int(rounding: max(rpm.from, rpm.to))
        guard (low...high).isCredibleCadence else {
            throw Problem("a cadence is from 20 to 250rpm.")
        }
        cadence = low...high
    }

    private mutating func readModifier(_ word: String) throws(Problem) {
        switch word {
        case "ramp":
            isRamp = true
        case "slope":
            isSlope = true
        case "lap":
            endsOnButton = true
        case "ftp":
            // "75% FTP" says no more than "75%".
            break
        default:
            let advice = "Write a target like 75%, 200w, ramp 50-75% or slope 4%."
            throw Problem("\"\(word.prefix(30))\" is not understood here. \(advice)")
        }
    }

    private static func typedTarget(in word: String) -> TypedTarget? {
        if let percent = StepWords.span(in: word, unit: "%") {
            return TypedTarget(unit: .ftp, span: percent)
        }
        if let watts = StepWords.span(in: word, unit: "w") {
            return TypedTarget(unit: .watts, span: watts)
        }
        if let zone = StepWords.zone(named: word) {
            let percent = zone.usualShare * 100
            return TypedTarget(unit: .ftp, span: StepWords.Span(from: percent, to: percent))
        }
        return nil
    }

    /// A range that is no ramp is ridden at its middle.
    private func target() throws(Problem) -> Target? {
        guard let typedTarget else { return nil }
        let unit = isSlope ? .grade : typedTarget.unit
        func value(typed number: Double) -> Double {
            unit == .ftp ? (number / 100).rounded(places: 8) : number
        }
        let ramp = Target(unit, value(typed: typedTarget.span.from), to: value(typed: typedTarget.span.to))
        guard ramp.isWithinLimits else {
            throw Problem("a target is from 0 to 1000%, 0 to 4000w, or a slope of -40 to 40%.")
        }
        return isRamp ? ramp : Target(unit, (ramp.from + ramp.to) / 2)
    }
}

extension Problem {
    static let repeatSharesItsLine = Problem("put the repeat on a line of its own, and its steps below it.")
}
