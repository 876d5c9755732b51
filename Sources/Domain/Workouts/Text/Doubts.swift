import Quantities

/// The lines that may be work, or only a title or a heading that speaks of the work below. The steps below settle it.
struct Doubts {
    /// How far a line's words reach.
    enum Scope {
        /// To the next empty line.
        case paragraph
        case workout
    }

    private struct Doubt {
        let line: Int
        let mention: WorkMention
        let scope: Scope
        let isRidden: Bool
        let paragraph: Int
        /// How many listed steps came before it.
        let firstStep: Int
    }

    private struct ListedStep {
        let step: Step
        let paragraph: Int
    }

    /// It bounds the time that a long text takes.
    private static let mostStepsCompared = 200

    private var doubts: [Doubt] = []
    /// Those with a list mark, as they are written.
    private var listedSteps: [ListedStep] = []
    private var paragraph = 0

    mutating func endParagraph() {
        paragraph += 1
    }

    mutating func addListed(_ step: Step) {
        listedSteps.append(ListedStep(step: step, paragraph: paragraph))
    }

    mutating func add(_ mention: WorkMention, line: Int, scope: Scope, isRidden: Bool) {
        let doubt = Doubt(
            line: line,
            mention: mention,
            scope: scope,
            isRidden: isRidden,
            paragraph: paragraph,
            firstStep: listedSteps.count
        )
        doubts.append(doubt)
    }

    /// The first line whose work would be ridden twice, or not at all.
    func firstFault(in blocks: [Block]) -> WorkoutText.Fault? {
        let wholeSeconds = blocks.map(\.size.seconds).reduce(0, +)
        let repeatSeconds: [Double] = blocks.filter(\.isRepeat).map(\.size.seconds)
        let totals = Set(repeatSeconds + [wholeSeconds])
        for doubt in doubts {
            let isBelow = isWrittenOutBelow(doubt)
            if doubt.isRidden, isBelow {
                let message =
                    "the steps below say the same. Begin it with \"Description:\", or with \"- \" to ride both."
                return WorkoutText.Fault(line: doubt.line, message: message)
            }
            let isTotal = doubt.mention.seconds.map { totals.contains($0) } ?? false
            if !doubt.isRidden, !isBelow, !isTotal {
                return WorkoutText.Fault(line: doubt.line, message: Problem.looksLikeStep.description)
            }
        }
        return nil
    }

    private func isWrittenOutBelow(_ doubt: Doubt) -> Bool {
        var below = listedSteps[doubt.firstStep...].prefix(Self.mostStepsCompared)
        if doubt.scope == .paragraph {
            below = below.prefix { $0.paragraph == doubt.paragraph }
        }
        let steps = below.map(\.step)
        if steps.count > 1, steps.compactMap(\.seconds).reduce(0, +) == doubt.mention.seconds {
            return true
        }
        // A cool-down is often just like a warm-up that has lost its list mark.
        let hasCoolDown = doubt.scope == .workout && steps.count > 1
        return steps.dropLast(hasCoolDown ? 1 : 0).contains(where: doubt.mention.describes)
    }
}

extension Problem {
    static let looksLikeStep = Problem(
        "this looks like a step. Begin it with \"- \" to ride it, or with \"Description:\" if it is only words."
    )
}
