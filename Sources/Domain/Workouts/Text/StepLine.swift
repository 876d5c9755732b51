import Foundation
import Physiology
import Quantities

/// One step in the notation of intervals.icu, such as "3m 110% 95rpm". Its other words are its cue.
struct StepLine {
    private static let fillers: Set = ["", "-", "at", "for", "from", "on", "of", "ftp", "effort", "ride"]
    private static let slopeWords: Set = ["slope", "grade", "gradient", "incline"]
    private static let heartRateWords: Set = [
        "hr", "lthr", "fthr", "hrr", "mhr", "hrmax", "maxhr", "bpm", "heart", "pulse",
    ]
    /// Other things that a percentage may be of, where they follow it.
    private static let otherMeasures: Set = ["of", "pace", "map", "mmp", "cp"]
    private static let comparisons: Set = ["below", "under", "above", "over", "less", "more"]
    /// They may stand beside "rest" and say nothing of how hard it is.
    private static let wordsOfARest = StepWords.restWords.union([
        "timed", "spin", "between", "sets", "reps", "intervals", "each",
    ])
    /// Nobody rides at so few percent of FTP, and every hill is less steep.
    private static let sharesLikeASlope = 0.001..<0.2

    /// The words before the duration.
    let label: [Word]
    /// The words after the duration that are not part of the notation.
    private(set) var remark: [Word] = []
    private let words: [Word]
    private var seconds: Double?
    private let goal: Goal?
    private var endsOnButton: Bool
    /// From its first number to its last, and with a slope still as a share.
    private var typedTarget: Target?
    private var isRamp: Bool
    private var isSlope = false
    private var cadence: ClosedRange<Int>?
    private var kind: Step.Kind?

    init(_ words: [Word]) throws(Problem) {
        guard let durationIndex = Self.indexOfDuration(in: words) else {
            throw Problem("a step needs a duration, such as 5m, 30s, 1h or 500mtr, or \"lap\" to end on a button.")
        }
        self.words = words
        label = Array(words[..<durationIndex])
        seconds = words[durationIndex].seconds
        goal = words[durationIndex].goal
        endsOnButton = seconds == nil && goal == nil
        isRamp = label.last?.plain == "ramp"
        for index in words.indices.dropFirst(durationIndex + 1) {
            try read(words[index], after: words[index - 1])
        }
        // "90% for 10m".
        if typedTarget == nil, kind?.needsTarget != false {
            let targets = label.compactMap { StepWords.target(in: $0.plain) }
            typedTarget = targets.count == 1 ? targets.first : nil
            isSlope = isSlope || label.contains(anyOf: Self.slopeWords)
            isRamp = isRamp || label.contains(anyOf: ["ramp"])
        }
        try checkHasNoCount()
        try checkTargetIsOfFTP()
        try checkTargetIsNoDifference()
    }

    static func isDuration(_ word: Word) -> Bool {
        word.seconds != nil || word.plain == "lap"
    }

    /// A cue may end in a duration of its own, as in "Sprint in 15 seconds. 15s 60%".
    private static func indexOfDuration(in words: [Word]) -> Int? {
        let beforeTarget = words.prefix { StepWords.target(in: $0.plain) == nil }
        let outsideSentences = beforeTarget.firstIndex { isDuration($0) && !$0.endsSentence }
        let goal = beforeTarget.firstIndex { $0.goal != nil }
        // In "500mtr 1:45" the time is no duration, and in "5km to go 5m" the distance is none.
        if let goal, outsideSentences == nil || outsideSentences == goal + 1 { return goal }
        return outsideSentences ?? words.firstIndex(where: isDuration) ?? words.firstIndex { $0.goal != nil }
    }

    /// Empty if there is none. The "Press" of "Press lap" is part of the duration.
    var cueText: String {
        let opening = endsOnButton ? label.filter { $0.plain != "press" } : label
        let texts = [opening.text, remark.text].map { $0.trimmingCharacters(in: CharacterSet(charactersIn: " :,;-()")) }
        return texts.filter { !$0.isEmpty }.joined(separator: ": ")
    }

    var isRest: Bool {
        kind == .rest || words.contains(anyOf: StepWords.restWords)
    }

    /// What its pace is for, if it has one that says.
    var paceMetres: Double? {
        words.lazy.compactMap { ErgWords.paceMetres(in: $0.plain) }.first
    }

    /// `headingKind` is that of the heading above, such as "Warm up". On a bike, people pedal through a rest. Among
    /// distances, and on a rower, they sit still, which `restsStandStill` says.
    func step(headingKind: Step.Kind?, isRepeated: Bool, restsStandStill: Bool) throws(Problem) -> Step {
        let length = endsOnButton ? nil : seconds
        if let length, !(WorkoutLimits.shortestStepSeconds...WorkoutLimits.seconds).contains(length) {
            throw Problem("a step lasts from a second to 48 hours.")
        }
        guard goal?.isWithinLimits != false else {
            throw Problem("a distance is from 10mtr to 500km, and calories are from 1 to 20000.")
        }
        let standsStill =
            words.contains(anyOf: ["timed"]) || (restsStandStill && words.contains(anyOf: ["rest", "off"]))
        if standsStill, saysOnlyRest, typedTarget == nil, length != nil {
            return Step(.rest, seconds: length)
        }

        let target = try target()
        let needsTarget = (kind?.needsTarget ?? true) && goal == nil
        if needsTarget, target == nil {
            throw Problem("a step needs a target, such as 75% or 200w, or the word \"rest\", \"freeride\" or \"max\".")
        }
        let impliedKind = headingKind ?? StepWords.impliedKind(of: target, hasGoal: goal != nil, isRepeated: isRepeated)
        var step = Step(kind ?? impliedKind, seconds: length, target: target, cadence: cadence)
        step.goal = goal
        return step
    }

    // MARK: Reading

    private mutating func read(_ word: Word, after previous: Word) throws(Problem) {
        if let more = word.seconds {
            try lengthen(bySeconds: more, after: previous)
        } else if let rpm = StepWords.span(in: word.plain, unit: "rpm") {
            try setCadence(rpm)
        } else if typedTarget == nil, let target = StepWords.target(in: word.plain) {
            typedTarget = target
        } else if word.isAmount || (isSlope && word.plain == "-") {
            // A number that is passed over would be a wrong one.
            let advice = "Write one target, like 75%, 200w, ramp 50-75% or slope 4%."
            throw Problem("\"\(word.text.prefix(30))\" is not understood here. \(advice)")
        } else if word.plain == "ramp" || word.plain == "ramping" {
            isRamp = true
        } else if remark.isEmpty {
            readKeyword(word)
        } else {
            remark.append(word)
        }
    }

    /// Once a remark has begun there are no more: "no rest" and "last lap" are only words.
    private mutating func readKeyword(_ word: Word) {
        if let named = StepWords.kind(named: word.plain) {
            kind = named
        } else if Self.slopeWords.contains(word.plain) {
            isSlope = true
        } else if word.plain == "lap" {
            endsOnButton = true
        } else if word.plain == "timed", words.contains(anyOf: ["rest"]) {
            return
        } else if !Self.fillers.contains(word.plain) {
            remark.append(word)
        }
    }

    /// "1m 30s" is one duration. Any other second one is another step's.
    private mutating func lengthen(bySeconds more: Double, after previous: Word) throws(Problem) {
        guard goal == nil else {
            throw Problem("write a pace like @1:45 or 1:45/500m, and put a comma before a rest.")
        }
        let isSmallerPart = more < previous.seconds ?? 0
        guard isSmallerPart || previous.plain == "lap" else {
            throw Problem("it has a second duration. Give each step a line of its own.")
        }
        seconds = (seconds ?? 0) + more
    }

    private mutating func setCadence(_ rpm: StepWords.Span) throws(Problem) {
        let low = Int(rounding: min(rpm.from, rpm.to))
        let high = Int(rounding: max(rpm.from, rpm.to))
        guard (low...high).isCredibleCadence else {
            throw Problem("a cadence is from 10 to 250rpm.")
        }
        cadence = low...high
    }

    // MARK: Words that would change what is ridden

    private func checkHasNoCount() throws(Problem) {
        let hasCount = [label, remark].contains { RepeatCount.first(in: $0) != nil || RepeatCount.isHinted(in: $0) }
        guard !hasCount, !remark.contains(anyOf: ["repeat", "repeated"]) else {
            throw Problem.repeatSharesItsLine
        }
    }

    private func checkTargetIsOfFTP() throws(Problem) {
        guard let typedTarget, typedTarget.unit == .ftp, !isSlope, !words.contains(anyOf: ["ftp"]) else { return }
        let remedy = "If the target is a % of FTP, write \"FTP\" after it."
        if words.contains(anyOf: Self.heartRateWords) {
            throw Problem("is this a heart rate? Write it like 140bpm, 85% LTHR or 75% HR. \(remedy)")
        }
        let wordAfterTarget = words.drop { StepWords.target(in: $0.plain) == nil }.dropFirst().prefix(1)
        if wordAfterTarget.contains(anyOf: Self.otherMeasures) {
            throw Problem("a step is ridden by watts, heart rate or a % of FTP, and nothing else. \(remedy)")
        }
        if !remark.isEmpty, Self.sharesLikeASlope.contains(max(typedTarget.from, typedTarget.to)) {
            throw Problem("is this a hill? Write it like \"slope 4%\". \(remedy)")
        }
    }

    /// "10% below FTP" is no 10%, but "105% above FTP" and "250w over the top" are only talk.
    private func checkTargetIsNoDifference() throws(Problem) {
        guard let typedTarget, !isSlope, typedTarget.unit != .pace else { return }
        let wordAfterTarget = words.drop { StepWords.target(in: $0.plain) == nil }.dropFirst().prefix(1)
        let isSmall = max(typedTarget.from, typedTarget.to) <= (typedTarget.unit.isShare ? 0.5 : 100)
        if isSmall, wordAfterTarget.contains(anyOf: Self.comparisons) {
            throw Problem("write the target itself, such as 90% or 220w, and not how far it is from another.")
        }
    }

    // MARK: The target

    /// A range that is no ramp is ridden at its middle.
    private func target() throws(Problem) -> Target? {
        guard var ramp = typedTarget else {
            return saysOnlyRest ? Target(.ftp, Zone.recovery.usualShare) : nil
        }
        if isSlope, ramp.unit == .ftp {
            ramp = Target(.grade, (ramp.from * 100).rounded(places: 6), to: (ramp.to * 100).rounded(places: 6))
        }
        guard ramp.isWithinLimits || !ramp.unit.isHeartRate else {
            throw Problem("a heart rate is from 60 to 220bpm, 40 to 120% LTHR, or 35 to 100% HR.")
        }
        guard ramp.isWithinLimits, isSlope == (ramp.unit == .grade) else {
            throw Problem("a target is from 0 to 1000%, 0 to 4000w, a slope of -40 to 40%, or a pace of 0:50 to 10:00.")
        }
        return isRamp ? ramp : Target(ramp.unit, ((ramp.from + ramp.to) / 2).rounded(places: 9))
    }

    private var saysOnlyRest: Bool {
        let isRestAlone = (label + remark).allSatisfy { Self.wordsOfARest.contains($0.plain) }
        return isRest && isRestAlone && kind?.needsTarget != false
    }
}

extension Problem {
    static let repeatSharesItsLine = Problem("put the repeat on a line of its own, and its steps below it.")
}
