import Foundation
import Quantities
import TextFormats

/// Decides what each line of a workout's text is: a step, a cue, a field, a repeat or prose.
///
/// A line that looks like work is ridden or refused. It passes for prose only where the steps below say the same.
struct WorkoutTextReader {
    /// A line among its neighbours.
    private struct Place {
        let line: TypedLine
        let next: TypedLine
        let workAbove: TypedLine?
        /// From the heading above it.
        let openingCues: [Cue]
    }

    private static let mostFaults = 20

    private(set) var workout = Workout(name: "", blocks: [])
    private(set) var faults: [WorkoutText.Fault] = []
    private var builder = BlockBuilder()
    /// Of the steps below a heading such as "Warm up".
    private var headingKind: Step.Kind?
    /// The line just read, if it heads the block that follows.
    private var headingCue: Cue?
    private var doubts = Doubts()
    private var sportEvidence = SportEvidence()
    private var lastStep: Step?
    /// No step has come yet.
    private var isInIntroduction = true
    /// The line above, if it is work. Cues between do not count.
    private var workAbove: TypedLine?

    mutating func read(_ text: String) {
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        // One more empty line closes the repeats that are still open.
        for index in 0...lines.count where faults.count < Self.mostFaults {
            let line = TypedLine(lines[safe: index] ?? "", number: index + 1)
            do {
                try read(line, next: TypedLine(lines[safe: index + 1] ?? "", number: index + 2))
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
        workout.sport = sportEvidence.sport
        if faults.isEmpty, let fault = sportEvidence.fault ?? doubts.firstFault(in: workout.blocks) {
            faults.append(fault)
        }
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

    private mutating func read(_ line: TypedLine, next: TypedLine) throws(Problem) {
        let openingCues = headingCue.map { [$0] } ?? []
        headingCue = nil
        if line.text.hasPrefix(">") {
            try builder.add(CueLine.cue(in: line.text.dropFirst()))
            return
        }
        let place = Place(line: line, next: next, workAbove: workAbove.take(), openingCues: openingCues)
        if line.text.isEmpty {
            headingKind = nil
            doubts.endParagraph()
            try builder.closeAllRepeats()
        } else if let item = line.listItem {
            let isOnlyARule = !item.contains { $0.isLetter || $0.isNumber }
            guard !isOnlyARule else { return }
            try ride(WorkLine(Word.all(in: item)), at: place)
        } else if let field = FieldLine(line.raw) {
            try field.apply(to: &workout)
            if field.field == .sport {
                sportEvidence.stated = workout.sport
            }
        } else {
            try readWords(ProseLine(line.text), at: place)
        }
    }

    private mutating func readWords(_ prose: ProseLine, at place: Place) throws(Problem) {
        if prose.repeatsWhatIsAbove, !isInIntroduction {
            throw Problem("a repeat goes above its steps. Put its count there, such as \"4x\".")
        }
        let mention = WorkMention(prose.words)
        if let mention, try readBareWork(prose, mention: mention, at: place) {
            return
        }
        if let repeating = prose.repeating, opensRepeat(repeating, in: prose, at: place) {
            try checkIsPlain(repeating, in: prose, at: place)
            try openRepeat(repeating, at: place)
            return
        }
        try checkHidesNoRepeat(prose, at: place)
        if let mention {
            try checkOnlySpeaks(of: mention, in: prose, at: place)
        }
        try readProse(prose, at: place)
    }

    // MARK: Work

    private mutating func ride(_ work: WorkLine, at place: Place) throws(Problem) {
        isInIntroduction = false
        workAbove = place.line
        try builder.closeRepeats(forStepAt: place.line.indent)
        guard let times = work.times else {
            try add(work.steps, at: place.line, openingCues: place.openingCues)
            return
        }
        guard work.isWholeSet || !place.next.isWork else {
            throw Problem(
                "is the next step part of this repeat? If so, put the count on a line of its own. "
                    + "If not, put an empty line between them."
            )
        }
        let cues = place.openingCues + Self.cues(forName: ProseLine(work.name.text))
        try builder.openRepeat(times: times, indent: place.line.indent, line: place.line.number, cues: cues)
        try add(work.steps, at: place.line, openingCues: [])
        try builder.closeInnermostRepeat()
    }

    private mutating func add(_ steps: [StepLine], at line: TypedLine, openingCues: [Cue]) throws(Problem) {
        var cues = openingCues
        for stepLine in steps {
            if let metres = stepLine.paceMetres {
                sportEvidence.notePace(forMetres: metres, line: line.number)
            }
            let step = try stepLine.step(
                headingKind: headingKind, isRepeated: builder.isInRepeat, restsStandStill: restsStandStill)
            lastStep = step
            if !stepLine.cueText.isEmpty {
                cues.append(Cue(at: 0, stepLine.cueText))
            }
            builder.add(CuedBlock(block: .step(step), cues: cues))
            cues = []
            if line.isListed {
                doubts.addListed(step)
            }
        }
    }

    private var restsStandStill: Bool {
        sportEvidence.sport.isStroked || lastStep?.goal != nil || lastStep?.target?.unit == .pace
    }

    /// Rides a line that has no list mark. False if it may be a title or a heading, or says too much to be sure of.
    private mutating func readBareWork(_ prose: ProseLine, mention: WorkMention, at place: Place) throws(Problem)
        -> Bool
    {
        guard let work = place.line.bareWork else { return false }
        let headsRepeat = place.next.repeatCount != nil && !prose.startsWithNumber
        let mayBeHeading = (place.next.isListed && !work.isWholeSet) || headsRepeat
        let mayBeTitle = isInIntroduction && mention.target == nil && prose.mayBeTitle
        guard !mayBeHeading, !mayBeTitle else { return false }

        if prose.openingKind != nil {
            try builder.closeAllRepeats()
        }
        if builder.isInRepeat, place.workAbove?.isListed == true {
            throw Problem.doesRepeatEnd
        }
        if place.next.isListed || place.next.repeatCount != nil {
            doubts.add(mention, line: place.line.number, scope: .paragraph, isRidden: true)
        } else if isInIntroduction, prose.openingKind == nil {
            doubts.add(mention, line: place.line.number, scope: .workout, isRidden: true)
        }
        try ride(work, at: place)
        return true
    }

    // MARK: Repeats

    private func opensRepeat(_ repeating: ProseLine.Repeat, in prose: ProseLine, at place: Place) -> Bool {
        guard place.next.startsBlock else {
            let mayBeTitle = isInIntroduction && prose.mayBeTitle && repeating.isPartOfName
            return !prose.isSentence && !mayBeTitle
        }
        // "Four rounds" and "VO2 4x4" above "4x" are its heading.
        let isRestatedBelow = place.next.repeatCount == repeating.count.times && place.next.indent <= place.line.indent
        return !isRestatedBelow
    }

    private func checkIsPlain(_ repeating: ProseLine.Repeat, in prose: ProseLine, at place: Place) throws(Problem) {
        // With "3x10min" or "4x4", the steps below may be one round or all of them.
        guard !prose.hasPercentage, !repeating.isFollowedByAmount else {
            throw Problem.repeatSharesItsLine
        }
        guard repeating.isPlain else {
            throw Problem.isThisARepeat
        }
        let liesBetweenSteps = place.workAbove != nil && place.next.indent <= place.line.indent
        if liesBetweenSteps, repeating.mayFollowItsSteps {
            throw Problem("does this repeat the steps above or below? Put it above its steps, after an empty line.")
        }
    }

    private mutating func openRepeat(_ repeating: ProseLine.Repeat, at place: Place) throws(Problem) {
        let line = place.line
        let name = ProseLine(repeating.name)
        let cues = place.openingCues + Self.cues(forName: name)

        let depthBefore = builder.depth
        try builder.closeRepeats(forRepeatAt: line.indent)
        let followsAnotherRepeat = builder.depth < depthBefore
        try builder.openRepeat(times: repeating.count.times, indent: line.indent, line: line.number, cues: cues)
        if !name.text.isEmpty || followsAnotherRepeat {
            headingKind = name.kind
        }
    }

    private static func cues(forName name: ProseLine) -> [Cue] {
        name.text.isEmpty || name.isOnlyKind ? [] : [Cue(at: 0, name.text)]
    }

    // MARK: Prose

    private func checkHidesNoRepeat(_ prose: ProseLine, at place: Place) throws(Problem) {
        guard prose.repeating != nil || prose.hintsAtRepeat else { return }
        let isOnlyTitle = isInIntroduction && prose.mayBeTitle && !place.next.isWork
        guard isOnlyTitle || place.next.repeatCount != nil else {
            throw Problem.isThisARepeat
        }
    }

    /// The line is not ridden, so its work must be written out below it.
    private mutating func checkOnlySpeaks(of mention: WorkMention, in prose: ProseLine, at place: Place) throws(Problem)
    {
        let isTitle = isInIntroduction && prose.mayBeTitle
        guard place.next.startsBlock || isTitle else {
            throw Problem.looksLikeStep
        }
        let namesItsOwnSteps = prose.kind != nil && place.next.isWork
        let isVague = isTitle || namesItsOwnSteps
        if mention.target != nil || !isVague {
            doubts.add(mention, line: place.line.number, scope: isTitle ? .workout : .paragraph, isRidden: false)
        }
    }

    private mutating func readProse(_ prose: ProseLine, at place: Place) throws(Problem) {
        let maySpeakOfTargets = prose.isSentence && !builder.isInRepeat
        if prose.startsWithNumber || (prose.hasPercentage && !maySpeakOfTargets) {
            throw Problem.looksLikeStep
        }
        headingKind = prose.kind
        if headingKind == nil, builder.isInRepeat, place.next.isWork {
            throw Problem.doesRepeatEnd
        }
        if !prose.isOnlyKind {
            keepWords(of: prose, next: place.next)
        }
        if headingKind != nil {
            try builder.closeAllRepeats()
        }
    }

    private mutating func keepWords(of prose: ProseLine, next: TypedLine) {
        let isHeading = next.startsBlock && !prose.isSentence
        if isHeading {
            headingCue = Cue(at: 0, prose.text)
        } else {
            workout.description += prose.text + "\n"
        }
    }
}

extension Problem {
    fileprivate static let isThisARepeat = Problem(
        "is this a repeat? Put its count, such as \"4x\", on a line of its own above its steps. "
            + "If it is only words, begin it with \"Description:\"."
    )
    fileprivate static let doesRepeatEnd = Problem(
        "does the repeat end here? Put an empty line above this one, or begin it with \">\" for a cue."
    )
}
