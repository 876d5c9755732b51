import Quantities

/// A line to ride: one step, several, or a whole set such as "Main set: 3x10min @ 90%, 5min rest".
struct WorkLine {
    private struct Part {
        var words: [Word]
        /// It follows "with" or a bracket. Unless it is a rest, it may lie inside the step before.
        var isAside = false
    }

    private static let sequenceWords: Set = ["then", "/"]
    private static let asideWords: Set = ["with", "w/", "and", "+"]
    /// What a part of a workout is called. Any other words before a step, such as "last" or "optional", may change it.
    private static let sectionNames = StepWords.restWords.union([
        "", "warmup", "cooldown", "main", "mainset", "set", "block", "interval", "intervals", "work", "then", "ramp",
    ])
    private static let mostWordsInBareRemark = 2
    /// Work and rest.
    private static let mostStepsWithoutBrackets = 2

    /// The words before the count. Empty if it has no count.
    let name: [Word]
    /// Nil unless it is a repeat.
    let times: Double?
    let steps: [StepLine]

    init(_ words: [Word]) throws(Problem) {
        let opening = Array(words.prefix { !StepLine.isDuration($0) && $0.goal == nil })
        let count = RepeatCount.first(in: opening)
        let body = Array(words.dropFirst(count?.place.upperBound ?? 0))
        name = Array(words.prefix(count?.place.lowerBound ?? 0))
        times = count?.times

        var steps: [StepLine] = []
        for part in Self.parts(of: body) {
            let step = try StepLine(part.words)
            let followsPlainly = Self.isSectionName(step.label) && (step.isRest || !part.isAside)
            guard steps.isEmpty || followsPlainly else {
                throw Problem("it has a second duration. Give each step a line of its own.")
            }
            steps.append(step)
        }
        self.steps = steps
        if count != nil, !isClearWhatRepeats(in: body) {
            throw Problem.repeatSharesItsLine
        }
    }

    /// A repeat with more than one step, which needs nothing from the lines below.
    var isWholeSet: Bool {
        times != nil && steps.count > 1
    }

    /// It says so little besides its steps that it can be ridden with no list mark before it.
    var isBare: Bool {
        guard Self.isSectionName(name) else { return false }
        return steps.allSatisfy { step in
            let speaksOfOtherLines = times == nil && step.remark.contains(anyOf: ["between", "each", "total"])
            return Self.isSectionName(step.label) && step.remark.count <= Self.mostWordsInBareRemark
                && !speaksOfOtherLines
        }
    }

    private static func isSectionName(_ words: [Word]) -> Bool {
        sectionNames.contains(words.letters)
    }

    private func isClearWhatRepeats(in body: [Word]) -> Bool {
        // The second number of "4x4 4m" or "2x3x5m".
        guard steps.first?.label.contains(where: \.isNumber) == false else { return false }
        if body.first?.text.hasPrefix("(") == true {
            return body.firstIndex { $0.text.contains(")") } == body.count - 1
        }
        return steps.count <= Self.mostStepsWithoutBrackets && !body.letters.contains("cooldown")
    }

    /// A clause with no duration of its own belongs to the step beside it, as in "Hard, fast 3m 110%, 95rpm".
    private static func parts(of words: [Word]) -> [Part] {
        var parts = [Part(words: [])]
        var hasDuration = false
        for clause in clauses(of: words) {
            let hasOwnDuration = clause.contains(where: \.isLength)
            if hasDuration, hasOwnDuration {
                parts.append(part(openedBy: clause))
            } else {
                parts[parts.count - 1].words += clause
            }
            hasDuration = hasDuration || hasOwnDuration
        }
        return parts
    }

    private static func part(openedBy clause: [Word]) -> Part {
        let first = clause.prefix(1)
        let hasLink = first.contains(anyOf: sequenceWords) || first.contains(anyOf: asideWords)
        let isAside = first.contains(anyOf: asideWords) || first.text.hasPrefix("(")
        return Part(words: Array(clause.dropFirst(hasLink ? 1 : 0)), isAside: isAside)
    }

    private static func clauses(of words: [Word]) -> [[Word]] {
        var clauses: [[Word]] = [[]]
        for word in words {
            if sequenceWords.contains(word.plain) || asideWords.contains(word.plain) || word.text.hasPrefix("(") {
                clauses.append([])
            }
            clauses[clauses.count - 1].append(word)
            if word.text.hasSuffix(",") || word.text.hasSuffix(";") {
                clauses.append([])
            }
        }
        return clauses
    }
}
